// What an item may be, the most likely first.
import { formatPercent } from "@reckoner/core-nethack";
import type { JSX } from "preact";
import { useState } from "preact/hooks";

/** A list is folded to this many, unless that would hide only one. */
const SHOWN = 5;

interface Chance {
  readonly identity: string;
  readonly cost: number;
  readonly probability: number;
  readonly reason?: string;
}

/** Where a reason is the same as the one above, only its first clause is repeated. */
export function Candidates({ candidates }: { candidates: readonly Chance[] }): JSX.Element {
  const [isWhole, setWhole] = useState(false);
  const rest = candidates.length > SHOWN + 1 ? candidates.slice(SHOWN) : [];
  return (
    <>
      <ol class="candidates">
        {candidates
          .slice(0, isWhole || rest.length === 0 ? undefined : SHOWN)
          .map(({ identity, cost, probability, reason }, i) => (
            <li key={identity}>
              <span class="figure">{formatPercent(probability)}</span>
              <span class="bar" style={{ "--share": probability }} />
              <span>
                <b>{identity}</b>{" "}
                <span class="hint">
                  {reason === candidates[i - 1]?.reason ? (reason?.split(",")[0] ?? cost) : reason}
                </span>
              </span>
            </li>
          ))}
      </ol>
      {rest.length > 0 && (
        <p class="hint">
          {!isWhole && `Or ${rest.map(({ identity }) => identity).join(", ")}. `}
          <button class="link" aria-expanded={isWhole} onClick={() => setWhole(!isWhole)}>
            {isWhole ? "Show fewer" : `Show all ${candidates.length}`}
          </button>
        </p>
      )}
    </>
  );
}
