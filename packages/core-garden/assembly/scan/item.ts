// The record of an item or a fault, and the list of those that the newest row brought.
import { Block } from "./block";
import { Run } from "./outliner";

/** The kind of an item that no entry matches. */
export const WANTED = -1;

/** src/scan/kernel.ts reads these fields by position. */
@unmanaged
export class Item {
  left: i32;
  top: i32;
  width: i32;
  height: i32;
  kind: i32;
  /** Its index in the table of shapes, if it is there. */
  shape: i32;
  /** What an audit found had become of it. */
  fate: i32;
  /** The column where one of its runs starts, in its last row. */
  seed: i32;
}

const found = new Block();

export function reserveItems(count: i32): void {
  found.reserve(count * offsetof<Item>());
}

export function itemAt(index: i32): Item {
  return changetype<Item>(found.start + index * offsetof<Item>());
}

export function copyItem(to: Item, from: Item): void {
  v128.store(changetype<usize>(to), v128.load(changetype<usize>(from)));
  v128.store(changetype<usize>(to), v128.load(changetype<usize>(from), 16), 16);
}

/** Describes a group that ended above row `bottom`. */
export function outline(item: Item, group: Run, bottom: i32): void {
  item.left = group.left;
  item.top = group.top;
  item.width = ~group.notRight - group.left;
  item.height = bottom - group.top;
  item.kind = WANTED;
  item.seed = group.start;
}
