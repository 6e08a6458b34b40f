// The Best card view: the best way to have scored rolls that are typed, pasted or clicked.
import { formatRules, parseRules, rulesNamed, type Rules } from "@reckoner/core-yahtzee";
import type { JSX } from "preact";
import { Editor } from "../../parts/editor.tsx";
import { usePage } from "../../parts/pager.tsx";
import { Panel } from "../../parts/panel.tsx";
import { useAnswer } from "../../parts/use-answer.ts";
import { textPart, type Parts } from "../../parts/work/part.ts";
import { useWork } from "../../parts/work/use-work.ts";
import type { Work } from "../../parts/work/work.ts";
import { Workspace } from "../../parts/work/workspace.tsx";
import { DicePad } from "../dice.tsx";
import { Hindsight } from "../hindsight.tsx";
import { jobs } from "../jobs.ts";
import { useRulesSavedElsewhere } from "../rules/house-rules.tsx";
import { RulesField } from "../rules/rules-field.tsx";
import { exampleOf, rollsToGo, withDie, withoutLastDie } from "./rolls-text.ts";

interface Rolls {
  readonly text: string | null;
  readonly rules: Rules;
}

const ROLLS: Parts<Rolls> = {
  text: textPart("yahtzee-rolls"),
  rules: { key: "yahtzee-rolls-rules", initial: rulesNamed("uva"), parse: parseRules, format: formatRules },
};

export function BestCardView({ active }: { active: boolean }): JSX.Element | null {
  const work = useWork("yahtzee-rolls", ROLLS);
  useRulesSavedElsewhere(active, (rules) => work?.change("Change the rules", { rules }));
  if (!active || !work) return null;
  return (
    <Workspace work={work} what="rolls">
      <BestCards work={work} />
    </Workspace>
  );
}

function BestCards({ work }: { work: Work<Rolls> }): JSX.Element {
  const { text: own, rules } = work.state;
  const rolls = rules.boxes.length;
  const text = own ?? exampleOf(rolls);
  const toGo = rollsToGo(text, rolls);
  const { answer, fresh } = useAnswer(
    () => (toGo > 0 ? undefined : jobs.bestCards(text, formatRules(rules))),
    [text, rules],
  );
  const {
    shown: [card],
    pager,
  } = usePage(answer?.value?.cards ?? [], 1, "game", text);

  return (
    <div class="columns">
      <Editor
        title="Rolls"
        hint={`Type, paste or click ${rolls} rolls, one a line; or paste a saved game.`}
        rows={15}
        text={text}
        isExample={own === null}
        typingReplacesExample
        onChange={(text, edit) => work.change(edit, { text })}
        error={answer?.error}
        warnings={answer?.value?.warnings}
      >
        <div class="fields rolls-controls">
          <DicePad
            onFace={(face) =>
              work.change(`Add a ${face}`, ({ text }) => ({ text: withDie(text ?? "", face) }))
            }
            onDelete={
              own?.trim() ? () => work.change("Delete a die", { text: withoutLastDie(own) }) : undefined
            }
          />
          <RulesField rules={rules} onChange={(rules) => work.change("Change the rules", { rules })} />
        </div>
      </Editor>
      <Panel title="Best card" actions={pager} busy={!fresh} isExample={own === null}>
        <p class={card ? "hint" : "muted"} role="status">
          {card
            ? `The best card scores ${card.total}. ${answer?.value?.note ?? ""}`
            : `The best card appears once there are ${rolls} rolls${toGo > 0 ? `: ${toGo} to go` : ""}.`}
        </p>
        {card && <Hindsight card={card} />}
      </Panel>
    </div>
  );
}
