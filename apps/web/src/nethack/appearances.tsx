import type { Appearance, Conclusions } from "@reckoner/core-nethack";
import type { JSX } from "preact";
import { sentence } from "../parts/outcome.ts";
import { CallIt } from "./call-it.tsx";
import { Candidates } from "./candidates.tsx";
import { EvidenceList, type Retractable } from "./evidence.tsx";

function Entry({ entry, onRetract }: { entry: Appearance } & Retractable): JSX.Element {
  const { item, candidates, advice, name, evidence, atHand } = entry;
  return (
    <article class="item" aria-label={item}>
      <header>
        <h3>{item}</h3>
        {atHand && <span class="hint">Seen last</span>}
      </header>
      <Candidates candidates={candidates} />
      {advice !== null && <p class="hint">{sentence(advice)}</p>}
      {candidates.length > 0 && <CallIt name={name} />}
      <details>
        <summary class="hint">Evidence ({evidence.length})</summary>
        <EvidenceList evidence={evidence} onRetract={onRetract} />
      </details>
    </article>
  );
}

export function Appearances({
  conclusions,
  onRetract,
}: { conclusions: Conclusions } & Retractable): JSX.Element | null {
  const { appearances, versions } = conclusions;
  if (appearances.length === 0) return null;
  return (
    <>
      <p class="hint">NetHack {versions.join(", ")}</p>
      <div class="appearances">
        {appearances.map((entry) => (
          <Entry key={`${entry.item} ${entry.evidence[0]?.id ?? ""}`} entry={entry} onRetract={onRetract} />
        ))}
      </div>
    </>
  );
}
