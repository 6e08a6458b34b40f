/** A linear congruential generator, whose high bits are good enough for dice. It is like `Math.random`. */
export function seededRandom(seed) {
  return () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}
