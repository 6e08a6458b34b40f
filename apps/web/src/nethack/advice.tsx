// What to try next with an item, and what trying it blind risks. Each is one line that opens into its details.
import { formatPercent, type Advice, type Harm, type TestAdvice } from "@reckoner/core-nethack";
import type { JSX } from "preact";
import { sentence } from "../parts/outcome.ts";

function Odds({
  rows,
}: {
  rows: readonly (readonly [probability: number, what: string, meaning: string])[];
}): JSX.Element {
  return (
    <ul class="odds">
      {rows.map(([probability, what, meaning]) => (
        <li key={what}>
          <span class="figure">{formatPercent(probability)}</span>
          <span>
            {what}: <span class="hint">{meaning}</span>
          </span>
        </li>
      ))}
    </ul>
  );
}

function Test({ action, summary, note, usesItUp, results, harm }: TestAdvice): JSX.Element {
  return (
    <details class="advice">
      <summary>{sentence(`${action}${usesItUp ? ", and likely lose it" : ""}: ${summary}`)}</summary>
      {note !== null && <p class="hint">{sentence(note)}</p>}
      <Odds
        rows={results.map(({ probability, seen, identities }) => [probability, seen, identities.join(", ")])}
      />
      {harm?.causes.map(({ identity, effect }) => (
        <p key={identity} class="hint">
          If it is {identity}: {effect}.
        </p>
      ))}
    </details>
  );
}

function Risk({ action, probability, summary, causes }: Harm): JSX.Element {
  return (
    <details class="advice">
      <summary>
        Risk in {action}: {formatPercent(probability)} {summary}.
      </summary>
      <Odds rows={causes.map((cause) => [cause.probability, cause.identity, cause.effect])} />
    </details>
  );
}

export function ItemAdvice({ advice: { test, harm } }: { advice: Advice }): JSX.Element {
  return (
    <>
      {test && <Test {...test} />}
      {harm && <Risk {...harm} />}
    </>
  );
}
