// What every roll scores in every box under one rule set, worked out once.
import { FIVE_ALIKE_ROLLS, ROLLS, isFiveAlike, type Dice } from "../rules/dice.ts";
import type { Rules } from "../rules/rules.ts";
import { boxPoints, rulingOn, type BoxSet } from "../rules/scoring.ts";

/** A roll's points, for each box. */
export type Points = readonly number[];

/** What a roll can do on a card. */
interface Options {
  /** The rules bar every box outside this set. */
  readonly allowed: BoxSet;
  readonly points: Points;
  /** Paid as well if the Yahtzee box holds points. */
  readonly yahtzeeBonus: number;
}

/** A number that counts each face in three bits. */
function keyOf(roll: Dice): number {
  return roll.reduce((key, die) => key + (1 << (3 * die)), 0);
}

export class PointsTable {
  readonly rules: Rules;
  /** The points of the 252 different rolls, and then of five alike of each face as a joker. */
  readonly entries: readonly Points[];
  readonly #byKey: Map<number, Points | undefined>;

  constructor(rules: Rules) {
    const boxes = [...rules.boxes];
    const pointsOf = (rolls: readonly Dice[], joker: boolean): Points[] =>
      rolls.map((roll) => boxes.map((box) => boxPoints(box, roll, joker)));
    this.rules = rules;
    this.entries = [...pointsOf(ROLLS, false), ...pointsOf(FIVE_ALIKE_ROLLS, rules.joker !== "none")];
    this.#byKey = new Map(ROLLS.map((roll, index) => [keyOf(roll), this.entries[index]]));
  }

  /** A roll that is no joker. */
  plain(roll: Dice): Points {
    return this.#byKey.get(keyOf(roll)) ?? [];
  }

  /** A roll that is a joker if it can ever be. */
  asJoker(roll: Dice): Points {
    return (
      (isFiveAlike(roll) ? this.entries[ROLLS.length + (roll[0] ?? 1) - 1] : undefined) ?? this.plain(roll)
    );
  }

  /** A roll that is played when these boxes are open. */
  played(roll: Dice, open: BoxSet): Options {
    const { further, joker, allowed } = rulingOn(this.rules, open, roll);
    const points = joker ? this.asJoker(roll) : this.plain(roll);
    return { allowed, points, yahtzeeBonus: further ? this.rules.yahtzeeBonus : 0 };
  }
}
