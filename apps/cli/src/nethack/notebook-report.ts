import { formatPercent, type Appearance, type Conclusions, type EvidenceNote } from "@reckoner/core-nethack";
import { printable } from "@reckoner/text-io";
import { printJson, printLines } from "../io/output.ts";
import { paint } from "../io/terminal.ts";
import type { NotebookFlags } from "./notebook-file.ts";
import { WIDTH, wrapList } from "./report.ts";

const describeNote = ({ id, text }: EvidenceNote): string => `  ${id}  ${printable(text)}`;

/** Evidence can be taken back only from a notebook that is in a file. */
export function describeConflicts({ conflicts }: Conclusions, isInFile = true): string[] {
  if (conflicts.length === 0) return [];
  return [
    ...conflicts.flatMap(({ message, evidence }) => [
      paint("red", `conflict: ${message}`),
      ...evidence.map(describeNote),
    ]),
    ...(isInFile
      ? [
          "Evidence in conflict is not used. To take back what is wrong:",
          "  reckoner nethack notebook retract FILE ID",
        ]
      : ["Evidence in conflict is not used. To be able to take it back, run this with --notebook FILE."]),
  ];
}

/** The candidates with their chances. The long shots at the end share one "<1%". */
export function listCandidates({ candidates }: Appearance): string[] {
  if (candidates.length === 1) return candidates.map(({ identity }) => identity);
  const shares = candidates.map(({ probability }) => formatPercent(probability));
  return candidates.map(({ identity }, i) =>
    shares[i] === "<1%" && shares[i - 1] === "<1%" ? identity : `${shares[i] ?? ""} ${identity}`,
  );
}

export function describeAppearance(entry: Appearance, withEvidence = false, width: number = WIDTH): string[] {
  const item = paint("bold", printable(entry.item));
  const evidence = withEvidence ? entry.evidence.map((note) => paint("dim", describeNote(note))) : [];
  if (entry.candidates.length <= 1)
    return [`${item}: ${listCandidates(entry)[0] ?? "not in this version"}`, ...evidence];
  const callIt = `call it "${paint("green", printable(entry.name))}"`;
  // A name is there to be typed, so the terminal must not break it.
  const fitsRow = `${entry.item}: call it "${entry.name}"`.length <= width;
  return [
    ...(fitsRow ? [`${item}: ${callIt}`] : [`${item}:`, `  ${callIt}`]),
    ...wrapList("  ", listCandidates(entry), width),
    ...(entry.advice === null ? [] : [paint("cyan", `  ${printable(entry.advice)}`)]),
    ...evidence,
  ];
}

export function describeNotebook(conclusions: Conclusions, withEvidence = false, isInFile = true): string[] {
  const { versions, appearances, evidence } = conclusions;
  const listed = new Set(appearances.flatMap((entry) => entry.evidence.map(({ id }) => id)));
  const others = withEvidence ? evidence.filter(({ id }) => !listed.has(id)) : [];
  const classes = [...new Set(appearances.map((entry) => entry.class))];
  const blocks = [
    [
      `NetHack ${versions.join(", ")}${appearances.length === 0 ? "; no unidentified item has been priced" : ""}`,
    ],
    ...classes.map((itemClass) =>
      appearances
        .filter((entry) => entry.class === itemClass)
        .flatMap((entry) => describeAppearance(entry, withEvidence)),
    ),
    others.length > 0 ? ["Other evidence:", ...others.map(describeNote)] : [],
    describeConflicts(conclusions, isInFile),
  ];
  return blocks.filter((block) => block.length > 0).flatMap((block, i) => (i === 0 ? block : ["", ...block]));
}

export function printNotebook(
  conclusions: Conclusions,
  flags: NotebookFlags,
  isInFile = true,
): Promise<void> {
  return flags.json
    ? printJson(conclusions)
    : printLines(describeNotebook(conclusions, flags.evidence, isInFile));
}
