// The best few moves, each of which can be played by a click.
import type { Action, Advice, RulesFields } from "@reckoner/core-yahtzee";
import type { JSX } from "preact";
import { actionText, signed } from "../wording.ts";

const HINTS_SHOWN = 5;

interface HintsProps {
  readonly rules: RulesFields;
  readonly advice: readonly Advice[];
  /** The points on the card so far. */
  readonly total: number;
  readonly onChoose: (action: Action) => void;
}

export function Hints({ rules, advice, total, onChoose }: HintsProps): JSX.Element {
  return (
    <table class="hints">
      <thead>
        <tr>
          <th>Move</th>
          <th class="figure">Expected score</th>
          <th class="figure">Cost</th>
        </tr>
      </thead>
      <tbody>
        {advice.slice(0, HINTS_SHOWN).map(({ action, expectedRemaining, loss }, rank) => (
          <tr key={rank} class={loss === 0 ? "best" : ""}>
            <th scope="row">
              <button class="link" onClick={() => onChoose(action)}>
                {actionText(rules, action)}
              </button>
            </th>
            <td class="figure">{(total + expectedRemaining).toFixed(2)}</td>
            <td class="figure">{loss === 0 ? "best" : signed(-loss, 2)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
