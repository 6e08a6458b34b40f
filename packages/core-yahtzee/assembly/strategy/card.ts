// A card between turns is one number, which is also its place in the table. Its low six bits are its need (see
// needs.ts), the next are its open boxes, and the bit above those says that further Yahtzees earn a bonus.

const NEED_BITS = 6;
export const NEED_MASK = (1 << NEED_BITS) - 1;

let allBoxes = 0;
/** The bit of a card that a 50 in the Yahtzee box sets. It is 0 where the rules have no Yahtzee bonus. */
export let holds50 = 0;

/** Returns how many numbers the cards need. */
export function layOutCards(boxes: i32, hasYahtzeeBonus: bool): i32 {
  allBoxes = (1 << boxes) - 1;
  const cardsWithout50 = 1 << (NEED_BITS + boxes);
  holds50 = hasYahtzeeBonus ? cardsWithout50 : 0;
  return cardsWithout50 + holds50;
}

/** The card with these boxes open, no need, and no 50. */
export function cardWith(open: i32): i32 {
  return open << NEED_BITS;
}

export function openOn(card: i32): i32 {
  return (card >> NEED_BITS) & allBoxes;
}

export function needOn(card: i32): i32 {
  return card & NEED_MASK;
}

/** A number that is shared by the 64 cards which differ only in their need. */
export function familyOf(card: i32): i32 {
  return card >> NEED_BITS;
}
