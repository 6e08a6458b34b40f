// A hash table of shapes. The picture to look up is first put in `probe`, its rows run together.
import { Block, newTable } from "./block";
import { LANES } from "./cells";

/** Followed in memory by its picture. src/kernel.ts reads these fields by position. */
@unmanaged
export class Shape {
  count: f64;
  /** Where it was first seen. */
  left: i32;
  top: i32;
  width: i32;
  height: i32;
  kind: i32;
  hash: u32;
  nextInBucket: usize;
}

export const probe = new Block();
export let shapeCount = 0;
export let shapeCells = 0;
const shapes = new Block();
let bucketCount = 1024;
let buckets = newTable(bucketCount);

export function shapeAt(index: i32): Shape {
  return load<Shape>(shapes.start + index * sizeof<usize>());
}

export function pictureOf(shape: Shape): usize {
  return changetype<usize>(shape) + offsetof<Shape>();
}

function bucketOf(hash: u32): usize {
  return buckets + (hash & (bucketCount - 1)) * sizeof<usize>();
}

function mix(hash: u64, word: u64): u64 {
  // 2^64 over the golden ratio. The shift brings the well-stirred high bits back down.
  const product = (hash ^ word) * (((0x9e3779b9 as u64) << 32) | 0x7f4a7c15);
  return product ^ (product >> 32);
}

/** Pads the probe with zeros, so that it can be read in whole vectors, and hashes it. */
function hashProbe(width: i32, cells: i32): u32 {
  const picture = probe.start;
  v128.store(picture + cells, i8x16.splat(0));
  let hash = (width as u64) << 32;
  for (let at = 0; at < cells; at += LANES) {
    hash = mix(mix(hash, load<u64>(picture + at)), load<u64>(picture + at, 8));
  }
  return mix(hash, 0) as u32;
}

function equalsProbe(picture: usize, cells: i32): bool {
  let differences = i8x16.splat(0);
  for (let at = 0; at < cells; at += LANES) {
    differences = v128.or(differences, v128.xor(v128.load(picture + at), v128.load(probe.start + at)));
  }
  return !v128.any_true(differences);
}

export function findShape(width: i32, height: i32): Shape | null {
  const hash = hashProbe(width, width * height);
  for (let next = load<usize>(bucketOf(hash)); next;) {
    const shape = changetype<Shape>(next);
    next = shape.nextInBucket;
    if (shape.hash !== hash || shape.width !== width || shape.height !== height) continue;
    if (equalsProbe(pictureOf(shape), width * height)) return shape;
  }
  return null;
}

function putInBucket(shape: Shape): void {
  shape.nextInBucket = load<usize>(bucketOf(shape.hash));
  store<Shape>(bucketOf(shape.hash), shape);
}

export function addShape(width: i32, height: i32, kind: i32): Shape {
  if (4 * shapeCount >= bucketCount) {
    bucketCount *= 2;
    buckets = newTable(bucketCount);
    for (let index = 0; index < shapeCount; index++) putInBucket(shapeAt(index));
  }
  const cells = width * height;
  const shape = changetype<Shape>(heap.alloc(offsetof<Shape>() + cells + LANES));
  shape.count = 0;
  shape.width = width;
  shape.height = height;
  shape.kind = kind;
  shape.hash = hashProbe(width, cells);
  shapeCells += cells;
  memory.copy(pictureOf(shape), probe.start, cells + LANES);
  const offset = shapeCount++ * sizeof<usize>();
  store<Shape>(shapes.reserve(offset + sizeof<usize>()) + offset, shape);
  putInBucket(shape);
  return shape;
}
