// A match's review: the chances to win after each turn, and the moves that gave most of them away.
import { formatChance, type MatchReview, type RulesFields } from "@reckoner/core-yahtzee";
import type { JSX } from "preact";
import { usePage } from "../../parts/pager.tsx";
import { Panel } from "../../parts/panel.tsx";
import { DiceRow } from "../dice.tsx";
import { actionText } from "../wording.ts";
import { WinChart } from "./win-chart.tsx";

const MOVES_A_PAGE = 5;

interface MatchProps {
  readonly review: MatchReview;
  readonly rules: RulesFields;
}

export function MatchReviewPanel({ review }: { review: MatchReview }): JSX.Element | null {
  const rules = review.players[0]?.card;
  if (!rules) return null;
  return (
    <div class="columns">
      <Chances review={review} rules={rules} />
      <CostliestMoves review={review} rules={rules} />
    </div>
  );
}

function Chances({ review, rules }: MatchProps): JSX.Element {
  const { players, turns, assumes, finished } = review;
  const totals = players.map(({ name, card }) => `${name} ${card.total}`).join(", ");
  return (
    <Panel title="Chances to win">
      <p>
        {finished ? "Final scores" : "So far"}: {totals}.
      </p>
      {turns.length > 0 && <WinChart review={review} />}
      <div class="scroller match-turns" tabIndex={0} role="group" aria-label="Chances after each turn">
        <table>
          <thead>
            <tr>
              <th>Turn</th>
              {players.map(({ name }) => (
                <th key={name} class="figure">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {turns.map(({ seat, turn, filled, chances }) => (
              <tr key={`${turn} ${seat}`}>
                <td>
                  <span class="hint">{turn}</span> {players[seat]?.name}:{" "}
                  {filled ? actionText(rules, { score: filled.box, points: filled.points }) : "still rolling"}
                </td>
                {chances.map((chance, column) => (
                  <td key={column} class="figure">
                    {formatChance(chance, 0)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {assumes && (
        <p class="hint">Until the last player’s last turn these are estimates, which assume {assumes}.</p>
      )}
    </Panel>
  );
}

function CostliestMoves({ review: { players, worst }, rules }: MatchProps): JSX.Element {
  const { shown, pager } = usePage(worst, MOVES_A_PAGE, "moves", worst);
  return (
    <Panel title="Chances given away" actions={pager}>
      {worst.length === 0 && <p>None, in the moves that are written with their dice.</p>}
      <ol class="mistakes">
        {shown.map(({ seat, turn, roll, dice, played, best, cost }) => (
          <li key={`${seat} ${turn} ${roll}`}>
            <div class="row">
              <DiceRow dice={dice} />
              <span class="hint">
                {players[seat]?.name}, turn {turn}, roll {roll}
              </span>
              <strong>{formatChance(cost, 1)}</strong>
            </div>
            {actionText(rules, played)}. <span class="muted">Better:</span> {actionText(rules, best)}.
          </li>
        ))}
      </ol>
    </Panel>
  );
}
