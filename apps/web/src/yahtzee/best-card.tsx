import { rulesNamed, type RulesName } from "@reckoner/core-yahtzee";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import TWO_GAMES from "../../../../examples/yahtzee-1.in?raw";
import { Editor } from "../parts/editor.tsx";
import { Choice } from "../parts/fields.tsx";
import { usePage } from "../parts/pager.tsx";
import { Panel } from "../parts/panel.tsx";
import { useAnswer } from "../parts/use-answer.ts";
import { DicePad } from "./dice.tsx";
import { Hindsight } from "./hindsight.tsx";
import { jobs } from "./jobs.ts";
import { DICE_IN_ROLL } from "./steps.ts";
import { RULE_SETS } from "./wording.ts";

const EXAMPLE = TWO_GAMES.split("\n").slice(13).join("\n");

const diceIn = (text: string): number => text.replace(/\D/g, "").length;

/** Adds a die to the last line, or starts a line if that one is full. */
function withDie(text: string, face: number): string {
  const kept = text.trimEnd();
  if (kept === "") return String(face);
  const dice = diceIn(kept.slice(kept.lastIndexOf("\n") + 1));
  return `${kept}${dice > 0 && dice < DICE_IN_ROLL ? " " : "\n"}${face}`;
}

export function BestCardView({ active }: { active: boolean }): JSX.Element | null {
  const [text, setText] = useState(EXAMPLE);
  const [rules, setRules] = useState<RulesName>("uva");
  const [clicked, setClicked] = useState<string>();
  const rolls = rulesNamed(rules).boxes.length;
  // A game that is being clicked in is short for now, which is no error.
  const isBegun = text === clicked || text.trim() === "";
  const toGo = isBegun ? rolls - Math.floor(diceIn(text) / DICE_IN_ROLL) : 0;
  const { answer, fresh } = useAnswer(
    () => (toGo > 0 ? undefined : jobs.bestCards(text, rules)),
    [text, rules],
  );
  const {
    shown: [card],
    pager,
  } = usePage(answer?.value?.cards ?? [], 1, "game");
  if (!active) return null;

  function click(next: string): void {
    setText(next);
    setClicked(next);
  }

  return (
    <div class="columns">
      <Editor
        title="Rolls"
        hint={`Type, paste or click ${rolls} rolls, one a line, in the order played.`}
        rows={15}
        text={text}
        pasteReplaces={text === EXAMPLE}
        onChange={setText}
        error={answer?.error}
        warnings={answer?.value?.warnings}
      >
        <div class="fields">
          <DicePad onFace={(face) => click(withDie(text === EXAMPLE ? "" : text, face))} />
          <button onClick={() => click(text.trimEnd().slice(0, -1).trimEnd())}>Delete last die</button>
          <Choice label="Rules" value={rules} options={RULE_SETS} onChange={setRules} />
        </div>
      </Editor>
      <p class="spoken" role="status">
        {card ? `The best card scores ${card.total}.` : toGo > 0 && `Rolls to go: ${toGo}.`}
      </p>
      <Panel title="Best card" actions={pager} busy={!fresh}>
        {card ? (
          <Hindsight card={card} />
        ) : (
          <p class="muted">
            The best card appears once there are {rolls} rolls
            {toGo > 0 && `: ${toGo} to go`}.
          </p>
        )}
      </Panel>
    </div>
  );
}
