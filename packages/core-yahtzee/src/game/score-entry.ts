// Turns of which only the box and its points are known, as on a paper card, and games that go on from such a card.
import { InputError, checkType, shownValue } from "@reckoner/text-io";
import { boxNamed } from "../rules/box-names.ts";
import { FIVE_ALIKE_ROLLS, ROLLS } from "../rules/dice.ts";
import { rulesFields, rulesOf } from "../rules/resolve-rules.ts";
import type { Box, Rules } from "../rules/rules.ts";
import {
  allBoxes,
  boxPoints,
  checkPoints,
  possiblePoints,
  rulingOn,
  yahtzeeBit,
  type BoxSet,
} from "../rules/scoring.ts";
import { refuseIfFilled, refuseIfOver, rulesOfGame, scorecardOf, type Game, type Turn } from "./game.ts";
import type { CardState } from "./position.ts";
import { checkedScorecard, cardStateOf, type Scorecard } from "./scorecard.ts";

/** What a turn writes on the card: the box's own points, and any bonus for a further Yahtzee. */
export interface BoxScore {
  readonly points: number;
  readonly yahtzeeBonus: number;
}

/** Whether a further Yahtzee can write these points in a box, while those boxes are open. */
function fitsFurtherYahtzee(rules: Rules, open: BoxSet, box: Box, points: number): boolean {
  return FIVE_ALIKE_ROLLS.some((roll) => {
    const { further, joker, allowed } = rulingOn(rules, open, roll);
    return further && allowed & (1 << rules.boxes.indexOf(box)) && boxPoints(box, roll, joker) === points;
  });
}

function fitsOtherRoll(rules: Rules, open: BoxSet, box: Box, points: number): boolean {
  return ROLLS.some((roll) => !rulingOn(rules, open, roll).further && boxPoints(box, roll) === points);
}

/** The Yahtzee bonuses that can go with these points, the plain turn's 0 first. There are none if they cannot be. */
function possibleBonuses(rules: Rules, card: CardState, box: Box, points: number): number[] {
  const bonuses = new Set<number>();
  if (fitsOtherRoll(rules, card.open, box, points)) bonuses.add(0);
  if (fitsFurtherYahtzee(rules, card.open, box, points)) bonuses.add(bonusDue(rules, card));
  return [...bonuses];
}

function bonusDue(rules: Rules, { yahtzeeBoxHolds50 }: CardState): number {
  return yahtzeeBoxHolds50 ? rules.yahtzeeBonus : 0;
}

/** All that `enterScore` takes for an open box, by rising points. */
export function legalScores(game: Game, boxName: string): BoxScore[] {
  const rules = rulesOfGame(game);
  const box = boxNamed(rules, boxName);
  refuseIfFilled(game, box);
  const card = cardStateOf(scorecardOf(game));
  return possiblePoints(box).flatMap((points) =>
    possibleBonuses(rules, card, box, points).map((yahtzeeBonus) => ({ points, yahtzeeBonus })),
  );
}

function turnWithoutDice(box: Box, points: number, yahtzeeBonus: number): Turn {
  return { rolls: [], keeps: [], filled: { box: box.name, points, yahtzeeBonus } };
}

/**
 * Fills a box between turns, with no dice. Points that no roll could score there are refused.
 * `yahtzeeBonus` is the bonus that the turn earned; if absent it is 0, unless only a further Yahtzee scores so.
 */
export function enterScore(game: Game, boxName: string, points: number, yahtzeeBonus?: number): Game {
  refuseIfOver(game);
  if (game.turns.some(({ filled }) => !filled)) {
    throw new InputError("the dice of this turn are rolled; fill a box with them, or undo them");
  }
  const rules = rulesOf(game);
  const box = boxNamed(rules, boxName);
  refuseIfFilled(game, box);
  checkType("the points", points, "number");
  checkPoints(box, points);

  const card = cardStateOf(scorecardOf(game));
  const due = bonusDue(rules, card);
  const possible = possibleBonuses(rules, card, box, points);
  const bonus = possible.find((bonus) => yahtzeeBonus === undefined || bonus === yahtzeeBonus);
  if (bonus !== undefined) return { ...game, turns: [...game.turns, turnWithoutDice(box, points, bonus)] };

  const entry = `${points} in ${box.label.toLowerCase()}`;
  if (possible.length === 0)
    throw new InputError(`${entry} takes five alike, and the joker rule sends that elsewhere`);
  if (yahtzeeBonus === 0) throw new InputError(`${entry} takes five alike, which earns a bonus of ${due}`);
  if (rules.yahtzeeBonus === 0) throw new InputError("these rules have no Yahtzee bonus");
  if (yahtzeeBonus !== rules.yahtzeeBonus) {
    throw new InputError(
      `a turn's Yahtzee bonus is 0 or ${rules.yahtzeeBonus}, not ${shownValue(yahtzeeBonus)}`,
    );
  }
  if (due === 0) throw new InputError("a Yahtzee bonus needs points in the Yahtzee box");
  throw new InputError(`a further Yahtzee cannot score ${entry} now, so there is no bonus`);
}

/** A game that goes on from a card. Its turns so far have no dice, and are in some order that the rules allow. */
export function gameFromScorecard(card: Scorecard): Game {
  const { boxes, yahtzeeBonus } = checkedScorecard(card);
  const rules = rulesOf(card);
  const filled = rules.boxes.flatMap((box, index) => {
    const points = boxes[index]?.points ?? null;
    return points === null ? [] : [{ box, points, bit: 1 << index }];
  });
  const deadEnds = new Set<BoxSet>();

  /** The turns that leave `open` open. It looks for the last of them first, and those that earn a bonus come last. */
  function turnsUpTo(open: BoxSet, bonusLeft: number): Turn[] | undefined {
    const left = filled.filter(({ bit }) => !(open & bit));
    if (bonusLeft === 0) {
      // Before the Yahtzee box is filled, any roll may go anywhere.
      return left
        .toSorted((a, b) => (a.bit & yahtzeeBit(rules)) - (b.bit & yahtzeeBit(rules)))
        .map(({ box, points }) => turnWithoutDice(box, points, 0));
    }
    if (deadEnds.has(open)) return undefined;
    for (const { box, points, bit } of left.toReversed()) {
      if (!fitsFurtherYahtzee(rules, open | bit, box, points)) continue;
      const earlier = turnsUpTo(open | bit, bonusLeft - rules.yahtzeeBonus);
      if (earlier) return [...earlier, turnWithoutDice(box, points, rules.yahtzeeBonus)];
    }
    deadEnds.add(open);
    return undefined;
  }

  const turns = turnsUpTo(
    filled.reduce((open, { bit }) => open ^ bit, allBoxes(rules)),
    yahtzeeBonus,
  );
  if (turns) return { ...rulesFields(rules), turns };
  throw new InputError(
    `by the joker rule, no order of play earns a bonus of ${yahtzeeBonus} with these boxes`,
  );
}
