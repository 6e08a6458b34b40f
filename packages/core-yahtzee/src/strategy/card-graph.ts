// The cards that a game can pass through, and the outcomes of a turn that lead from one to the next. This is all that
// the kernels for odds and targets are told of the rules.
import type { CardState } from "../game/position.ts";
import { FACES, FIVE_ALIKE_ROLLS, ROLLS, isFiveAlike, type Dice } from "../rules/dice.ts";
import { UPPER_BOXES, type Box, type Rules } from "../rules/rules.ts";
import { allBoxes, boxPoints, rulingOn, yahtzeeBit, type BoxSet } from "../rules/scoring.ts";

/**
 * A card between turns, as one number. Its low bits are the points that it lacks for the upper bonus, or 0 if no bonus
 * is to come. The rest are its family: its open boxes, and above those a bit that says further Yahtzees earn a bonus.
 */
export type Card = number;

/** Some points in a box, and the rolls that can score them there. */
export interface Outcome {
  readonly box: Box;
  readonly points: number;
  /** The points and any Yahtzee bonus. */
  readonly gain: number;
  readonly upperPoints: number;
  /** The bits of the family that it changes. */
  readonly change: number;
  /** Its rolls are this stretch of `rollLists`. The stretch of a zero is empty, and stands for any roll. */
  readonly from: number;
  readonly to: number;
}

/** How a turn can end on the cards of one family. The zeros come first. */
export interface Outcomes {
  readonly list: readonly Outcome[];
  /** Whether five alike has outcomes of its own, and may take no other. */
  readonly hasJokerRule: boolean;
}

const LACK_BITS = 7;
const LACK_MASK = (1 << LACK_BITS) - 1;
const UPPER_SET = (1 << UPPER_BOXES) - 1;

export function familyOf(card: Card): number {
  return card >> LACK_BITS;
}

export function lackOn(card: Card): number {
  return card & LACK_MASK;
}

/** For each set of upper boxes, the sums that they can hold, in rising order. */
function upperSums(): number[][] {
  const sums = [[0]];
  for (const face of FACES) {
    for (const others of [...sums]) {
      const all = others.flatMap((sum) => [0, 1, 2, 3, 4, 5].map((count) => sum + count * face));
      sums.push([...new Set(all)].sort((a, b) => a - b));
    }
  }
  return sums;
}

export class CardGraph {
  readonly rules: Rules;
  /** Every card's number is below this. */
  readonly size: number;
  readonly rollLists: Dice[] = [...FIVE_ALIKE_ROLLS];
  /** The rules' own list is frozen, which makes it slow to go through. */
  readonly #boxes: readonly Box[];
  readonly #allBoxes: BoxSet;
  readonly #yahtzeeBox: BoxSet;
  readonly #holds50: number;
  readonly #upperSums = upperSums();
  /** By open upper boxes and lack, the lack rounded up to a sum that they can make: no play tells the two apart. */
  readonly #rounded = new Uint8Array((UPPER_SET + 1) << LACK_BITS);
  /** By open upper boxes, the rounded lacks that a game can come to. */
  readonly #lacks: (number[] | undefined)[] = [];
  /** For each box: its outcomes for all rolls, and for all but five alike. */
  readonly #ordinary: (readonly [Outcome[], Outcome[]])[];
  readonly #fiveAlike = new Map<number, Outcome>();
  /** Cards are taken family by family. To keep the outcomes of them all would cost the collector more than it saves. */
  #last: { readonly family: number; readonly outcomes: Outcomes } | undefined;

  constructor(rules: Rules) {
    this.rules = rules;
    this.#boxes = [...rules.boxes];
    this.#allBoxes = allBoxes(rules);
    this.#yahtzeeBox = yahtzeeBit(rules);
    this.#holds50 = rules.yahtzeeBonus > 0 ? this.#allBoxes + 1 : 0;
    this.size = (this.#allBoxes + 1 + this.#holds50) << LACK_BITS;
    const mostLacking = rules.upperBonus > 0 ? rules.upperTarget : 0;
    this.#upperSums.forEach((sums, open) => {
      for (let lack = 1; lack <= mostLacking; lack++) {
        const sum = sums.find((sum) => sum >= lack) ?? 0;
        this.#rounded[(open << LACK_BITS) | lack] = Math.min(sum, mostLacking);
      }
    });
    const rolls = [...ROLLS.filter((roll) => !isFiveAlike(roll)), ...FIVE_ALIKE_ROLLS];
    this.#ordinary = rules.boxes.map((box) => this.#listOutcomes(box, rolls));
  }

  #listOutcomes(box: Box, rolls: readonly Dice[]): [Outcome[], Outcome[]] {
    const scores = rolls.map((roll) => boxPoints(box, roll));
    const [all, butFiveAlike]: [Outcome[], Outcome[]] = [[], []];
    for (const points of new Set(scores)) {
      const scoring = points > 0 ? rolls.filter((_, roll) => scores[roll] === points) : [];
      const from = this.rollLists.length;
      const to = this.rollLists.push(...scoring);
      const withoutFiveAlike = to - scoring.filter(isFiveAlike).length;
      all.push(this.outcome(box, points, 0, from, to));
      if (points === 0 || withoutFiveAlike > from) {
        butFiveAlike.push(this.outcome(box, points, 0, from, withoutFiveAlike));
      }
    }
    return [all, butFiveAlike];
  }

  outcome(box: Box, points: number, yahtzeeBonus: number, from: number = 0, to: number = 0): Outcome {
    const bit = 1 << this.#boxes.indexOf(box);
    const change = bit === this.#yahtzeeBox && points > 0 ? bit | this.#holds50 : bit;
    const upperPoints = box.section === "upper" ? points : 0;
    return { box, points, gain: points + yahtzeeBonus, upperPoints, change, from, to };
  }

  #card(family: number, lack: number): Card {
    return (
      (family << LACK_BITS) | (this.#rounded[((family & UPPER_SET) << LACK_BITS) | Math.max(lack, 0)] ?? 0)
    );
  }

  cardOf({ open, upperSubtotal, yahtzeeBoxHolds50 }: CardState): Card {
    return this.#card(
      yahtzeeBoxHolds50 ? open | this.#holds50 : open,
      this.rules.upperTarget - upperSubtotal,
    );
  }

  /** One of the states that a card stands for. */
  stateOf(card: Card): CardState {
    return {
      open: this.openOn(card),
      upperSubtotal: this.rules.upperTarget - lackOn(card),
      yahtzeeBoxHolds50: (familyOf(card) & this.#holds50) !== 0,
    };
  }

  openOn(card: Card): BoxSet {
    return familyOf(card) & this.#allBoxes;
  }

  /** The cards of a family that a game can reach. */
  cardsIn(family: number): Card[] {
    const lacks = (this.#lacks[family & UPPER_SET] ??= [
      ...new Set(
        this.#upperSums[~family & UPPER_SET]?.map(
          (sum) => this.#card(family, this.rules.upperTarget - sum) & LACK_MASK,
        ),
      ),
    ]);
    return lacks.map((lack) => (family << LACK_BITS) | lack);
  }

  next(card: Card, outcome: Outcome): Card {
    return this.#card(familyOf(card) ^ outcome.change, lackOn(card) - outcome.upperPoints);
  }

  earnsUpperBonus(card: Card, outcome: Outcome): boolean {
    return lackOn(card) > 0 && lackOn(card) <= outcome.upperPoints;
  }

  /** All that an outcome adds to a card's total. */
  gain(card: Card, outcome: Outcome): number {
    return this.earnsUpperBonus(card, outcome) ? outcome.gain + this.rules.upperBonus : outcome.gain;
  }

  outcomesOn(card: Card): Outcomes {
    const family = familyOf(card);
    if (this.#last?.family !== family) this.#last = { family, outcomes: this.#outcomesIn(family) };
    return this.#last.outcomes;
  }

  #outcomesIn(family: number): Outcomes {
    const { rules } = this;
    const open = family & this.#allBoxes;
    const bonus = family & this.#holds50 ? rules.yahtzeeBonus : 0;
    const hasJokerRule = (this.#yahtzeeBox & ~open) !== 0 && (rules.joker !== "none" || bonus > 0);
    const [zeros, others]: [Outcome[], Outcome[]] = [[], []];
    this.#ordinary.forEach(([all, butFiveAlike], index) => {
      if (!(open & (1 << index))) return;
      for (const outcome of hasJokerRule ? butFiveAlike : all)
        (outcome.points > 0 ? others : zeros).push(outcome);
    });
    for (const [place, roll] of hasJokerRule ? FIVE_ALIKE_ROLLS.entries() : []) {
      const { joker, allowed } = rulingOn(rules, open, roll);
      this.#boxes.forEach((box, index) => {
        if (!(allowed & (1 << index))) return;
        const key = (index << 5) | (place << 2) | (Number(joker) << 1) | Number(bonus > 0);
        const outcome =
          this.#fiveAlike.get(key) ?? this.outcome(box, boxPoints(box, roll, joker), bonus, place, place + 1);
        this.#fiveAlike.set(key, outcome);
        others.push(outcome);
      });
    }
    return { list: zeros.concat(others), hasJokerRule };
  }
}
