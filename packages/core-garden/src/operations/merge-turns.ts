// Counts shapes that are turns or mirror images of each other as one. The scan counts exact pictures, so this is done
// once for each shape, and not for each item.
import { orientationsOf, turner, type TurnOptions } from "../base/orientation.ts";
import { inReadingOrder, keyOf, type Shape } from "../base/picture.ts";

/** Equal for shapes that may be turns of each other. */
function sizeOf({ width, height, cells }: Shape): string {
  return `${Math.min(width, height)} ${Math.max(width, height)} ${cells}`;
}

function merged(first: Shape, others: readonly Shape[]): Shape {
  if (others.length === 0) return first;
  const count = others.reduce((sum, other) => sum + other.count, first.count);
  if (!first.positions) return { ...first, count };
  const positions = first.positions.concat(...others.map((other) => other.positions ?? []));
  return { ...first, count, positions: positions.sort(inReadingOrder) };
}

/** Each merged shape is drawn as its first item lies. */
export function mergeTurns(shapes: Shape[], options: TurnOptions, soil: string): Shape[] {
  const turns = orientationsOf(options)
    .slice(1)
    .map((orientation) => turner(orientation, soil));
  if (turns.length === 0) return shapes;
  const sizeCounts = new Map<string, number>();
  for (const size of shapes.map(sizeOf)) sizeCounts.set(size, (sizeCounts.get(size) ?? 0) + 1);
  const unmerged = new Map(shapes.map((shape) => [keyOf(shape), shape]));
  const take = (key: string): Shape[] => {
    const shape = unmerged.get(key);
    unmerged.delete(key);
    return shape ? [shape] : [];
  };
  return shapes.sort(inReadingOrder).flatMap((shape) => {
    if (!unmerged.delete(keyOf(shape))) return [];
    const isAlone = sizeCounts.get(sizeOf(shape)) === 1;
    return merged(shape, isAlone ? [] : turns.flatMap((turn) => take(keyOf(turn(shape)))));
  });
}
