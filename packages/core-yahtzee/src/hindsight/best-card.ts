// The best card in hindsight for one game's rolls, and its line.
import { InputError, checkType, plural, type OptionType } from "@reckoner/text-io";
import { rulesOfCard } from "../game/scorecard.ts";
import { checkRoll, type Dice } from "../rules/dice.ts";
import { resolveRules, rulesOption, type RulesChoice } from "../rules/resolve-rules.ts";
import { withFiveAsFullHouse, type Rules } from "../rules/rules.ts";
import { CardFinder, type BestCard } from "./card-finder.ts";

export type { BestCard, FilledBox } from "./card-finder.ts";

export interface ScoringOptions {
  /** The rules: `uva` unless others are given. */
  readonly rules?: RulesChoice | undefined;
  /** Whether five alike is also a full house. It is not, unless this says so. */
  readonly fiveIsFullHouse?: boolean | undefined;
}

const finders = new WeakMap<Rules, CardFinder>();
const findersWithFiveAsFullHouse = new WeakMap<Rules, CardFinder>();

/** Checks a caller's options, among which may be `others`. A finder takes some milliseconds to make, so each is kept. */
export function finderFor(
  options: ScoringOptions,
  others: Readonly<Record<string, OptionType>> = {},
): CardFinder {
  const rules = rulesOption(options, "uva", { fiveIsFullHouse: "any", ...others }) ?? resolveRules("uva");
  const { fiveIsFullHouse } = options;
  // A 1 or a null does no harm, but "false" would be taken for true.
  if (typeof fiveIsFullHouse === "string")
    checkType("fiveIsFullHouse in the options", fiveIsFullHouse, "boolean");
  const known = fiveIsFullHouse ? findersWithFiveAsFullHouse : finders;
  const finder = known.get(rules) ?? new CardFinder(fiveIsFullHouse ? withFiveAsFullHouse(rules) : rules);
  known.set(rules, finder);
  return finder;
}

/**
 * The card with the greatest total for a game's rolls, given in the order of play.
 * Of cards that tie, it is the one whose boxes are lexicographically greatest.
 */
export function bestCard(rolls: readonly Dice[], options: ScoringOptions = {}): BestCard {
  const finder = finderFor(options);
  checkGame(rolls, finder.table.rules);
  return finder.bestCard(Uint8Array.from(rolls.flat()));
}

function checkGame(rolls: unknown, { name, boxes, houseRules }: Rules): void {
  if (!Array.isArray(rolls)) throw new InputError(`a game must be a list of ${boxes.length} rolls`);
  if (rolls.length !== boxes.length) {
    const game = houseRules ? "under these house rules a game" : `a game of ${name}`;
    throw new InputError(`this game has ${plural(rolls.length, "roll")}; ${game} has ${boxes.length}`);
  }
  for (const roll of rolls) checkRoll(roll);
}

/** A card as `score` prints it: the boxes, the upper bonus, the Yahtzee bonuses if the rules have them, and the total. */
export function formatCard(card: BestCard): string {
  const bonuses =
    rulesOfCard(card).yahtzeeBonus > 0 ? [card.upperBonus, card.yahtzeeBonus] : [card.upperBonus];
  return [...card.boxes.map(({ points }) => points), ...bonuses, card.total].join(" ");
}
