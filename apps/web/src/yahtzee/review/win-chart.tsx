// The chances to win through a match, as bands that together fill the chart's height.
import type { MatchReview } from "@reckoner/core-yahtzee";
import type { JSX } from "preact";

const LEVELS = [100, 50, 0];

/** The outline of a seat's band, which lies under those of the seats before it. */
function bandOf(moments: readonly (readonly number[])[], seat: number): string {
  const edge = (seatsAbove: number): string[] =>
    moments.map((chances, moment) => {
      const depth = chances.slice(0, seatsAbove).reduce((sum, chance) => sum + chance, 0);
      return `${moment},${depth.toFixed(4)}`;
    });
  return [...edge(seat), ...edge(seat + 1).reverse()].join(" ");
}

export function WinChart({ review: { players, start, turns } }: { review: MatchReview }): JSX.Element {
  const moments = [start, ...turns.map(({ chances }) => chances)];
  const rounds = [...new Set(turns.map(({ turn }) => turn))];
  return (
    <figure class="win-chart">
      <figcaption class="row hint">
        The chance to win, turn by turn:
        {players.map(({ name }, seat) => (
          <span key={name}>
            <i class={`seat-${seat + 1}`} /> {name}
          </span>
        ))}
      </figcaption>
      <div class="plot" role="img" aria-label="A chart of the figures below">
        <svg viewBox={`0 0 ${turns.length} 1`} preserveAspectRatio="none">
          {players.map(({ name }, seat) => (
            <polygon key={name} class={`seat-${seat + 1}`} points={bandOf(moments, seat)} />
          ))}
        </svg>
        {LEVELS.map((level) => (
          <div key={level} class="level" style={{ top: `${100 - level}%` }}>
            <span>{level}%</span>
          </div>
        ))}
        {rounds.map((round) => (
          <div key={round} class="turn">
            <span>{round}</span>
          </div>
        ))}
      </div>
    </figure>
  );
}
