// A hash table of shapes. A picture is put in `probe`, its rows run together, to be looked up or added.
import { Block, newTable } from "./block";
import { LANES } from "./cells";

/** Followed in memory by its picture. src/scan/kernel.ts reads these fields by position. */
@unmanaged
export class Shape {
  count: f64;
  /** Where it was first seen. */
  left: i32;
  top: i32;
  width: i32;
  height: i32;
  kind: i32;
  glyphs: i32;
  index: i32;
  hash: u32;
  nextInBucket: usize;
}

/** Pictures are read this many bytes at a time, so that for most items a loop runs once. */
const STEP = 2 * LANES;

export const probe = new Block();
export let shapeCount = 0;
export let shapeCells = 0;
/** The cells in the rectangle of the largest shape. */
export let largestShape = 0;
const shapes = new Block();
let bucketCount = 4096;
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

/** The address of the first shape that may have this hash, or 0. */
export function firstInBucket(hash: u32): usize {
  return load<usize>(bucketOf(hash));
}

export function mix(hash: u64, word: u64): u64 {
  // 2^64 over the golden ratio. The shift brings the well-stirred high bits back down.
  const product = (hash ^ word) * (((0x9e3779b9 as u64) << 32) | 0x7f4a7c15);
  return product ^ (product >> 32);
}

/** Pads the probe with zeros, so that it can be read in whole steps, and hashes it. */
export function hashProbe(width: i32, cells: i32): u32 {
  const picture = probe.start;
  v128.store(picture + cells, i8x16.splat(0));
  v128.store(picture + cells, i8x16.splat(0), LANES);
  let hash = (width as u64) << 32;
  for (let at = picture; at < picture + cells; at += STEP) {
    hash = mix(mix(hash, load<u64>(at)), load<u64>(at, 8));
    hash = mix(mix(hash, load<u64>(at, 16)), load<u64>(at, 24));
  }
  return mix(hash, 0) as u32;
}

function equalsProbe(picture: usize, cells: i32): bool {
  let differences = i8x16.splat(0);
  for (let at = 0; at < cells; at += STEP) {
    const low = v128.xor(v128.load(picture + at), v128.load(probe.start + at));
    const high = v128.xor(v128.load(picture + at, LANES), v128.load(probe.start + at, LANES));
    differences = v128.or(differences, v128.or(low, high));
  }
  return !v128.any_true(differences);
}

/** The shape in the probe, which `hashProbe` has padded. */
export function findShape(width: i32, height: i32, hash: u32): Shape | null {
  for (let next = firstInBucket(hash); next;) {
    const shape = changetype<Shape>(next);
    next = shape.nextInBucket;
    if (shape.hash !== hash || shape.width !== width || shape.height !== height) continue;
    if (equalsProbe(pictureOf(shape), width * height)) return shape;
  }
  return null;
}

function putInBucket(shape: Shape): void {
  shape.nextInBucket = firstInBucket(shape.hash);
  store<Shape>(bucketOf(shape.hash), shape);
}

export function addShape(width: i32, height: i32, glyphs: i32, hash: u32, kind: i32): Shape {
  if (4 * shapeCount >= bucketCount) {
    bucketCount *= 2;
    buckets = newTable(bucketCount);
    for (let index = 0; index < shapeCount; index++) putInBucket(shapeAt(index));
  }
  const cells = width * height;
  const shape = changetype<Shape>(heap.alloc(offsetof<Shape>() + cells + STEP));
  shape.count = 0;
  shape.width = width;
  shape.height = height;
  shape.kind = kind;
  shape.glyphs = glyphs;
  shape.index = shapeCount;
  shape.hash = hash;
  shapeCells += cells;
  largestShape = max(largestShape, cells);
  memory.copy(pictureOf(shape), probe.start, cells + STEP);
  const offset = shapeCount++ * sizeof<usize>();
  store<Shape>(shapes.reserve(offset + sizeof<usize>()) + offset, shape);
  putInBucket(shape);
  return shape;
}
