import { InputError, plural } from "@reckoner/text-io";
import { assignRolls } from "./assignment.ts";
import { checkRoll, isFiveAlike, type Dice } from "./dice.ts";
import { playInOrder } from "./joker-search.ts";
import { rulesNamed, withFiveAsFullHouse, type BoxName, type Rules, type RulesName } from "./rules.ts";
import { addUp, type Scorecard } from "./scorecard.ts";
import { allBoxes, yahtzeeIndex } from "./scoring.ts";
import { WorthTable } from "./worth.ts";

export interface ScoringOptions {
  /** The rule set: `uva` unless another is named. */
  readonly rules?: RulesName | undefined;
  /** Whether five alike is also a full house. It is not, unless this says so. */
  readonly fiveIsFullHouse?: boolean | undefined;
}

export interface FilledBox {
  readonly box: BoxName;
  readonly points: number;
  /** Which roll fills the box: its index in the game, from 0. */
  readonly roll: number;
  readonly dice: Dice;
}

export type BestCard = Scorecard<FilledBox>;

const tables = [new Map<RulesName, WorthTable>(), new Map<RulesName, WorthTable>()] as const;

export function worthTable({ rules = "uva", fiveIsFullHouse = false }: ScoringOptions): WorthTable {
  const known = tables[fiveIsFullHouse ? 1 : 0];
  let table = known.get(rules);
  if (!table) {
    table = new WorthTable(fiveIsFullHouse ? withFiveAsFullHouse(rulesNamed(rules)) : rulesNamed(rules));
    known.set(rules, table);
  }
  return table;
}

/**
 * The card with the greatest total for a game's rolls, given in the order of play.
 * Of cards that tie, it is the one whose boxes are lexicographically greatest.
 */
export function bestCard(rolls: readonly Dice[], options: ScoringOptions = {}): BestCard {
  const table = worthTable(options);
  checkGame(rolls, table.rules);
  return solveGame(table, rolls);
}

function checkGame(rolls: unknown, { name, boxes }: Rules): void {
  if (!Array.isArray(rolls)) throw new InputError(`a game must be a list of ${boxes.length} rolls`);
  if (rolls.length !== boxes.length) {
    throw new InputError(
      `this game has ${plural(rolls.length, "roll")}; a game of ${name} has ${boxes.length}`,
    );
  }
  for (const roll of rolls) checkRoll(roll);
}

/** `bestCard`, for rolls that are known to be sound. */
export function solveGame(table: WorthTable, rolls: readonly Dice[]): BestCard {
  // A lone five alike is never best as a joker: it would gain by changing places with the roll in the Yahtzee box.
  // It goes there or in its own upper box, and both are legal on any turn.
  const orderMatters = table.rules.joker !== "none" && rolls.filter(isFiveAlike).length > 1;
  return orderMatters ? cardInOrder(table, rolls) : cardInAnyOrder(table, rolls);
}

function cardInAnyOrder(table: WorthTable, rolls: readonly Dice[]): BestCard {
  const worths = rolls.map((dice) => table.plain(dice));
  const rollIn = assignRolls(table, worths);
  const boxes = table.rules.boxes.map(({ name }, box) => {
    const roll = rollIn[box] ?? 0;
    return { box: name, points: worths[roll]?.points[box] ?? 0, roll, dice: rolls[roll] ?? [] };
  });
  return addUp(table.rules, boxes, 0);
}

function cardInOrder(table: WorthTable, rolls: readonly Dice[]): BestCard {
  const { rules } = table;
  const boxes: FilledBox[] = [];
  let open = allBoxes(rules);
  let yahtzeeBonus = 0;
  playInOrder(table, rolls).forEach((box, roll) => {
    const dice = rolls[roll] ?? [];
    const played = table.played(dice, open);
    if (boxes[yahtzeeIndex(rules)]?.points) yahtzeeBonus += played.yahtzeeBonus;
    boxes[box] = { box: rules.boxes[box]?.name ?? "chance", points: played.points[box] ?? 0, roll, dice };
    open ^= 1 << box;
  });
  return addUp(rules, boxes, yahtzeeBonus);
}

/** A card as one line: the boxes, the upper bonus, the Yahtzee bonuses if the rules have them, and the total. */
export function formatCard(card: BestCard): string {
  let line = "";
  for (const { points } of card.boxes) line += `${points} `;
  line += `${card.upperBonus} `;
  if (rulesNamed(card.rules).yahtzeeBonus > 0) line += `${card.yahtzeeBonus} `;
  return `${line}${card.total}`;
}
