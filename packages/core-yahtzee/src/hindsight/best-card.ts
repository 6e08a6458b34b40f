import { InputError, plural } from "@reckoner/text-io";
import { addUp, rulesOfCard, type Scorecard } from "../game/scorecard.ts";
import { checkRoll, isFiveAlike, rollsOf, sumOf, type Dice, type GameDice } from "../rules/dice.ts";
import { resolveRules, type RulesChoice } from "../rules/resolve-rules.ts";
import { UPPER_BOXES, withFiveAsFullHouse, type BoxName, type Rules } from "../rules/rules.ts";
import { Assignment } from "./assignment.ts";
import { Outlook } from "./joker-bounds.ts";
import { playInOrder } from "./joker-search.ts";
import { WorthTable } from "./tie-break.ts";

export interface ScoringOptions {
  /** The rule set: `uva` unless another is named. */
  readonly rules?: RulesChoice | undefined;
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

/** Finds best cards under one rule set. */
export class Hindsight {
  readonly table: WorthTable;
  readonly #assignment: Assignment;
  /** Made for the first game that needs it. */
  #outlook: Outlook | undefined;

  constructor(rules: Rules) {
    this.table = new WorthTable(rules);
    this.#assignment = new Assignment(this.table);
  }

  bestCard(game: GameDice): BestCard {
    const rolls = rollsOf(game);
    if (this.#orderMatters(rolls)) return this.#inOrder(rolls);
    const { rules } = this.table;
    const assignment = this.#assignment;
    assignment.solve(game);
    const boxes = rules.boxes.map(({ name }, box) => {
      const roll = assignment.rollIn(box);
      return { box: name, points: assignment.pointsIn(box), roll, dice: rolls[roll] ?? [] };
    });
    return addUp(rules, boxes, 0);
  }

  /** `figuresOf(bestCard(game))`, where it can be had without building the card. */
  bestFigures(game: GameDice): number[] {
    const { rules } = this.table;
    if (rules.joker !== "none") return figuresOf(this.bestCard(game));
    this.#assignment.solve(game);
    const figures = new Array<number>(rules.boxes.length + 2);
    let bonus = 0;
    let sum = 0;
    for (let box = 0; box < rules.boxes.length; box++) {
      const points = this.#assignment.pointsIn(box);
      figures[box] = points;
      sum += points;
      if (box < UPPER_BOXES && sum >= rules.upperTarget) bonus = rules.upperBonus;
    }
    figures[rules.boxes.length] = bonus;
    figures[rules.boxes.length + 1] = sum + bonus;
    return figures;
  }

  // A lone five alike is never best as a joker: it would gain by changing places with the roll in the Yahtzee box.
  // It goes there or in its own upper box, and both are legal on any turn.
  #orderMatters(rolls: readonly Dice[]): boolean {
    return this.table.rules.joker !== "none" && rolls.filter(isFiveAlike).length > 1;
  }

  #inOrder(rolls: readonly Dice[]): BestCard {
    const { rules } = this.table;
    this.#outlook ??= new Outlook(this.table);
    const plays = playInOrder(this.#outlook, rolls);
    const boxes = rules.boxes.map(({ name }, index) => {
      const roll = plays.findIndex(({ box }) => box === index);
      return { box: name, points: plays[roll]?.points ?? 0, roll, dice: rolls[roll] ?? [] };
    });
    return addUp(rules, boxes, sumOf(plays.map(({ yahtzeeBonus }) => yahtzeeBonus)));
  }
}

const hindsights = new WeakMap<Rules, Hindsight>();
const hindsightsWithFiveAsFullHouse = new WeakMap<Rules, Hindsight>();

/** The tables take some milliseconds to make, so each rule set's are kept. */
export function hindsightFor({ rules: name = "uva", fiveIsFullHouse }: ScoringOptions): Hindsight {
  const rules = resolveRules(name);
  const known = fiveIsFullHouse ? hindsightsWithFiveAsFullHouse : hindsights;
  const hindsight = known.get(rules) ?? new Hindsight(fiveIsFullHouse ? withFiveAsFullHouse(rules) : rules);
  known.set(rules, hindsight);
  return hindsight;
}

/**
 * The card with the greatest total for a game's rolls, given in the order of play.
 * Of cards that tie, it is the one whose boxes are lexicographically greatest.
 */
export function bestCard(rolls: readonly Dice[], options: ScoringOptions = {}): BestCard {
  const hindsight = hindsightFor(options);
  checkGame(rolls, hindsight.table.rules);
  return hindsight.bestCard(Uint8Array.from(rolls.flat()));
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

/** The boxes, the upper bonus, the Yahtzee bonuses if the rules have them, and the total. */
function figuresOf(card: BestCard): number[] {
  const figures = card.boxes.map(({ points }) => points);
  figures.push(card.upperBonus);
  if (rulesOfCard(card).yahtzeeBonus > 0) figures.push(card.yahtzeeBonus);
  figures.push(card.total);
  return figures;
}

/** A card as `score` prints it: the boxes, the upper bonus, the Yahtzee bonuses if the rules have them, and the total. */
export function formatCard(card: BestCard): string {
  return figuresOf(card).join(" ");
}
