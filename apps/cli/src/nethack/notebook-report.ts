// Draws a notebook's conclusions.
import {
  describeGame,
  formatPercent,
  whichCouldBe,
  type Appearance,
  type Conclusions,
  type EvidenceNote,
  type PricedObject,
} from "@reckoner/core-nethack";
import { printable } from "@reckoner/text-io";
import { note } from "../io/diagnostics.ts";
import { printJson, printLines } from "../io/output.ts";
import { paint } from "../io/terminal.ts";
import { describeAdvice, describeCouldBe } from "./advice-report.ts";
import type { NotebookFlags } from "./notebook-file.ts";
import { WIDTH, inBlocks, wrapList } from "./layout.ts";
import { notebookCommand } from "./notebook-hint.ts";
import { describeShopkeepers } from "./shopkeeper-report.ts";

/** An item that was never priced, and has more candidates than this, is shown by its likeliest few. */
const MANY_CANDIDATES = 10;
const LIKELIEST_FEW = 3;
const NOT_PRICED = ": not priced";

/** How much to say of each entry. */
export interface Detail extends Pick<NotebookFlags, "evidence" | "advice"> {
  readonly width?: number;
}

const describeNote = ({ id, text }: EvidenceNote): string => `  ${id}  ${printable(text)}`;

/** Evidence can be taken back only from a notebook that is in a file, whose `path` this is. */
export function describeConflicts({ conflicts }: Conclusions, path: string | undefined): string[] {
  if (conflicts.length === 0) return [];
  return [
    ...conflicts.flatMap(({ message, evidence }) => [
      paint("red", `conflict: ${message}`),
      ...evidence.map(describeNote),
    ]),
    ...(path !== undefined
      ? [
          "Evidence in conflict is not used. To take back what is wrong:",
          `  ${notebookCommand("retract", path, "ID")}`,
        ]
      : ["Evidence in conflict is not used. To be able to take it back, run this with --notebook FILE."]),
  ];
}

/** The newest `most` of the findings that wait for the player. */
export function describeFindings(
  { findings }: Pick<Conclusions, "findings">,
  path: string | undefined,
  most = Infinity,
): string[] {
  if (findings.length === 0) return [];
  return [
    paint("yellow", "Seen, but of which item?"),
    ...findings.slice(0, most).map(({ id, question }) => describeNote({ id, text: question })),
    ...(findings.length > most ? [`  … and ${findings.length - most} more`] : []),
    path !== undefined
      ? `To say: ${notebookCommand("confirm", path, "ID ITEM")}`
      : "To be able to say, run this with --notebook FILE.",
  ];
}

const isBrief = ({ priced, candidates }: Appearance, { evidence, advice }: Detail): boolean =>
  !priced && candidates.length > MANY_CANDIDATES && !evidence && !advice;

export const withoutLabelWords = (item: string): string => item.replace(/^scroll labeled /, "");

/** The candidates with their chances. The long shots at the end share one "<1%". */
export function listCandidates({ candidates }: Appearance): string[] {
  if (candidates.length === 1) return candidates.map(({ identity }) => identity);
  const shares = candidates.map(({ probability }) => formatPercent(probability));
  return candidates.map(({ identity }, i) =>
    shares[i] === "<1%" && shares[i - 1] === "<1%" ? identity : `${shares[i] ?? ""} ${identity}`,
  );
}

export function describeAppearance(entry: Appearance, detail: Detail = {}): string[] {
  const { width = WIDTH } = detail;
  const item = paint("bold", printable(entry.item));
  const evidence = detail.evidence ? entry.evidence.map((piece) => paint("dim", describeNote(piece))) : [];
  const candidates = listCandidates(entry);
  if (candidates.length <= 1) return [`${item}: ${candidates[0] ?? "not in this version"}`, ...evidence];
  const advice = describeAdvice(entry, detail.advice, width);
  if (isBrief(entry, detail)) {
    const few = [...candidates.slice(0, LIKELIEST_FEW), `and ${candidates.length - LIKELIEST_FEW} more`];
    return [item + NOT_PRICED, ...wrapList("  ", few, width), ...advice];
  }
  const callIt = `call it "${paint("green", printable(entry.name))}"`;
  // A name is there to be typed, so the terminal must not break it.
  const fitsRow = `${entry.item}: call it "${entry.name}"`.length <= width;
  return [
    ...(fitsRow ? [`${item}: ${callIt}`] : [`${item}:`, `  ${callIt}`]),
    ...wrapList("  ", candidates, width),
    ...(entry.advice === null ? [] : [paint("cyan", `  ${printable(entry.advice)}`)]),
    ...advice,
    ...evidence,
  ];
}

/** Unpriced items of which the same would be said share one entry. */
function describeClass(entries: readonly Appearance[], detail: Detail): string[] {
  const alike = new Map<unknown, Appearance[]>();
  for (const entry of entries) {
    const key = isBrief(entry, detail) ? describeAppearance(entry, detail).slice(1).join() : entry;
    alike.set(key, [...(alike.get(key) ?? []), entry]);
  }
  return [...alike.values()].flatMap(([first, ...others]) => {
    const lines = first ? describeAppearance(first, detail) : [];
    if (!first || others.length === 0) return lines;
    const names = [first, ...others].map(({ item }, i) =>
      printable(i === 0 ? item : withoutLabelWords(item)),
    );
    const heading = wrapList("", names, (detail.width ?? WIDTH) - NOT_PRICED.length).map((line) =>
      paint("bold", line),
    );
    return [...heading.slice(0, -1), `${heading.at(-1) ?? ""}${NOT_PRICED}`, ...lines.slice(1)];
  });
}

/** A block of entries for each class. */
export function describeAppearances(appearances: readonly Appearance[], detail: Detail): string[] {
  const classes = [...new Set(appearances.map((entry) => entry.class))];
  return inBlocks(
    classes.map((itemClass) =>
      describeClass(
        appearances.filter((entry) => entry.class === itemClass),
        detail,
      ),
    ),
  );
}

export function describeObject({ item, detail, evidence }: PricedObject, withEvidence = false): string[] {
  const notes = withEvidence ? evidence.map((piece) => paint("dim", describeNote(piece))) : [];
  return [`${paint("bold", printable(item))}, by its price: ${detail}`, ...notes];
}

function describeNotebook(conclusions: Conclusions, flags: NotebookFlags): string[] {
  const path = flags.notebook;
  const { appearances, objects, evidence } = conclusions;
  if (flags.couldBe !== undefined) {
    return [
      ...describeCouldBe(whichCouldBe(appearances, flags.couldBe)),
      ...describeConflicts(conclusions, path),
    ];
  }
  const listed = new Set([...appearances, ...objects].flatMap((entry) => entry.evidence.map(({ id }) => id)));
  const others = flags.evidence ? evidence.filter(({ id }) => !listed.has(id)) : [];
  const blocks = [
    [`${describeGame(conclusions)}${appearances.length === 0 ? "; no unidentified item has been seen" : ""}`],
    describeAppearances(appearances, flags),
    objects.flatMap((object) => describeObject(object, flags.evidence)),
    others.length > 0 ? ["Other evidence:", ...others.map(describeNote)] : [],
    describeShopkeepers(conclusions, path),
    describeFindings(conclusions, path),
    describeConflicts(conclusions, path),
  ];
  return inBlocks(blocks);
}

export function printConclusionsAsJson(conclusions: Conclusions, { couldBe }: NotebookFlags): Promise<void> {
  return printJson(
    couldBe === undefined
      ? conclusions
      : { ...conclusions, couldBe: whichCouldBe(conclusions.appearances, couldBe) },
  );
}

/** `flags.notebook` is the file that holds what is shown, if one does. */
export function printNotebook(conclusions: Conclusions, flags: NotebookFlags): Promise<void> {
  for (const warning of conclusions.warnings ?? []) note(`warning: ${warning}`);
  return flags.json
    ? printConclusionsAsJson(conclusions, flags)
    : printLines(describeNotebook(conclusions, flags));
}
