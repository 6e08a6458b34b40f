// The notebook's items, each with its candidates.
import {
  describeGame,
  type Appearance,
  type Conclusions,
  type GameInPlay,
  type TestResult,
} from "@reckoner/core-nethack";
import { plural } from "@reckoner/text-io";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Choice } from "../../parts/fields.tsx";
import { sentence } from "../../parts/outcome.ts";
import { ItemAdvice } from "../advice.tsx";
import { CallIt } from "../call-it.tsx";
import { Candidates } from "../candidates.tsx";
import { EvidenceList, type Retractable } from "../evidence.tsx";
import { CouldBeField } from "./could-be.tsx";
import { ResultPicker } from "./result-picker.tsx";

/** An item with no price and more candidates than this has nothing to put in a name. */
const MOST_IN_NAME = 10;

export interface Amendable extends Retractable {
  readonly onResult: (result: TestResult) => void;
}

export function Entry({
  entry,
  game,
  onRetract,
  onResult,
}: { entry: Appearance; game: GameInPlay } & Amendable): JSX.Element {
  const { item, candidates, advice, name, evidence, atHand, priced } = entry;
  const isWorthNaming = candidates.length > 0 && (priced || candidates.length <= MOST_IN_NAME);
  return (
    <article class="item" aria-label={item}>
      <header>
        <h3>{item}</h3>
        {atHand && <span class="hint">Seen last</span>}
      </header>
      <Candidates candidates={candidates} />
      {advice !== null && <p class="hint">{sentence(advice)}</p>}
      <ItemAdvice advice={entry} />
      {isWorthNaming && <CallIt name={name} />}
      <ResultPicker entry={entry} game={game} onResult={onResult} />
      <details>
        <summary class="hint">Evidence ({evidence.length})</summary>
        <EvidenceList evidence={evidence} onRetract={onRetract} />
      </details>
    </article>
  );
}

export function Appearances({
  conclusions,
  ...amend
}: { conclusions: Conclusions } & Amendable): JSX.Element | null {
  const { appearances } = conclusions;
  const [wanted, setWanted] = useState<string>();
  const classes = [...new Set<string>(appearances.map((entry) => entry.class))];
  const chosen = classes.find((name) => name === wanted);
  const shown = appearances.filter((entry) => chosen === undefined || entry.class === chosen);
  if (appearances.length === 0) return null;
  return (
    <>
      <div class="fields overview">
        <p class="hint" role="status">
          {plural(shown.length, "item")}; {describeGame(conclusions)}
        </p>
        {classes.length > 1 && (
          <Choice
            label="Show"
            value={chosen}
            options={[[undefined, "every class"], ...classes.map((name) => [name, name] as const)]}
            onChange={setWanted}
          />
        )}
      </div>
      <CouldBeField appearances={appearances} />
      <div class="appearances">
        {shown.map((entry) => (
          <Entry
            key={`${entry.item} ${entry.evidence[0]?.id ?? ""}`}
            entry={entry}
            game={conclusions}
            {...amend}
          />
        ))}
      </div>
    </>
  );
}
