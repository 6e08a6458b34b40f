// A cache for the small items of a bed that keeps the rules. A tile is an item's rectangle and frame, in 8 by 8 cells.
// One that equals an earlier tile has the same shape and is as free of crowding, so it needs no check or look-up.
import { newTable } from "./block";
import { LANES } from "./cells";
import { Item } from "./item";
import { Shape, mix } from "./shapes";
import { ROW_GAP, rowAt, widest, y } from "./window";

const SIDE = 8;
const TILE_BYTES = SIDE * SIDE;
const FRAME = 2;
const SLOT_COUNT = 1 << 14;
/** A prime with well-mixed bits, from xxHash. */
const HASH_FACTOR = 0x85ebca77;

/** Each vector is two rows. The item lies at the bottom left, and cells outside its frame are zero. */
@unmanaged
export class Tile {
  first: v128;
  second: v128;
  third: v128;
  fourth: v128;
  /** Null until the item has been checked and looked up. */
  shape: Shape | null;
}

/** Tiles are made as slots are first used, so that they lie close together. */
const slots = newTable(SLOT_COUNT);
/** A tile of zeros, then a tile of ones. Read from some rows in, it is the mask for that many rows at the bottom. */
const ROW_MASKS = memory.data(2 * TILE_BYTES, LANES);
memory.fill(ROW_MASKS + TILE_BYTES, 0xff, TILE_BYTES);

export function fitsTile(item: Item): bool {
  return max(item.width, item.height) <= SIDE - FRAME;
}

function twoRows(at: usize, stride: i32, columnMask: v128, rowMask: usize): v128 {
  const cells = v128.load64_lane(at + stride, v128.load64_zero(at), 1);
  return v128.and(v128.and(cells, columnMask), v128.load(rowMask));
}

function stir(hash: v128, rows: v128): v128 {
  return i32x4.add(i32x4.mul(hash, i32x4.splat(HASH_FACTOR)), rows);
}

/** Fresh memory is zero, which equals no item's tile. */
function tileIn(slot: usize): Tile {
  if (load<usize>(slot) === 0) store<usize>(slot, heap.alloc(offsetof<Tile>()));
  return load<Tile>(slot);
}

/** The tile of an item that `fitsTile`. A new one takes the place of whichever had its slot. */
export function tileOf(item: Item): Tile {
  const stride = widest + ROW_GAP;
  const top = rowAt(y) + item.left - 1 - (SIDE - 1) * stride;
  const columnMask = i64x2.splat(u64.MAX_VALUE >> (8 * (SIDE - FRAME - item.width)));
  const rowMask = ROW_MASKS + SIDE * (item.height + FRAME);
  const first = twoRows(top, stride, columnMask, rowMask);
  const second = twoRows(top + 2 * stride, stride, columnMask, rowMask + LANES);
  const third = twoRows(top + 4 * stride, stride, columnMask, rowMask + 2 * LANES);
  const fourth = twoRows(top + 6 * stride, stride, columnMask, rowMask + 3 * LANES);

  const stirred = stir(stir(stir(first, second), third), fourth);
  const hash = mix(mix(0, i64x2.extract_lane(stirred, 0)), i64x2.extract_lane(stirred, 1)) as u32;
  const tile = tileIn(slots + (hash & (SLOT_COUNT - 1)) * sizeof<usize>());
  const upper = v128.or(v128.xor(tile.first, first), v128.xor(tile.second, second));
  const lower = v128.or(v128.xor(tile.third, third), v128.xor(tile.fourth, fourth));
  if (v128.any_true(v128.or(upper, lower))) {
    tile.first = first;
    tile.second = second;
    tile.third = third;
    tile.fourth = fourth;
    tile.shape = null;
  }
  return tile;
}
