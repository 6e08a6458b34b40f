export const SOIL = ".";
export const SOIL_BYTE = 0x2e;
const GLYPH = /[^.]/;

/** An item's looks. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  /** The rows run together. */
  readonly picture: string;
}

/** A part of a bed. Its rows and columns count from 1. */
export interface Rectangle {
  readonly row: number;
  readonly column: number;
  readonly width: number;
  readonly height: number;
}

/** A distinct picture in a bed. Its row and column are those of the first item with it. */
export interface Shape extends Picture, Rectangle {
  readonly count: number;
  /** The index of its catalogue entry, or -1 if it has none. */
  readonly kind: number;
}

export function inReadingOrder(a: Rectangle, b: Rectangle): number {
  return a.row - b.row || a.column - b.column;
}

/** Equal for equal pictures only. */
export function keyOf({ width, picture }: Picture): string {
  return `${width} ${picture}`;
}

function rowsOf({ width, height, picture }: Picture): string[] {
  return Array.from({ length: height }, (_, y) => picture.slice(y * width, (y + 1) * width));
}

/** The picture without its sides of dots alone. It must hold a glyph. */
export function trimmed(whole: Picture): Picture {
  const rows = rowsOf(whole);
  const top = rows.findIndex((row) => GLYPH.test(row));
  const bottom = rows.findLastIndex((row) => GLYPH.test(row)) + 1;
  let left = whole.width;
  let right = 0;
  for (const row of rows) {
    for (let x = 0; x < left; x++) if (row[x] !== SOIL) left = x;
    for (let x = whole.width; x > right; x--) if (row[x - 1] !== SOIL) right = x;
  }
  const picture = rows
    .slice(top, bottom)
    .map((row) => row.slice(left, right))
    .join("");
  return { width: right - left, height: bottom - top, picture };
}

const MIRROR_PAIRS = [
  ["\\", "/"],
  ["(", ")"],
  ["[", "]"],
  ["{", "}"],
  ["<", ">"],
] as const;
const MIRROR_IMAGES = new Map<string, string>([
  ...MIRROR_PAIRS,
  ...MIRROR_PAIRS.map(([left, right]) => [right, left] as const),
]);

/** The picture flipped left to right, glyphs and all. */
export function mirrored(original: Picture): Picture {
  const flip = (row: string): string =>
    Array.from(row, (glyph) => MIRROR_IMAGES.get(glyph) ?? glyph)
      .reverse()
      .join("");
  return { width: original.width, height: original.height, picture: rowsOf(original).map(flip).join("") };
}

/** The index of the first cell that is not soil, or -1. */
export function findGlyph(cells: Uint8Array): number {
  for (let at = 0; at < cells.length; at++) if (cells[at] !== SOIL_BYTE) return at;
  return -1;
}

/** Turns to soil the glyph at `seed` and all that are joined to it. Returns the index of the first of them. */
export function uproot(cells: Uint8Array, width: number, seed: number): number {
  const isGlyph = (at: number): boolean => (cells[at] ?? SOIL_BYTE) !== SOIL_BYTE;
  let first = seed;
  cells[seed] = SOIL_BYTE;
  // A wave at a time: a stack would come to hold most of a solid item.
  for (let wave = [seed]; wave.length > 0;) {
    const next: number[] = [];
    for (const at of wave) {
      first = Math.min(first, at);
      const x = at % width;
      for (let dx = x > 0 ? -1 : 0; dx <= (x < width - 1 ? 1 : 0); dx++) {
        for (let neighbour = at + dx - width; neighbour <= at + dx + width; neighbour += width) {
          if (!isGlyph(neighbour)) continue;
          cells[neighbour] = SOIL_BYTE;
          next.push(neighbour);
        }
      }
    }
    wave = next;
  }
  return first;
}
