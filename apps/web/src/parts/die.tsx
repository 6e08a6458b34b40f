// Draws one die.
import type { JSX } from "preact";

/** The pips of each face, as places on a 3 by 3 grid. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** A picture of a die, blank without a face. Whoever draws it says its value in words. */
export function Die({ face = 0 }: { face?: number | undefined }): JSX.Element {
  return (
    <svg class={face ? "die" : "die blank"} viewBox="0 0 100 100" aria-hidden="true">
      {PIPS[face - 1]?.map((place) => (
        <circle
          key={place}
          cx={26 + 24 * (place % 3)}
          cy={26 + 24 * Math.floor(place / 3)}
          r={face === 1 ? 12 : 9}
        />
      ))}
    </svg>
  );
}
