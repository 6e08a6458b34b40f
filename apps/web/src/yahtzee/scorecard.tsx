// Draws a scorecard.
import { rulesOf, type BoxName, type Scorecard } from "@reckoner/core-yahtzee";
import type { ComponentChildren, JSX } from "preact";

interface CardProps {
  readonly card: Scorecard;
  readonly detail: (box: BoxName) => ComponentChildren;
  readonly detailHeading: string;
  /** What stands in a box, in place of its bare points. */
  readonly entry?: (box: BoxName) => ComponentChildren;
}

export function Card({ card, detail, detailHeading, entry }: CardProps): JSX.Element {
  const rules = rulesOf(card);
  const section = (wanted: string): JSX.Element[] =>
    rules.boxes
      .filter(({ section }) => section === wanted)
      .map(({ name, label }) => (
        <tr key={name}>
          <th scope="row">{label}</th>
          <td class="detail">{detail(name)}</td>
          <td class="figure">{entry ? entry(name) : card.boxes.find(({ box }) => box === name)?.points}</td>
        </tr>
      ));
  const sum = (label: string, note: string, points: number): JSX.Element => (
    <tr class="sum">
      <th scope="row">{label}</th>
      <td class="detail hint">{note}</td>
      <td class="figure">{points}</td>
    </tr>
  );
  return (
    <table class="card">
      <thead>
        <tr>
          <th>Box</th>
          <th class="detail">{detailHeading}</th>
          <th class="figure">Points</th>
        </tr>
      </thead>
      <tbody>
        {section("upper")}
        {sum("Upper bonus", `${card.upperSubtotal} of ${rules.upperTarget}`, card.upperBonus)}
        {section("lower")}
        {rules.yahtzeeBonus > 0 && sum("Yahtzee bonus", `${rules.yahtzeeBonus} each`, card.yahtzeeBonus)}
      </tbody>
      <tfoot>{sum("Total", "", card.total)}</tfoot>
    </table>
  );
}
