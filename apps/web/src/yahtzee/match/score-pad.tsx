// The cards of a match side by side, with each total, and on request each chance to win, at the head.
import {
  formatChance,
  playerToMove,
  rulesOf,
  scorecardOf,
  type Match,
  type Scorecard,
} from "@reckoner/core-yahtzee";
import { listed } from "@reckoner/text-io";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Panel } from "../../parts/panel.tsx";
import { useAnswer } from "../../parts/use-answer.ts";
import { jobs } from "../jobs.ts";
import type { Cell } from "./points-dialog.tsx";
import { recordOf } from "./seats.ts";

interface ScorePadProps {
  readonly match: Match;
  readonly showsChances: boolean;
  readonly entry: (cell: Cell) => ComponentChildren;
}

/** On the narrowest phone. */
const PLAYERS_IN_SIGHT = 3;

/** Everyone's total, the leader first. */
function standingsOf({ players }: Match): { name: string; total: number }[] {
  return players
    .map(({ name, game }) => ({ name, total: scorecardOf(game).total }))
    .sort((a, b) => b.total - a.total);
}

function resultOf(match: Match): string {
  const standings = standingsOf(match);
  const top = standings[0]?.total ?? 0;
  const winners = standings.filter(({ total }) => total === top).map(({ name }) => name);
  return `${listed(winners)} ${winners.length > 1 ? "share the win" : "wins"} with ${top}`;
}

/** Scrolls sideways, and never down, until the column of the player to move is beside the boxes' names. */
function revealMover(scroller: HTMLElement | null): void {
  const names = scroller?.querySelector("th")?.getBoundingClientRect();
  const mover = scroller?.querySelector(".mover")?.getBoundingClientRect();
  if (!scroller || !names || !mover) return;
  const isHidden = mover.left < names.right || mover.right > scroller.getBoundingClientRect().right;
  if (isHidden) scroller.scrollLeft += mover.left - names.right;
}

export function ScorePad({ match, showsChances, entry }: ScorePadProps): JSX.Element {
  const rules = rulesOf(match);
  const cards = match.players.map(({ game }) => scorecardOf(game));
  const mover = playerToMove(match);
  const scroller = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => revealMover(scroller.current), [mover]);
  const asksChances = showsChances && mover !== null;
  const { answer, fresh } = useAnswer(
    () => (asksChances ? jobs.winChances(match) : undefined),
    [recordOf(match), asksChances],
  );
  const chances = fresh ? answer?.chances : undefined;
  const columnClass = (seat: number): string | undefined => (seat === mover ? "mover" : undefined);

  const row = (
    label: string,
    cell: (card: Scorecard, seat: number) => ComponentChildren,
    kind?: "sum" | "sum total",
  ): JSX.Element => (
    <tr key={label} class={kind}>
      <th scope="row">{label}</th>
      {cards.map((card, seat) => (
        <td key={seat} class={columnClass(seat)}>
          {cell(card, seat)}
        </td>
      ))}
    </tr>
  );
  const section = (wanted: string): JSX.Element[] =>
    rules.boxes
      .filter(({ section }) => section === wanted)
      .map(({ name, label }) => row(label, (_, seat) => entry({ seat, box: name })));
  const upperBonus = ({ upperBonus, upperSubtotal }: Scorecard): ComponentChildren =>
    upperBonus || <span class="hint">{`${upperSubtotal}/${rules.upperTarget}`}</span>;
  const chance = (_: Scorecard, seat: number): string =>
    chances ? formatChance(chances[seat] ?? 0, 0) : "…";

  return (
    <Panel title={mover === null ? resultOf(match) : "Score pad"} busy={asksChances && !fresh}>
      {cards.length > PLAYERS_IN_SIGHT && (
        <p class="hint">
          {standingsOf(match)
            .map(({ name, total }) => `${name}\u00a0${total}`)
            .join(", ")}
        </p>
      )}
      <div class="scroller" ref={scroller} role="group" aria-label="Cards" tabindex={0}>
        <table class="score-pad">
          <thead>
            <tr>
              <th>Box</th>
              {match.players.map(({ name }, seat) => (
                <th
                  key={seat}
                  scope="col"
                  class={columnClass(seat)}
                  title={name}
                  aria-current={seat === mover}
                >
                  <span>{name}</span>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {row("Total", ({ total }) => total, "sum total")}
            {asksChances && row(answer?.exact === false ? "Wins (estimate)" : "Wins", chance, "sum")}
            {section("upper")}
            {rules.upperBonus > 0 && row("Upper bonus", upperBonus, "sum")}
            {section("lower")}
            {rules.yahtzeeBonus > 0 && row("Yahtzee bonus", ({ yahtzeeBonus }) => yahtzeeBonus, "sum")}
          </tbody>
        </table>
      </div>
      {asksChances && answer?.assumes && (
        <p class="hint">
          The chances to win are estimates, which assume {answer.assumes}. A tie is a shared win.
        </p>
      )}
    </Panel>
  );
}
