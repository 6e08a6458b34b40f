// Pictures, places and shapes: the words that the other layers share.

/** An item's looks. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  /** The rows run together. */
  readonly picture: string;
}

/** A cell of a bed. Rows and columns count from 1. */
export interface Position {
  readonly row: number;
  readonly column: number;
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
  /** How many of its cells are not soil. */
  readonly cells: number;
  /** With the option `positions`: the top left corner of each item's rectangle, in reading order. */
  readonly positions?: readonly Position[];
}

export function inReadingOrder(a: Position, b: Position): number {
  return a.row - b.row || a.column - b.column;
}

/** Equal for equal pictures only. */
export function keyOf({ width, picture }: Picture): string {
  return `${width} ${picture}`;
}

function rowsOf({ width, height, picture }: Picture): string[] {
  return Array.from({ length: height }, (_, y) => picture.slice(y * width, (y + 1) * width));
}

/** The picture without its sides of soil alone. It must hold a glyph. */
export function trimmed(whole: Picture, soil: string): Picture {
  const bare = soil.repeat(whole.width);
  const rows = rowsOf(whole);
  const top = rows.findIndex((row) => row !== bare);
  const bottom = rows.findLastIndex((row) => row !== bare) + 1;
  let left = whole.width;
  let right = 0;
  for (const row of rows) {
    for (let x = 0; x < left; x++) if (row[x] !== soil) left = x;
    for (let x = whole.width; x > right; x--) if (row[x - 1] !== soil) right = x;
  }
  const picture = rows
    .slice(top, bottom)
    .map((row) => row.slice(left, right))
    .join("");
  return { width: right - left, height: bottom - top, picture };
}

/** The index of the first cell that is not soil, or -1. */
export function findGlyph(cells: Uint8Array, soil: string): number {
  const soilByte = soil.charCodeAt(0);
  for (let at = 0; at < cells.length; at++) if (cells[at] !== soilByte) return at;
  return -1;
}

/** Turns to soil the glyph at `seed` and all that are joined to it. Returns the index of the first of them. */
export function eraseGroup(cells: Uint8Array, width: number, seed: number, soil: string): number {
  const soilByte = soil.charCodeAt(0);
  const isGlyph = (at: number): boolean => (cells[at] ?? soilByte) !== soilByte;
  let first = seed;
  cells[seed] = soilByte;
  // A wave at a time: a stack would come to hold most of a solid item.
  for (let wave = [seed]; wave.length > 0;) {
    const next: number[] = [];
    for (const at of wave) {
      first = Math.min(first, at);
      const x = at % width;
      for (let dx = x > 0 ? -1 : 0; dx <= (x < width - 1 ? 1 : 0); dx++) {
        for (let neighbour = at + dx - width; neighbour <= at + dx + width; neighbour += width) {
          if (!isGlyph(neighbour)) continue;
          cells[neighbour] = soilByte;
          next.push(neighbour);
        }
      }
    }
    wave = next;
  }
  return first;
}
