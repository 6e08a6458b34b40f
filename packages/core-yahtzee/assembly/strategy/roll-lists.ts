// Lists of rolls, laid end to end. An outcome of a turn is known to a kernel by the stretch of them that can take it.
import { ROLLS, rowOf } from "./keeps";
import { fillRow } from "./rows";

const MOST_BOXES = 15;
/** The six rolls of five alike come first, and then each box lists a roll at most once. */
const rollLists = memory.data((6 + MOST_BOXES * ROLLS) * 2, 2);

/** Puts the roll with this code (see keeps.ts) at a place in the lists. */
export function setRoll(place: i32, code: i32): void {
  store<u16>(listAt(place), rowOf(code));
}

export function listAt(place: i32): usize {
  return rollLists + 2 * place;
}

/** Zeroes the rows of five alike, for a card on which the joker rule says where they go. */
export function clearFiveAlike(): void {
  for (let face = 0; face < 6; face++) fillRow(load<u16>(listAt(face)), 0);
}
