export const SOIL = ".";
export const SOIL_BYTE = 0x2e;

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
  let [left, right, top, bottom] = [whole.width, 0, whole.height, 0];
  for (let at = 0; at < whole.picture.length; at++) {
    if (whole.picture[at] === SOIL) continue;
    left = Math.min(left, at % whole.width);
    right = Math.max(right, (at % whole.width) + 1);
    bottom = Math.floor(at / whole.width) + 1;
    top = Math.min(top, bottom - 1);
  }
  const [width, height] = [right - left, bottom - top];
  if (width === whole.width && height === whole.height) return whole;
  const rows = rowsOf(whole).slice(top, bottom);
  return { width, height, picture: rows.map((row) => row.slice(left, right)).join("") };
}

const MIRROR_IMAGES = new Map(
  ["\\/", "()", "[]", "{}", "<>"].flatMap((pair) => [
    [pair.charAt(0), pair.charAt(1)],
    [pair.charAt(1), pair.charAt(0)],
  ]),
);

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
  return cells.findIndex((cell) => cell !== SOIL_BYTE);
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
