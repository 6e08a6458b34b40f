import type { Candidate, GameVersion, Identification, Inspection, MissingFact } from "@reckoner/core-nethack";
import { printable } from "@reckoner/text-io";
import { paint, table } from "../io/terminal.ts";

export const WIDTH = 80;
/** Candidates below this chance share a line for each reason, if there are several of them. */
const LONG_SHOT = 0.005;
const MOST_LONG_SHOT_LINES = 3;

/** The ends of reasons that an item's heading or notes also give, and so need not stand on every row. */
const SAID_ELSEWHERE = [
  ", but an unknown gem gets a token offer",
  ", but the price is for its contents alone",
  ", which is worth more than the shopkeeper's gold",
  ", which fits the remembered prices",
];
const GUESSED_CHARISMA = /, at Charisma [\d-]+$/;

const FLAGS: Readonly<Record<MissingFact, string>> = {
  version: "--game-version",
  charisma: "--charisma",
  dupe: "--dupe or --no-dupe",
};

/** A percentage that is never rounded to impossible or to certain. */
export function percent(probability: number): string {
  const rounded = Math.round(100 * probability);
  return rounded === 0 ? "<1%" : rounded === 100 && probability < 1 ? ">99%" : `${rounded}%`;
}

/** A list after its lead, wrapped to line up under its first entry. */
export function wrapList(lead: string, entries: readonly string[], width: number = WIDTH): string[] {
  const lines: string[] = [];
  let line = lead;
  entries.forEach((entry, i) => {
    if (i > 0 && line.length + entry.length >= width) {
      lines.push(line.trimEnd());
      line = " ".repeat(lead.length);
    }
    line += i === entries.length - 1 ? entry : `${entry}, `;
  });
  return [...lines, line];
}

export function describeConditions({
  versions,
  charisma,
  dupe,
}: Pick<Inspection, "versions" | "charisma" | "dupe">): string {
  const dupeWords = dupe === null ? "dupe or not" : dupe ? "a dupe" : "not a dupe";
  return `NetHack ${versions.join(", ")}; ${charisma === null ? "any Charisma" : `Charisma ${charisma}`}; ${dupeWords}`;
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

/** The versions in which any of the candidates fits. */
function fittingVersions({ candidates, versions }: Identification): GameVersion[] {
  return versions.filter((version) => candidates.some((candidate) => candidate.versions.includes(version)));
}

/** What holds for all of an item's candidates is said once. */
function notesOn(found: Identification): string[] {
  const fitting = fittingVersions(found);
  const others = found.versions.filter((version) => !fitting.includes(version));
  if (fitting.length === 0 || others.length === 0) return [...found.notes];
  return [`nothing has this price in ${others.join(", ")}`, ...found.notes];
}

/** The ending that the reasons of several candidates all have, if it can be said once; or else "". */
function sharedEnding(candidates: readonly Candidate[]): string {
  if (candidates.length < 2) return "";
  const endings = [...SAID_ELSEWHERE, ...(GUESSED_CHARISMA.exec(candidates[0]?.reason ?? "") ?? [])];
  return endings.find((ending) => candidates.every(({ reason }) => reason.endsWith(ending))) ?? "";
}

function describeCandidates(
  candidates: readonly Candidate[],
  versions: readonly GameVersion[],
  indent: string,
): string[] {
  const ending = sharedEnding(candidates);
  const reasonFor = (candidate: Candidate): string =>
    candidate.reason.slice(0, candidate.reason.length - ending.length) + whereItFits(candidate, versions);
  const longShots = candidates.filter((candidate) => candidate.probability < LONG_SHOT);
  const folded = longShots.length > MOST_LONG_SHOT_LINES ? longShots : [];
  const rows = candidates
    .slice(0, candidates.length - folded.length)
    .map((candidate) => [
      percent(candidate.probability).padStart(4),
      candidate.identity,
      paint("dim", reasonFor(candidate)),
    ]);
  const rest = folded.map((candidate) => ({ ...candidate, reason: reasonFor(candidate) }));
  return [
    ...table("rll", rows).map((line) => indent + line),
    ...byReason(`${indent} <1%`, rest),
    ...(GUESSED_CHARISMA.test(ending) ? [`${indent}note: all of these are${ending.slice(1)}`] : []),
  ];
}

function describeItem(found: Identification): string[] {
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
    ...(found.name === null ? [] : [`  call it: ${paint("green", printable(found.name))}`]),
  ];
}

/** Each item's candidates, then the flags that would rule some out. */
export function describeItems(items: readonly Identification[]): string[] {
  const flags = Object.entries(FLAGS)
    .filter(([fact]) => items.some((item) => item.narrowedBy.includes(fact as MissingFact)))
    .map(([, flag]) => flag);
  const blocks = items.map(describeItem);
  if (flags.length > 0) blocks.push([`To narrow this down, give ${flags.join(", and ")}.`]);
  return blocks.flatMap((block, i) => (i === 0 ? block : ["", ...block]));
}
