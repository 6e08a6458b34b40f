// The limits on input. Each is far above real use. Together they keep the scanner within the memory that
// WebAssembly can address, and an invoice within the longest string.

export const MAX_LINE_BYTES = 2 ** 24;
export const MAX_BED_WIDTH = 1_000_000;
export const MAX_BED_HEIGHT = 1_000_000_000;
/** Entries in a catalogue, and shapes in a census. */
export const MAX_KINDS = 1_000_000;
export const MAX_CATALOGUE_CHARACTERS = 2 ** 26;
/** An invoice that comes with a bed. */
export const MAX_INVOICE_CHARACTERS = 2 ** 28;
export const MAX_CENSUS_CELLS = 2 ** 27;
export const MAX_POSITIONS = 10_000_000;
export const MAX_PATTERN_SIDE = 1000;
/** Matches past the right edge that are kept, in case a later row is longer. */
export const MAX_OVERHANGS = 250_000;
export const MAX_FEE_DIGITS = 10_000;
/** Faults that an audit holds back, to put them in order, while one that starts above them is unfinished. */
export const MAX_WAITING_FAULTS = 10_000_000;

/** Hints are sought among the first unlisted shapes only, so that memory stays flat. */
export const MAX_HINT_SHAPES = 100_000;
export const MAX_HINT_CELLS = 2 ** 22;

const MAX_ITEM_HEIGHT = 1_000_000;
const MAX_WAITING_CELLS = 2 ** 27;

/** All the rows that an item spans wait in memory until it ends, so a wider bed allows a shorter item. */
export function maxItemHeight(bedWidth: number): number {
  return Math.min(MAX_ITEM_HEIGHT, Math.floor(MAX_WAITING_CELLS / bedWidth));
}
