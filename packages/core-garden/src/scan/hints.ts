// Finds near misses: wanted items that are almost the picture of an entry that matched nothing.
import { quoted, type InputWarning } from "@reckoner/text-io";
import { MIRRORED, turner } from "../base/orientation.ts";
import type { ListedEntry } from "../format/catalogue.ts";
import { WANTED } from "./kernel.ts";
import { inReadingOrder, keyOf, type Picture, type Rectangle, type Shape } from "../base/picture.ts";

/** An entry matched nothing, yet the bed holds something like it. `line` is the entry's. */
export interface Hint extends InputWarning {
  /** The entry's index in the catalogue. */
  readonly kind: number;
  readonly difference: "mirrored" | "one cell";
  /** The first item that is like it. */
  readonly item: Rectangle;
}

/** Bounds the work for one entry, where thousands of shapes begin or end as it does. */
const MAX_CANDIDATES = 256;

function glyphsOf({ picture }: Picture, soil: string): string {
  return picture.replaceAll(soil, "");
}

/**
 * Changing, adding or removing one of `count` glyphs leaves their first half or their last half as it was.
 * So a picture with `count` glyphs shares one of these keys with each picture that is one cell from it.
 */
function halves(glyphs: string, count: number): string[] {
  const half = count >> 1;
  return [`${count}<${glyphs.slice(0, half)}`, `${count}>${glyphs.slice(glyphs.length - half)}`];
}

function cellAt({ width, height, picture }: Picture, x: number, y: number, soil: string): string {
  return x >= 0 && x < width && y >= 0 && y < height ? picture.charAt(y * width + x) : soil;
}

/** Whether `b`, laid on `a` with its corner at (dx, dy), differs from it in one cell at most. */
function almostCovers(a: Picture, b: Picture, dx: number, dy: number, soil: string): boolean {
  let differences = 0;
  for (let y = Math.min(0, dy); y < Math.max(a.height, b.height + dy); y++) {
    for (let x = Math.min(0, dx); x < Math.max(a.width, b.width + dx); x++) {
      if (cellAt(a, x, y, soil) !== cellAt(b, x - dx, y - dy, soil) && ++differences > 1) return false;
    }
  }
  return true;
}

/** A cell added or removed may move a side of the rectangle, so each pair of corners is tried. */
function isOneCellFrom(a: Picture, b: Picture, soil: string): boolean {
  const [wider, taller] = [a.width - b.width, a.height - b.height];
  if (Math.abs(wider) > 1 || Math.abs(taller) > 1) return false;
  return [0, wider].some((dx) => [0, taller].some((dy) => almostCovers(a, b, dx, dy, soil)));
}

/** For each entry, the first of `shapes` that is one cell from it, preferring one with as many glyphs. */
function oneCellFinder(shapes: readonly Shape[], soil: string): (entry: Picture) => Shape | undefined {
  const index = new Map<string, Shape[]>();
  for (const surplus of [0, 1, -1]) {
    for (const shape of shapes) {
      const glyphs = glyphsOf(shape, soil);
      for (const half of halves(glyphs, glyphs.length - surplus)) {
        const key = `${surplus} ${half}`;
        const alike = index.get(key);
        if (!alike) index.set(key, [shape]);
        else if (alike.length < MAX_CANDIDATES) alike.push(shape);
      }
    }
  }
  return (entry) => {
    const glyphs = glyphsOf(entry, soil);
    const firstWith = (surplus: number): Shape | undefined =>
      halves(glyphs, glyphs.length)
        .flatMap(
          (half) => index.get(`${surplus} ${half}`)?.find((shape) => isOneCellFrom(entry, shape, soil)) ?? [],
        )
        .sort(inReadingOrder)[0];
    return firstWith(0) ?? firstWith(1) ?? firstWith(-1);
  };
}

export function findHints(catalogue: readonly ListedEntry[], seen: readonly Shape[], soil: string): Hint[] {
  const taken = seen.filter(({ kind }) => kind !== WANTED);
  const matchedKinds = new Set(taken.map(({ kind }) => kind));
  if (matchedKinds.size === catalogue.length) return [];
  // An entry that repeats a picture matches nothing because another takes the items.
  const settled = new Set(catalogue.filter((_, kind) => matchedKinds.has(kind)).map(keyOf));
  const wanted = seen.filter(({ kind }) => kind === WANTED).sort(inReadingOrder);
  const byPicture = new Map(wanted.map((shape) => [keyOf(shape), shape]));
  const oneCellFrom = oneCellFinder(wanted, soil);
  const mirrored = turner(MIRRORED, soil);

  return catalogue.flatMap((entry, kind): Hint[] => {
    if (settled.has(keyOf(entry))) return [];
    settled.add(keyOf(entry));
    const mirrorImage = byPicture.get(keyOf(mirrored(entry)));
    const like = mirrorImage ?? oneCellFrom(entry);
    if (!like) return [];
    const { row, column, width, height, picture } = like;
    const relation = mirrorImage ? "is its mirror image" : "differs from it by one cell";
    const message = `${quoted(entry.name)} matched nothing, but ${quoted(picture)} at row ${row}, column ${column} ${relation}`;
    const difference = mirrorImage ? "mirrored" : "one cell";
    return [{ message, line: entry.line, kind, difference, item: { row, column, width, height } }];
  });
}
