// The Best card view: the best way to have scored rolls that are typed, pasted or clicked.
import { formatRules } from "@reckoner/core-yahtzee";
import type { JSX } from "preact";
import { Editor } from "../../parts/editor.tsx";
import { usePage } from "../../parts/pager.tsx";
import { Panel } from "../../parts/panel.tsx";
import { useAnswer } from "../../parts/use-answer.ts";
import { DicePad } from "../dice.tsx";
import { Hindsight } from "../hindsight.tsx";
import { jobs } from "../jobs.ts";
import { RuledWorkspace, TextRulesField, ruledTextParts, type RuledTextProps } from "../rules/ruled-text.tsx";
import { exampleOf, rollsToGo, withDie, withoutLastDie } from "./rolls-text.ts";

const ROLLS = ruledTextParts("yahtzee-rolls", "uva");

export function BestCardView({ active }: { active: boolean }): JSX.Element {
  return <RuledWorkspace active={active} parts={ROLLS} what="rolls" View={BestCards} />;
}

function BestCards({ work }: RuledTextProps): JSX.Element {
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
          <TextRulesField work={work} />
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
