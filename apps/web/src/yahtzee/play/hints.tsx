// The best few moves, each of which can be played by a click.
import { formatChance, positionOf, type Action, type RulesFields } from "@reckoner/core-yahtzee";
import type { ComponentChildren, JSX } from "preact";
import { sentence } from "../../parts/outcome.ts";
import { Panel } from "../../parts/panel.tsx";
import { hasRivals, playerInPlay } from "../match/seats.ts";
import { actionText, signed } from "../wording.ts";
import { matchOnShow } from "./steps.ts";
import type { PlayProps } from "./stored.ts";
import { TargetField } from "./target-field.tsx";
import type { Hints } from "./hint-list.ts";
import type { Hinting } from "./use-hints.tsx";

const HINTS_SHOWN = 5;
const AIM_HEADINGS = { average: "Cost", target: "Chance", win: "Wins" };

interface MovesProps {
  readonly rules: RulesFields;
  readonly hints: Hints;
  readonly onChoose: (action: Action) => void;
}

function Moves({ rules, hints: { aim, moves, exact }, onChoose }: MovesProps): JSX.Element {
  return (
    <table class="hints">
      <thead>
        <tr>
          <th>Move</th>
          <th class="figure">Expected score</th>
          <th class="figure">
            {AIM_HEADINGS[aim]}
            {!exact && " (estimate)"}
          </th>
        </tr>
      </thead>
      <tbody>
        {moves.slice(0, HINTS_SHOWN).map(({ action, expectedScore, chance, loss }, rank) => {
          const isBest = rank === 0 || (aim === "average" && loss === 0);
          const cost = isBest ? "best" : signed(-loss, 2);
          return (
            <tr key={rank} class={isBest ? "best" : ""}>
              <th scope="row">
                <button class="link" onClick={() => onChoose(action)}>
                  {actionText(rules, action)}
                </button>
              </th>
              <td class="figure">{expectedScore.toFixed(2)}</td>
              <td class="figure">{chance === undefined ? cost : formatChance(chance, 1)}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

/** What there is to say of the hints besides their figures. */
function notesOn({ moves: [best], reason, assumes }: Hints): string[] {
  const notes = [
    reason,
    best?.chance === 0 && "that is as good as out of reach, so the best average decides",
    assumes && `these are estimates, which assume ${assumes}`,
  ];
  return notes.flatMap((note) => (note ? sentence(note) : []));
}

interface HintsPanelProps extends PlayProps {
  readonly hinting: Hinting;
  readonly progress: ComponentChildren;
  readonly onChoose: (action: Action) => void;
}

export function HintsPanel({ work, hinting, progress, onChoose }: HintsPanelProps): JSX.Element {
  const { hints, isBusy, exactControl } = hinting;
  const { target } = work.state;
  const match = matchOnShow(work.state);
  const plainTitle = hasRivals(match) ? "Play to win" : "Perfect play";
  return (
    <Panel
      title={target === null ? plainTitle : `Play for ${target}`}
      actions={<TargetField work={work} />}
      busy={isBusy && !progress}
    >
      <div class={hints || !hasRivals(match) ? "hints-place" : undefined}>
        {progress}
        {hints && <Moves rules={match} hints={hints} onChoose={onChoose} />}
        {!positionOf(playerInPlay(match).game) && (
          <p class="muted">The best moves appear when the dice are rolled.</p>
        )}
      </div>
      {hints &&
        notesOn(hints).map((note) => (
          <p key={note} class="hint">
            {note}
          </p>
        ))}
      {exactControl}
    </Panel>
  );
}
