// A card's worth is one whole number: its total, then a digit for each box in the card's order. Comparing worths
// therefore compares totals and breaks ties for the lexicographically greatest line, and worths add up box by box.
// The largest, in Yatzy, is under 2^49, so doubles hold them exactly.
import { DICE_IN_ROLL, handfuls, isFiveAlike, type Dice } from "../rules/dice.ts";
import type { Rules } from "../rules/rules.ts";
import { allBoxes, boxPoints, rulingOn, type BoxSet } from "../rules/scoring.ts";

/** What a roll can do on a card. The lists run over the boxes. */
export interface RollWorth {
  /** The rules bar every box outside this set. */
  readonly allowed: BoxSet;
  readonly points: Uint16Array;
  readonly worths: Float64Array;
  /** Paid as well if the Yahtzee box holds 50. */
  readonly yahtzeeBonus: number;
}

/** A face's weight in a handful's key. The key spells the counts of five faces in base 6, and those give the sixth. */
const KEY_WEIGHT = Uint16Array.of(0, 0, 1, 6, 36, 216, 1296);

function keyOf(dice: ArrayLike<number>, start: number): number {
  let key = 0;
  for (let at = start; at < start + DICE_IN_ROLL; at++) key += KEY_WEIGHT[dice[at] ?? 0] ?? 0;
  return key;
}

/** The points and worth of every roll in every box, under one rule set. */
export class WorthTable {
  readonly rules: Rules;
  /** The worth of one point of the total. */
  readonly pointWorth: number;
  /** The 252 different rolls, when they are not jokers. */
  readonly handfuls: readonly RollWorth[];
  /** For each box, the tie-breaking worth of each figure that it can hold. */
  readonly #digits: Map<number, number>[] = [];
  readonly #handfulByKey = new Uint8Array(6 ** DICE_IN_ROLL);
  /** For each face, five alike as a joker. */
  readonly #jokers: readonly RollWorth[];

  constructor(rules: Rules) {
    this.rules = rules;
    const rolls = handfuls(DICE_IN_ROLL);
    rolls.forEach((dice, handful) => (this.#handfulByKey[keyOf(dice, 0)] = handful));
    const scores = rolls.map((dice) => rules.boxes.map((box) => boxPoints(box, dice)));
    let place = 1;
    for (let box = rules.boxes.length - 1; box >= 0; box--) {
      const figures = [...new Set(scores.map((points) => points[box] ?? 0))].sort((a, b) => a - b);
      this.#digits.unshift(new Map(figures.map((points, rank) => [points, rank * place])));
      place *= figures.length;
    }
    this.pointWorth = place;
    this.handfuls = scores.map((points) => this.#weigh(points));
    this.#jokers = rolls
      .filter(isFiveAlike)
      .map((dice) => this.#weigh(rules.boxes.map((box) => boxPoints(box, dice, true))));
  }

  /** The index in `handfuls` of the five dice from `start` on. */
  handfulOf(dice: ArrayLike<number>, start: number): number {
    return this.#handfulByKey[keyOf(dice, start)] ?? 0;
  }

  /** A roll that is no joker. */
  plain(roll: Dice): RollWorth {
    const worth = this.handfuls[this.handfulOf(roll, 0)];
    if (!worth) throw new RangeError(`${roll.join(" ")} is not a roll`);
    return worth;
  }

  /** A roll that is a joker if it is five alike. */
  asJoker(roll: Dice): RollWorth {
    const joker = isFiveAlike(roll) ? this.#jokers[(roll[0] ?? 1) - 1] : undefined;
    return joker ?? this.plain(roll);
  }

  /** A roll that is played when these boxes are open. */
  played(roll: Dice, open: BoxSet): RollWorth {
    const { further, joker, allowed } = rulingOn(this.rules, open, roll);
    if (!further) return this.plain(roll);
    const { points, worths } = joker ? this.asJoker(roll) : this.plain(roll);
    return { allowed, points, worths, yahtzeeBonus: this.rules.yahtzeeBonus };
  }

  #weigh(points: readonly number[]): RollWorth {
    const worths = points.map(
      (figure, box) => figure * this.pointWorth + (this.#digits[box]?.get(figure) ?? 0),
    );
    return {
      allowed: allBoxes(this.rules),
      points: Uint16Array.from(points),
      worths: Float64Array.from(worths),
      yahtzeeBonus: 0,
    };
  }
}
