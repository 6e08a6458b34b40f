// Draws what the prices on a screen, or a typed one, tell.
import {
  describeGame,
  fittingVersions,
  formatPercent,
  type Candidate,
  type GameVersion,
  type Identification,
  type Inspection,
  type MissingFact,
  type ReasonPart,
  type VariantFact,
} from "@reckoner/core-nethack";
import { printable } from "@reckoner/text-io";
import { paint, table } from "../io/terminal.ts";
import { inBlocks, wrapList } from "./layout.ts";

/** Candidates below this chance share a line for each reason, if there are several of them. */
const LONG_SHOT = 0.005;
const MOST_LONG_SHOT_LINES = 3;

const FLAGS: Readonly<Record<MissingFact | VariantFact, string>> = {
  version: "--game-version",
  charisma: "--charisma",
  dupe: "--dupe or --no-dupe",
  shopkeeperRace: "--shopkeeper-race",
  race: "--race",
  intelligence: "--intelligence",
  role: "--role",
  blackMarket: "--black-market or --no-black-market",
};

export function describeConditions({
  charisma,
  dupe,
  ...game
}: Pick<Inspection, "versions" | "variant" | "charisma" | "dupe">): string {
  const dupeWords = dupe === null ? "dupe or not" : dupe ? "a dupe" : "not a dupe";
  return `${describeGame(game)}; ${charisma === null ? "any Charisma" : `Charisma ${charisma}`}; ${dupeWords}`;
}

function describePrice({ direction, price, per, count, remembered }: Identification): string {
  const memories = (["buy", "sell"] as const).flatMap((side) => {
    const range = remembered?.[side];
    return range ? [`${side} ${[...new Set(range)].join("-")}`] : [];
  });
  if (price === null) return `remembered ${memories.join(", ")}`;
  return `${direction} ${price}${count === 1 ? "" : per === "unit" ? " each" : " in all"}`;
}

/** One entry for each reason, with the identities that share it. */
function byReason(lead: string, others: Identification["alsoPossible"]): string[] {
  return [...new Set(others.map((other) => other.reason))].flatMap((reason) => {
    const identities = others.filter((other) => other.reason === reason).map((other) => other.identity);
    const lines = wrapList(`${lead}  `, identities);
    return [...lines.slice(0, -1), `${lines.at(-1) ?? ""}  ${paint("dim", reason)}`];
  });
}

/** " (5.0 only)" or " (not 3.4.3)", for a candidate that fits in only some of the versions considered. */
function whereItFits({ versions }: Candidate, considered: readonly GameVersion[]): string {
  const others = considered.filter((version) => !versions.includes(version));
  if (others.length === 0) return "";
  return others.length < versions.length ? ` (not ${others.join(", ")})` : ` (${versions.join(", ")} only)`;
}

/** What holds for all of an item's candidates is said once. */
function notesOn(found: Identification): string[] {
  const fitting = fittingVersions(found);
  const others = found.versions.filter((version) => !fitting.includes(version));
  if (fitting.length === 0 || others.length === 0) return [...found.notes];
  return [`nothing has this price in ${others.join(", ")}`, ...found.notes];
}

/** The last clause of several candidates' reasons, if it is the same in all and can be said once. */
function sharedEnding(candidates: readonly Candidate[]): ReasonPart | undefined {
  const [first, ...others] = candidates.map(({ reasonParts }) => reasonParts.at(-1));
  const isShared = others.length > 0 && others.every((other) => other?.text === first?.text);
  return isShared && (first?.kind === "inexact" || first?.kind === "charisma") ? first : undefined;
}

function describeCandidates(
  candidates: readonly Candidate[],
  versions: readonly GameVersion[],
  indent: string,
): string[] {
  const ending = sharedEnding(candidates);
  const reasonFor = (candidate: Candidate): string =>
    candidate.reasonParts
      .slice(0, ending && -1)
      .map(({ text }) => text)
      .join(", ") + whereItFits(candidate, versions);
  const longShots = candidates.filter((candidate) => candidate.probability < LONG_SHOT);
  const folded = longShots.length > MOST_LONG_SHOT_LINES ? longShots : [];
  const rows = candidates
    .slice(0, candidates.length - folded.length)
    .map((candidate) => [
      formatPercent(candidate.probability).padStart(4),
      candidate.identity,
      paint("dim", reasonFor(candidate)),
    ]);
  const rest = folded.map((candidate) => ({ ...candidate, reason: reasonFor(candidate) }));
  return [
    ...table("rll", rows).map((line) => indent + line),
    ...byReason(`${indent} <1%`, rest),
    ...(ending?.kind === "charisma" ? [`${indent}note: all of these are ${ending.text}`] : []),
  ];
}

function describeItem(found: Identification, advice: readonly string[]): string[] {
  const diagnosis = found.diagnosis.flatMap(({ message, candidates }) => [
    `  ${paint("yellow", candidates.length > 0 ? `no fit as given, but it ${message}` : message)}`,
    ...(found.candidates.length > 0 ? [] : describeCandidates(candidates, [], "    ")),
  ]);
  return [
    `${paint("bold", printable(found.item))}: ${describePrice(found)}`,
    ...describeCandidates(found.candidates, fittingVersions(found), "  "),
    ...byReason("    or", found.alsoPossible),
    ...diagnosis,
    ...notesOn(found).map((note) => `  note: ${note}`),
    ...advice,
    ...(found.name === null ? [] : [`  call it: ${paint("green", printable(found.name))}`]),
  ];
}

/** The line that asks for the flags for these facts, if there are any. */
export function askFor(facts: readonly (MissingFact | VariantFact)[]): string[] {
  const flags = Object.entries(FLAGS).flatMap(([fact, flag]) =>
    facts.some((own) => own === fact) ? flag : [],
  );
  return flags.length > 0 ? [`To narrow this down, give ${flags.join(", and ")}.`] : [];
}

/** Each item's candidates, then the flags that would rule some out. */
export function describeItems<Item extends Identification>(
  items: readonly Item[],
  adviceOn: (item: Item) => string[] = () => [],
): string[] {
  const asking = askFor(items.flatMap((item) => [...item.narrowedBy, ...(item.narrowedInVariantBy ?? [])]));
  return inBlocks([...items.map((item) => describeItem(item, adviceOn(item))), asking]);
}
