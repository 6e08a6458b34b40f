import fc from "fast-check";
import { readFileSync } from "node:fs";
import { InputError, formatInvoice, tidy, type Entry, type TidyOptions } from "../src/index.ts";
import { breaksRules, findItems, flip, paintOver, type Bed } from "./plain-garden.ts";

export const example = (name: string) =>
  readFileSync(new URL(`../../../examples/${name}`, import.meta.url), "utf8");

export const text = (lines: readonly string[]) => lines.map((line) => `${line}\n`).join("");

export function jobText(bed: Bed, entries: readonly (Entry | string)[] = []) {
  const format = (entry: Entry | string) =>
    typeof entry === "string"
      ? entry
      : `${entry.width} ${entry.height} ${entry.picture} ${entry.name} ${entry.fee}`;
  return text([`${bed[0]?.length ?? 0} ${bed.length} ${entries.length}`, ...entries.map(format), ...bed]);
}

/** The rows with a frame of soil. */
export function framed(...rows: string[]) {
  const soil = ".".repeat((rows[0]?.length ?? 0) + 2);
  return [soil, ...rows.map((row) => `.${row}.`), soil];
}

export function tidied(job: string | Uint8Array, options?: TidyOptions) {
  const { after, invoice } = tidy(job, options);
  return text(after) + formatInvoice(invoice);
}

export function describeError(error: unknown) {
  if (!(error instanceof InputError)) throw error;
  return `${error.line ?? "-"}:${error.column ?? "-"}: ${error.message}`;
}

/** The result of `work`, or its input error as LINE:COLUMN: MESSAGE. */
export function outcome<Result>(work: () => Result): Result | string {
  try {
    return work();
  } catch (error) {
    return describeError(error);
  }
}

/** Cuts bytes into pieces of the given sizes, over and over, in one buffer that is reused as a reader's would be. */
export function* inChunks(whole: string, sizes: readonly number[]) {
  const bytes = new TextEncoder().encode(whole);
  const buffer = new Uint8Array(Math.max(...sizes));
  for (let at = 0, turn = 0; at < bytes.length; turn++) {
    const piece = bytes.subarray(at, (at += sizes[turn % sizes.length] ?? 1));
    buffer.fill(0).set(piece);
    yield buffer.subarray(0, piece.length);
  }
}

export const chunkSizes = fc.array(fc.integer({ min: 1, max: 200 }), { minLength: 1, maxLength: 5 });

const coordinate = fc.noBias(fc.nat(9999));
const STEPS = [
  [0, 1],
  [1, 0],
  [1, 1],
  [1, -1],
  [0, -1],
  [-1, 1],
  [-1, 0],
] as const;

/** Strokes of a few glyphs, so that shapes repeat, and some long enough to cross a vector or outgrow the ring. */
export const strokes = fc.array(
  fc.record({
    y: coordinate,
    x: coordinate,
    glyph: fc.constantFrom("#", "/", "\\", "(", "."),
    legs: fc.array(fc.tuple(fc.constantFrom(...STEPS), fc.constantFrom(1, 1, 1, 1, 2, 2, 5, 18)), {
      maxLength: 3,
    }),
  }),
  { maxLength: 40, size: "max" },
);

export function scribble(
  bed: Bed,
  drawn: typeof strokes extends fc.Arbitrary<infer Value> ? Value : never,
): string[] {
  const grid = bed.map((row) => row.split(""));
  for (const stroke of drawn) {
    let [y, x] = [stroke.y % bed.length, stroke.x % (bed[0]?.length ?? 1)];
    const mark = () => grid[y]?.[x] && grid[y]?.splice(x, 1, stroke.glyph);
    mark();
    for (const [[dy, dx], length] of stroke.legs) {
      for (let step = 0; step < length; step++) {
        [y, x] = [y + dy, x + dx];
        mark();
      }
    }
  }
  return grid.map((row) => row.join(""));
}

/** Mostly against the rules. With their frames, the widths fall on each side of the kernel's strides. */
export const anyBed = fc
  .tuple(
    fc.constantFrom(1, 5, 14, 15, 30, 61, 62, 63, 126),
    fc.integer({ min: 1, max: 24 }),
    strokes,
    fc.nat(4),
  )
  .map(([width, height, drawn, frame]) => {
    const rows = scribble(Array<string>(height).fill(".".repeat(width)), drawn);
    return frame > 0 ? framed(...rows) : rows;
  });

const validBed = anyBed.map((bed) => {
  const offenders = findItems(bed).filter((item) => breaksRules(bed, item));
  return paintOver(
    bed,
    offenders.flatMap((item) => item.cells),
    ".",
  );
});

/** A valid bed, with a catalogue of its own shapes, of their mirror images and of another bed's shapes. */
export const validJob = fc
  .tuple(
    validBed,
    validBed,
    fc.array(fc.tuple(coordinate, fc.bigInt(0n, 10n ** 20n)), { maxLength: 12, size: "max" }),
  )
  .map(([bed, other, picks]) => {
    const shapes = [...findItems(bed), ...findItems(bed).map(flip), ...findItems(other)];
    const catalogue = picks.flatMap(([pick, fee], index): Entry[] => {
      const shape = shapes[pick % shapes.length];
      return shape
        ? [{ width: shape.width, height: shape.height, picture: shape.picture, name: `kind_${index}`, fee }]
        : [];
    });
    return { bed, catalogue, job: jobText(bed, catalogue) };
  });

/** An example with a few stretches replaced. */
export const mutatedJob = fc
  .tuple(
    fc.constantFrom("garden-1.in", "garden-2.in", "garden-1.out").map(example),
    fc.array(
      fc.tuple(
        coordinate,
        fc.nat(3),
        fc.oneof(
          fc.constantFrom("", "\n", "\r", " ", "#", ".", "9", "é", "\ufeff"),
          fc.string({ unit: "binary", maxLength: 2 }),
        ),
      ),
      { maxLength: 3 },
    ),
  )
  .map(([job, edits]) =>
    edits.reduce(
      (old, [at, cut, put]) => old.slice(0, at % old.length) + put + old.slice((at % old.length) + cut),
      job,
    ),
  );
