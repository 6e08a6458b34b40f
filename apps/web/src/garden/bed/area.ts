// Rectangles of a bed: which items reach into one, and which cells it holds.
import type { Items, Rectangle } from "@reckoner/core-garden";

export interface Item extends Rectangle {
  readonly index: number;
  readonly kind: number;
}

export function itemAt({ row, column, width, height, kind }: Items, index: number): Item {
  return {
    index,
    row: row[index] ?? 0,
    column: column[index] ?? 0,
    width: width[index] ?? 0,
    height: height[index] ?? 0,
    kind: kind[index] ?? -1,
  };
}

/** The items that reach into `area`. This runs during scrolling, so it makes no object for any other. */
export function itemsIn(items: Items, area: Rectangle): Item[] {
  const found: Item[] = [];
  for (let index = 0; index < items.length; index++) {
    const row = items.row[index] ?? 0;
    if (row >= area.row + area.height || row + (items.height[index] ?? 0) <= area.row) continue;
    const column = items.column[index] ?? 0;
    if (column >= area.column + area.width || column + (items.width[index] ?? 0) <= area.column) continue;
    found.push(itemAt(items, index));
  }
  return found;
}

export function packRectangles<Part extends Rectangle>(
  parts: readonly Part[],
  kindOf: (part: Part) => number,
): Items {
  return {
    length: parts.length,
    row: Int32Array.from(parts, ({ row }) => row),
    column: Int32Array.from(parts, ({ column }) => column),
    width: Int32Array.from(parts, ({ width }) => width),
    height: Int32Array.from(parts, ({ height }) => height),
    kind: Int32Array.from(parts, kindOf),
  };
}

const widths = new WeakMap<readonly string[], number>();

/** This is asked at each scroll, so a bed is measured once. */
export function sizeOf(rows: readonly string[]): Pick<Rectangle, "width" | "height"> {
  const width = widths.get(rows) ?? rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  widths.set(rows, width);
  return { width, height: rows.length };
}

/** Short rows are padded with soil. */
export function cut(
  rows: readonly string[],
  { row, column, width, height }: Rectangle,
  soil: string,
): string[] {
  return rows
    .slice(row - 1, row - 1 + height)
    .map((cells) => cells.slice(column - 1, column - 1 + width).padEnd(width, soil));
}

export function placeOf({ row, column }: Rectangle): string {
  return `row ${row}, column ${column}`;
}
