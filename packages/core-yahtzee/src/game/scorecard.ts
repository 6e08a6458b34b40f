// A card with its sums, and the checks that some game can fill it so.
import { InputError, shownValue } from "@reckoner/text-io";
import { FIVE_ALIKE_ROLLS, checkRoll, type Dice } from "../rules/dice.ts";
import { rulesFields, rulesOf, type RulesFields } from "../rules/resolve-rules.ts";
import { UPPER_BOXES, type Box, type BoxName, type Rules } from "../rules/rules.ts";
import { boxPoints, checkPoints, possiblePoints } from "../rules/scoring.ts";
import { checkRerollsLeft, type CardState, type Position } from "./position.ts";

export interface CardBox {
  readonly box: BoxName;
  /** Null while the box is open. A box that holds 0 is filled. */
  readonly points: number | null;
}

export interface Scorecard<Entry extends CardBox = CardBox> extends RulesFields {
  /** In the card's order. */
  readonly boxes: readonly Entry[];
  readonly upperSubtotal: number;
  readonly upperBonus: number;
  /** The bonuses for further Yahtzees, all together. */
  readonly yahtzeeBonus: number;
  readonly total: number;
}

export function addUp<Entry extends CardBox>(
  rules: Rules,
  boxes: readonly Entry[],
  yahtzeeBonus: number,
): Scorecard<Entry> {
  let upperSubtotal = 0;
  let sum = 0;
  boxes.forEach(({ points }, box) => {
    sum += points ?? 0;
    if (box < UPPER_BOXES) upperSubtotal += points ?? 0;
  });
  const upperBonus = upperSubtotal >= rules.upperTarget ? rules.upperBonus : 0;
  const total = sum + upperBonus + yahtzeeBonus;
  return { ...rulesFields(rules), boxes, upperSubtotal, upperBonus, yahtzeeBonus, total };
}

function holdsYahtzee({ boxes }: Scorecard): boolean {
  return boxes.some(({ box, points }) => box === "yahtzee" && Boolean(points));
}

export function cardStateOf(card: Scorecard): CardState {
  const open = card.boxes.reduce((set, { points }, index) => (points === null ? set | (1 << index) : set), 0);
  return { open, upperSubtotal: card.upperSubtotal, yahtzeeBoxHolds50: holdsYahtzee(card) };
}

/** The position of a player who holds this card and these dice. */
export function positionOn(card: Scorecard, dice: Dice, rerollsLeft: number): Position {
  const rules = rulesOfCard(card);
  checkRoll(dice);
  checkRerollsLeft(rules, rerollsLeft);
  return {
    open: card.boxes.filter(({ points }) => points === null).map(({ box }) => box),
    upperSubtotal: card.upperSubtotal,
    yahtzeeBoxHolds50: holdsYahtzee(card),
    dice,
    rerollsLeft,
  };
}

/** The rules of something that must have the shape of a card. */
export function rulesOfCard(card: Scorecard): Rules {
  const rules = rulesOf(card);
  const boxes: unknown = card.boxes;
  const isBox = (entry: Partial<CardBox> | null): boolean =>
    entry?.points === null || typeof entry?.points === "number";
  if (Array.isArray(boxes) && boxes.length === rules.boxes.length && boxes.every(isBox)) return rules;
  throw new InputError(`the card's boxes must be a list of ${rules.boxes.length} entries { box, points }`);
}

/** A card from a caller, added up afresh. Points that no roll scores and bonuses that cannot be are refused. */
export function checkedScorecard(card: Scorecard): Scorecard {
  const rules = rulesOfCard(card);
  const boxes = rules.boxes.map((box) => {
    const entry = card.boxes.find((entry) => entry.box === box.name);
    if (!entry) throw new InputError(`the card's boxes lack ${box.name}`);
    if (entry.points !== null) checkPoints(box, entry.points);
    return { box: box.name, points: entry.points };
  });
  const checked = addUp(rules, boxes, card.yahtzeeBonus);
  checkYahtzeeBonus(rules, checked);
  return checked;
}

/** Whether five alike, as a joker or not, can score these points in a box. */
function fitsFiveAlike(box: Box, points: number | null): boolean {
  return FIVE_ALIKE_ROLLS.some(
    (roll) => boxPoints(box, roll) === points || boxPoints(box, roll, true) === points,
  );
}

function checkYahtzeeBonus(rules: Rules, card: Scorecard): void {
  const { boxes, yahtzeeBonus } = card;
  if (yahtzeeBonus === 0) return;
  if (!Number.isInteger(yahtzeeBonus) || yahtzeeBonus < 0) {
    throw new InputError(`the card's yahtzeeBonus must be a whole number, not ${shownValue(yahtzeeBonus)}`);
  }
  const yahtzeeBox = rules.boxes.find(({ name }) => name === "yahtzee");
  if (!yahtzeeBox || rules.yahtzeeBonus === 0 || yahtzeeBonus % rules.yahtzeeBonus !== 0) {
    const none = rules.houseRules ? "these rules have none" : `${rules.name} has none`;
    const right = rules.yahtzeeBonus === 0 ? none : `each is ${rules.yahtzeeBonus}`;
    throw new InputError(
      `"bonus" is for Yahtzee bonuses, and ${right}; the upper bonus is worked out for you`,
    );
  }
  if (!holdsYahtzee(card)) {
    const points = possiblePoints(yahtzeeBox).at(-1) ?? 0;
    throw new InputError(`a Yahtzee bonus needs ${points} in the Yahtzee box; add yahtzee=${points}`);
  }
  const fitting = rules.boxes.filter(
    (box, index) => box !== yahtzeeBox && fitsFiveAlike(box, boxes[index]?.points ?? null),
  );
  if (yahtzeeBonus > fitting.length * rules.yahtzeeBonus) {
    throw new InputError(
      `a bonus of ${yahtzeeBonus} is impossible: each further Yahtzee fills a box, and ${fitting.length} of these could hold one`,
    );
  }
}
