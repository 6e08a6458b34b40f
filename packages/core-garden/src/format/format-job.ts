// Writes a job as text.
import { checkOptions, decodeText, type LineHandler } from "@reckoner/text-io";
import { checkDigits, fieldsOf } from "../base/arguments.ts";
import type { Source } from "../base/chunks.ts";
import { GRID_OPTIONS, styleOf, type GridOptions } from "../base/grid-style.ts";
import { checkEntries } from "./catalogue-file.ts";
import type { Entry } from "./catalogue.ts";
import { parseHeader } from "./header.ts";
import { JobReader } from "./job.ts";

/** A job's text up to its bed: the header and the catalogue. An entry that `tidy` would refuse is an error here. */
export function formatJobHead(
  job: {
    readonly width: number;
    readonly height: number;
    readonly catalogue: readonly Entry[];
  },
  options: GridOptions = {},
): string {
  checkOptions("the options", options, GRID_OPTIONS);
  for (const side of ["width", "height"]) checkDigits(`the job's ${side}`, fieldsOf("the job", job)[side]);
  const style = styleOf(options);
  const { lines } = checkEntries(job.catalogue, style, 2);
  const header = `${job.width} ${job.height} ${lines.length}`;
  parseHeader(header, 1, style);
  return `${header}\n${lines.join("")}`;
}

/** The text of a job, or of a bare bed, as a job with this catalogue. The bed's items are not looked at. */
export function withCatalogue(job: Source, catalogue: readonly Entry[], options: GridOptions = {}): string {
  checkOptions("the options", options, GRID_OPTIONS);
  const lines: string[] = [];
  const onComment: LineHandler = (bytes, start, end, line) =>
    void lines.push(`${decodeText(bytes.subarray(start, end), { line })}\n`);
  const reader = new JobReader({ style: styleOf(options), allowBare: true, onComment }, ({ placeOf }) => {
    let rows = 0;
    return { addRow: (row) => lines.push(`${decodeText(row, { line: placeOf(++rows, 1).line })}\n`) };
  });
  return formatJobHead({ ...reader.read("the job", job).job, catalogue }, options) + lines.join("");
}
