// A catalogue apart from any bed: as text, with no header to count its lines, and as an array that a caller gives.
import { InputError, checkOptions, quoted, shownValue, type InputWarning } from "@reckoner/text-io";
import { isList } from "../base/arguments.ts";
import type { Source } from "../base/chunks.ts";
import { GRID_OPTIONS, styleOf, type GridOptions, type GridStyle } from "../base/grid-style.ts";
import { MAX_KINDS, MAX_LINE_BYTES } from "../base/limits.ts";
import { CatalogueReader, type Entry, type ListedEntry } from "./catalogue.ts";
import { isThreeNumbers } from "./header.ts";
import type { Job } from "./job.ts";
import { readLines } from "./text-lines.ts";

export interface ReadOptions extends GridOptions {
  /** A warning is thrown as an error. */
  readonly strict?: boolean | undefined;
}

export const READ_OPTIONS = { ...GRID_OPTIONS, strict: "boolean" } as const;

const encoder = new TextEncoder();

function formatEntry(entry: Entry, { keepsSpaces }: GridStyle): string {
  const { width, height, picture, name, fee } = Object(entry) as Partial<Entry>;
  if (typeof name !== "string" || !/^\S+$/.test(name)) {
    throw new InputError(`a name is one word, not ${shownValue(name)}; join its parts with _`);
  }
  const needsQuotes = keepsSpaces && typeof picture === "string" && /[ "]/.test(picture);
  const fields = [width, height, needsQuotes ? `"${picture}"` : picture, name, fee];
  const isField = (field: unknown, index: number): boolean =>
    ["string", "number", "bigint"].includes(typeof field) &&
    (needsQuotes && index === 2 ? /^[^\r\n]+$/ : /^\S+$/).test(String(field));
  if (!fields.every(isField)) {
    throw new InputError(
      `${quoted(name)} needs a width, a height, a picture and a fee, with no space in them`,
    );
  }
  const text = fields.join(" ");
  if (3 * text.length > MAX_LINE_BYTES && encoder.encode(text).length > MAX_LINE_BYTES) {
    throw new InputError(
      `the picture of ${quoted(name)} would pass the limit of ${MAX_LINE_BYTES} bytes for a line`,
    );
  }
  return text;
}

/** Checks a caller's entries as the lines of a file are checked, numbering them from `firstLine`. */
export function checkEntries(
  catalogue: readonly Entry[],
  style: GridStyle,
  firstLine: number,
): { lines: string[]; entries: ListedEntry[] } {
  if (!isList(catalogue) || catalogue.length > MAX_KINDS) {
    throw new InputError(`a catalogue is an array of at most ${MAX_KINDS} entries`);
  }
  const reader = new CatalogueReader(style, () => undefined);
  const lines = Array.from(catalogue, (entry, kind) => {
    const text = formatEntry(entry, style);
    reader.addLine(text, firstLine + kind);
    return `${text}\n`;
  });
  return { lines, entries: reader.entries };
}

/** A checked copy of the option `catalogue`. An entry from `parseCatalogue` keeps its line. */
export function listEntries(catalogue: readonly (Entry | ListedEntry)[], style: GridStyle): ListedEntry[] {
  return checkEntries(catalogue, style, 1).entries.map((entry, kind) => {
    const given = catalogue[kind];
    return given && "line" in given && Number.isInteger(given.line) ? { ...entry, line: given.line } : entry;
  });
}

/** A line for each entry, with no header. An entry that `tidy` would refuse is an error here. */
export function formatCatalogue(catalogue: readonly Entry[], options: GridOptions = {}): string {
  checkOptions("the options", options, GRID_OPTIONS);
  return checkEntries(catalogue, styleOf(options), 1).lines.join("");
}

/** Reads entries, one on each line, with no header. */
export function parseCatalogue(text: Source, options: ReadOptions = {}): Pick<Job, "catalogue" | "warnings"> {
  checkOptions("the options", options, READ_OPTIONS);
  const style = styleOf(options);
  const warnings: InputWarning[] = [];
  const reader = new CatalogueReader(style, (warning) => {
    if (options.strict) throw new InputError(warning.message, warning);
    warnings.push(warning);
  });
  readLines("the catalogue", text, style.comment, (entry, line) => {
    if (isThreeNumbers(entry)) {
      const message = "this is a job's header; a catalogue of its own has entries only, and no bed";
      throw new InputError(message, { line, column: 1 });
    }
    if (entry.trim() !== "") reader.addLine(entry, line);
  });
  return { catalogue: reader.entries, warnings };
}
