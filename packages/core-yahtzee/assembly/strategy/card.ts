// A card between turns is one number, which is also its place in the table. Its low six or seven bits are its need
// (see needs.ts), the next are its open boxes, and the bit above those says that further Yahtzees earn a bonus.

let needBits = 0;
export let needMask = 0;
let allBoxes = 0;
/** The bit of a card that a 50 in the Yahtzee box sets. It is 0 where the rules have no Yahtzee bonus. */
export let holds50 = 0;

/** Returns how many numbers the cards need. */
export function layOutCards(boxes: i32, upperTarget: i32, hasYahtzeeBonus: bool): i32 {
  needBits = upperTarget < 64 ? 6 : 7;
  needMask = (1 << needBits) - 1;
  allBoxes = (1 << boxes) - 1;
  const cardsWithout50 = 1 << (needBits + boxes);
  holds50 = hasYahtzeeBonus ? cardsWithout50 : 0;
  return cardsWithout50 + holds50;
}

/** The card with these boxes open, no need, and no 50. */
export function cardWith(open: i32): i32 {
  return open << needBits;
}

export function openOn(card: i32): i32 {
  return (card >> needBits) & allBoxes;
}

export function needOn(card: i32): i32 {
  return card & needMask;
}
