// The review's chart.
import type { TurnReview } from "@reckoner/core-yahtzee";
import type { JSX } from "preact";
import { signed } from "../wording.ts";

/** The axis is rounded out to a multiple of this many points. */
const STEP = 10;

/** Two bars a turn: its luck, up or down, and what its mistakes cost, always down. */
export function LuckChart({ turns }: { turns: readonly TurnReview[] }): JSX.Element {
  const values = turns.flatMap(({ luck, mistakes }) => [luck, -mistakes]);
  const top = STEP * Math.ceil(Math.max(1, ...values) / STEP);
  const bottom = STEP * Math.floor(Math.min(-1, ...values) / STEP);
  const share = (points: number): string => `${(100 * points) / (top - bottom)}%`;
  const bar = (points: number): Record<string, string> => ({
    top: share(top - Math.max(0, points)),
    height: share(Math.abs(points)),
  });

  return (
    <figure class="luck-chart">
      <figcaption class="row hint">
        Points gained and lost, turn by turn:
        <span>
          <i class="luck" /> luck
        </span>
        <span>
          <i class="mistake" /> mistakes
        </span>
      </figcaption>
      <div class="plot">
        {[top, 0, bottom].map((points) => (
          <div
            key={points}
            class={points === 0 ? "level zero" : "level"}
            style={{ top: share(top - points) }}
            aria-hidden="true"
          >
            <span>{signed(points, 0)}</span>
          </div>
        ))}
        {turns.map(({ luck, mistakes }, index) => {
          const label = `Turn ${index + 1}: luck ${signed(luck)}, mistakes ${mistakes.toFixed(1)}`;
          return (
            <div key={index} class="turn" role="img" aria-label={label} title={label}>
              <i class="luck" style={bar(luck)} />
              {mistakes > 0 && <i class="mistake" style={bar(-mistakes)} />}
              <span>{index + 1}</span>
            </div>
          );
        })}
      </div>
    </figure>
  );
}
