// The scanner's plain twin: flood fill over the whole bed, written straight from the rules.
import type { Entry, Picture, Rectangle, TurnOptions } from "../src/index.ts";

export type Bed = readonly string[];
type Cell = readonly [y: number, x: number];

export interface PlainItem extends Rectangle, Picture {
  /** From 0, in reading order. */
  readonly cells: readonly Cell[];
}

const at = (bed: Bed, [y, x]: Cell) => bed[y]?.[x] ?? ".";
const range = (from: number, count: number) => Array.from({ length: count }, (_, index) => from + index);
const cellsIn = (top: number, left: number, height: number, width: number) =>
  range(top, height).flatMap((y) => range(left, width).map((x): Cell => [y, x]));

export const rectangleOf = ({ row, column, width, height }: Rectangle) => ({ row, column, width, height });
export const byPlace = (a: Rectangle, b: Rectangle) =>
  a.row - b.row || a.column - b.column || a.height - b.height || a.width - b.width;

export function findItems(bed: Bed): PlainItem[] {
  const seen = new Set<string>();
  const isNew = (cell: Cell) => at(bed, cell) !== "." && !seen.has(cell.join()) && seen.add(cell.join());
  const items: PlainItem[] = [];
  for (const seed of cellsIn(0, 0, bed.length, bed[0]?.length ?? 0)) {
    if (!isNew(seed)) continue;
    const cells = [seed];
    for (const [y, x] of cells) cells.push(...cellsIn(y - 1, x - 1, 3, 3).filter(isNew));
    const [ys, xs] = [cells.map(([y]) => y), cells.map(([, x]) => x)];
    const [top, left] = [Math.min(...ys), Math.min(...xs)];
    const [height, width] = [Math.max(...ys) - top + 1, Math.max(...xs) - left + 1];
    const drawn = Array<string>(width * height).fill(".");
    for (const [y, x] of cells) drawn[(y - top) * width + x - left] = at(bed, [y, x]);
    const picture = drawn.join("");
    cells.sort((a, b) => a[0] - b[0] || a[1] - b[1]);
    items.push({ row: top + 1, column: left + 1, width, height, picture, cells });
  }
  return items.sort(byPlace);
}

export function isOnEdge(bed: Bed, { row, column, width, height }: Rectangle) {
  return row === 1 || column === 1 || row + height > bed.length || column + width > (bed[0]?.length ?? 0);
}

/** The cells of other items in this one's rectangle or frame. */
export function intruders(bed: Bed, item: PlainItem) {
  const own = new Set(item.cells.map(String));
  const framed = cellsIn(item.row - 2, item.column - 2, item.height + 2, item.width + 2);
  return framed.filter((cell) => at(bed, cell) !== "." && !own.has(String(cell)));
}

export const breaksRules = (bed: Bed, item: PlainItem) =>
  isOnEdge(bed, item) || intruders(bed, item).length > 0;

export function paintOver(bed: Bed, cells: readonly Cell[], glyph: string): string[] {
  const painted = new Set(cells.map(String));
  return bed.map((row, y) => row.replace(/./g, (old, x: number) => (painted.has(`${y},${x}`) ? glyph : old)));
}

export function flip({ width, height, picture }: Picture): Picture {
  const flipped = cellsIn(0, 0, height, width).map(([y, x]) => picture.charAt(y * width + width - 1 - x));
  return {
    width,
    height,
    picture: flipped.map((c) => "/\\)(][}{><"["\\/()[]{}<>".indexOf(c)] ?? c).join(""),
  };
}

/** A quarter turn clockwise. */
function turn({ width, height, picture }: Picture): Picture {
  const turned = cellsIn(0, 0, width, height).map(([y, x]) => picture.charAt((height - 1 - x) * width + y));
  return {
    width: height,
    height: width,
    picture: turned.map((c) => "|-/\\"["-|\\/".indexOf(c)] ?? c).join(""),
  };
}

/** The picture in each orientation, upright first. */
export function turnsOf(upright: Picture, { mirror, rotate }: TurnOptions) {
  return (mirror ? [upright, flip(upright)] : [upright]).flatMap((first, side) =>
    (rotate ? [first, turn(first), turn(turn(first)), turn(turn(turn(first)))] : [first]).map(
      ({ width, height, picture }, quarters) => ({
        width,
        height,
        picture,
        rotation: 90 * quarters,
        mirrored: side > 0,
      }),
    ),
  );
}

export const isSame = (a: Picture | undefined, b: Picture) => a?.width === b.width && a.picture === b.picture;

export function kindOf(item: Picture, catalogue: readonly Entry[], turns: TurnOptions = {}) {
  const turned = catalogue.map((entry) =>
    entry.picture.length === item.picture.length ? turnsOf(entry, turns) : [],
  );
  const kinds = range(0, 8).map((index) => turned.findIndex((pictures) => isSame(pictures[index], item)));
  return kinds.find((kind) => kind >= 0) ?? -1;
}

/** Tries each distinct turn of the pattern at each place. A question mark is a wildcard. */
export function plainFind(pattern: Bed, grid: Bed, turns: TurnOptions) {
  const upright = { width: pattern[0]?.length ?? 0, height: pattern.length, picture: pattern.join("") };
  const distinct = turnsOf(upright, turns).filter(
    (a, index, all) => all.findIndex((b) => isSame(a, b)) === index,
  );
  const gridWidth = Math.max(...grid.map((row) => row.length));
  return cellsIn(0, 0, grid.length, gridWidth).flatMap(([top, left]) =>
    distinct.flatMap(({ picture, ...rest }) => {
      const { width, height } = rest;
      const agrees = (cell: Cell, index: number) => ["?", at(grid, cell)].includes(picture.charAt(index));
      const fits = top + height <= grid.length && left + width <= gridWidth;
      return fits && cellsIn(top, left, height, width).every(agrees)
        ? { row: top + 1, column: left + 1, ...rest }
        : [];
    }),
  );
}

function bill(removed: readonly PlainItem[], catalogue: readonly Entry[], turns: TurnOptions) {
  const lines = catalogue.map(({ name, fee }, kind) => {
    const count = removed.filter((item) => kindOf(item, catalogue, turns) === kind).length;
    return { name, count, fee, cost: fee * BigInt(count) };
  });
  return { lines, total: lines.reduce((sum, line) => sum + line.cost, 0n) };
}

export function plainTidy(bed: Bed, catalogue: readonly Entry[], turns: TurnOptions) {
  const unwanted = findItems(bed).filter((item) => kindOf(item, catalogue, turns) >= 0);
  const cells = unwanted.flatMap((item) => item.cells);
  return { after: paintOver(bed, cells, "."), invoice: bill(unwanted, catalogue, turns) };
}

export function plainAudit(bed: Bed, catalogue: readonly Entry[], after: Bed, turns: TurnOptions) {
  const isGone = (item: PlainItem) => item.cells.every((cell) => at(after, cell) === ".");
  const isIntact = (item: PlainItem) => item.cells.every((cell) => at(after, cell) === at(bed, cell));
  const stateOf = (item: PlainItem) => {
    if (isGone(item)) return "removed";
    if (isIntact(item)) return "untouched";
    return item.cells.some((cell) => at(after, cell) === ".") ? "partly removed" : "changed";
  };
  const items = findItems(bed).map((item) => ({ ...item, kind: kindOf(item, catalogue, turns) }));
  const oldCells = items.flatMap((item) => item.cells);
  return {
    missed: items
      .filter((item) => item.kind >= 0 && !isGone(item))
      .map((item) => ({
        type: "missed",
        ...rectangleOf(item),
        kind: item.kind,
        name: catalogue[item.kind]?.name,
        state: stateOf(item),
      })),
    damaged: items
      .filter((item) => item.kind < 0 && !isIntact(item))
      .map((item) => ({ type: "damaged", ...rectangleOf(item), state: stateOf(item) })),
    added: findItems(paintOver(after, oldCells, ".")).map((item) => ({
      type: "added",
      ...rectangleOf(item),
    })),
    invoice: bill(items.filter(isGone), catalogue, turns),
  };
}

/** Whether some shift of one picture over the other leaves exactly one cell different. */
export function differByOneCell(a: Picture, b: Picture) {
  const glyphs = ({ width, picture }: Picture, dy: number, dx: number) =>
    new Map(
      Array.from(picture.matchAll(/[^.]/g), (m) => [
        `${Math.floor(m.index / width) + dy},${(m.index % width) + dx}`,
        m[0],
      ]),
    );
  return cellsIn(-2, -2, 5, 5).some(([dy, dx]) => {
    const [first, second] = [glyphs(a, 0, 0), glyphs(b, dy, dx)];
    return (
      [...new Set([...first.keys(), ...second.keys()])].filter((key) => first.get(key) !== second.get(key))
        .length === 1
    );
  });
}
