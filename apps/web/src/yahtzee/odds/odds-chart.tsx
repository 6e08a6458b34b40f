// The chance of each final score, as bars.
import { formatChance, type Odds } from "@reckoner/core-yahtzee";
import type { JSX } from "preact";

const ROUND_NUMBERS = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000];
const MOST_BARS = 45;
const MOST_TICKS = 7;
/** The chart leaves out each tail that holds this much or less. */
const TAIL = 0.005;

/** The chance of at least so many more points. */
export function chanceOfAtLeast({ atLeast }: Odds, points: number): number {
  return points <= 0 ? 1 : (atLeast[points] ?? 0);
}

/** The least round number that cuts a range into fewer than `most` steps. */
function stepFor(range: number, most: number): number {
  return ROUND_NUMBERS.find((step) => range / step < most) ?? range;
}

function multiples(step: number, from: number, below: number): number[] {
  const first = Math.ceil(from / step);
  return Array.from({ length: Math.ceil(below / step) - first }, (_, i) => (first + i) * step);
}

interface OddsChartProps {
  readonly odds: Odds;
  /** The score so far, which the odds leave out. */
  readonly total: number;
  /** The bars from this score up stand out. */
  readonly target: number | null;
}

export function OddsChart({ odds, total, target }: OddsChartProps): JSX.Element {
  const low = total + odds.atLeast.findLastIndex((chance) => chance >= 1 - TAIL);
  const high = total + odds.atLeast.findLastIndex((chance) => chance > TAIL);
  const width = stepFor(high - low, MOST_BARS);
  const left = low - (low % width);
  const bars = multiples(width, left, high + 1).map((start) => ({
    start,
    chance: chanceOfAtLeast(odds, start - total) - chanceOfAtLeast(odds, start + width - total),
  }));
  const span = width * bars.length;
  const tallest = Math.max(...bars.map(({ chance }) => chance));
  return (
    <figure class="odds-chart">
      <figcaption class="hint">The chance of each final score, under play for the best average</figcaption>
      <div class="plot" role="img" aria-label={`Nearly all games end from ${low} to ${high}`}>
        {bars.map(({ start, chance }) => (
          <div
            key={start}
            class={target !== null && start >= target ? "band reached" : "band"}
            style={{ height: `${(100 * chance) / tallest}%` }}
            title={`${width === 1 ? start : `${start} to ${start + width - 1}`}: ${formatChance(chance, 1)}`}
          />
        ))}
        {multiples(stepFor(span, MOST_TICKS), left, left + span).map((score) => (
          <span key={score} class="tick" style={{ left: `${(100 * (score + 0.5 - left)) / span}%` }}>
            {score}
          </span>
        ))}
      </div>
    </figure>
  );
}
