// Answers "which of my items could be scare monster?" as the name is typed.
import { formatPercent, whichCouldBe, type Appearance } from "@reckoner/core-nethack";
import { listed } from "@reckoner/text-io";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { TextField } from "../../parts/fields.tsx";
import { attempt, sentence } from "../../parts/outcome.ts";

const MOST_MATCHES = 30;

export function CouldBeField({ appearances }: { appearances: readonly Appearance[] }): JSX.Element {
  const [name, setName] = useState("");
  const { value, error } = useMemo(
    () => attempt(() => (name.trim().length > 1 ? whichCouldBe(appearances, name) : undefined)),
    [appearances, name],
  );
  const { types = [], matches = [] } = value ?? {};
  return (
    <div class="could-be">
      <TextField label="Which items could be…" placeholder="scare monster" value={name} onChange={setName} />
      <div role="status">
        {error && <p class="hint">{sentence(error.message)}</p>}
        {value && matches.length === 0 && <p class="hint">No item here could be: {listed(types, "or")}.</p>}
        {matches.length > 0 && (
          <ul class="odds">
            {matches.slice(0, MOST_MATCHES).map(({ item, identity, probability }, i) => (
              <li key={i}>
                <span class="figure">{formatPercent(probability)}</span>
                <span>
                  {item} <span class="hint">{identity}</span>
                </span>
              </li>
            ))}
          </ul>
        )}
        {matches.length > MOST_MATCHES && (
          <p class="hint">And {matches.length - MOST_MATCHES} less likely.</p>
        )}
      </div>
    </div>
  );
}
