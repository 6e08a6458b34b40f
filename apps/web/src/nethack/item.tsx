// Draws one priced item.
import {
  fittingVersions,
  type Advice,
  type Candidate,
  type GameVersion,
  type Identification,
  type MissingFact,
  type VariantFact,
} from "@reckoner/core-nethack";
import type { JSX } from "preact";
import { Notice } from "../parts/notice.tsx";
import { sentence } from "../parts/outcome.ts";
import { ItemAdvice } from "./advice.tsx";
import { CallIt } from "./call-it.tsx";
import { Candidates } from "./candidates.tsx";

const DIRECTIONS = { buy: "Asking", sell: "Offer", credit: "Credit" };
const FIELDS: Readonly<Record<MissingFact | VariantFact, string>> = {
  version: "the version",
  charisma: "Charisma",
  dupe: "dupe",
  shopkeeperRace: "the shopkeeper's race",
  race: "your race",
  intelligence: "Intelligence",
  role: "your role",
  blackMarket: "black market",
};

/** Names the settings that would rule something out. */
export function NarrowingHint({
  facts,
}: {
  facts: readonly (MissingFact | VariantFact)[];
}): JSX.Element | null {
  if (facts.length === 0) return null;
  return <p class="hint">To narrow this down, set {facts.map((fact) => FIELDS[fact]).join(" or ")}.</p>;
}

function priceOf({ direction, price, per, count }: Identification): string {
  if (price === null) return "Remembered prices";
  const share = per === "unit" ? " each" : " in all";
  return `${DIRECTIONS[direction]} ${price}${count === 1 ? "" : share}`;
}

/** Each reason names its versions where other candidates have more. */
function withVersions(candidates: readonly Candidate[], fitting: readonly GameVersion[]): Candidate[] {
  return candidates.map((candidate) => {
    const { reason, versions } = candidate;
    return versions.length < fitting.length
      ? { ...candidate, reason: `${reason} (${versions.join(", ")} only)` }
      : candidate;
  });
}

/** All that one price says. `number` is its mark's on the screen. */
export function Item({
  found,
  number,
  advice,
}: {
  found: Identification;
  number?: number;
  advice?: Advice;
}): JSX.Element {
  const { item, candidates, alsoPossible, diagnosis, notes, narrowedBy, name, versions } = found;
  const fitting = fittingVersions(found);
  const unfitting = candidates.length > 0 ? versions.filter((version) => !fitting.includes(version)) : [];
  return (
    <article class="item" aria-label={item}>
      <header>
        <h3>
          {number !== undefined && <span class="number">{number}</span>} {item}
        </h3>
        <span class="muted">{priceOf(found)}</span>
      </header>
      <Candidates candidates={withVersions(candidates, fitting)} />
      {unfitting.length > 0 && <p class="hint">Nothing has this price in {unfitting.join(", ")}.</p>}
      {alsoPossible.length > 0 && (
        <p class="hint">
          Also possible: {alsoPossible.map(({ identity, reason }) => `${identity} (${reason})`).join("; ")}.
        </p>
      )}
      {diagnosis.map(({ message, candidates: others }) => (
        <Notice key={message} kind="warning">
          <p>{sentence(others.length > 0 ? `nothing fits as given, but it ${message}` : message)}</p>
          <Candidates candidates={others} />
        </Notice>
      ))}
      {notes.map((note) => (
        <p key={note} class="hint">
          {sentence(note)}
        </p>
      ))}
      <NarrowingHint facts={[...(found.narrowedInVariantBy ?? []), ...narrowedBy]} />
      {advice && <ItemAdvice advice={advice} />}
      {name !== null && <CallIt name={name} />}
    </article>
  );
}
