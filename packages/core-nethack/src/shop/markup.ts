// What a variant does to prices for who the hero and the shopkeeper are, and for where the shop is. Many values of
// those facts give the same markup, so prices are worked out for each markup and not for each value.
import type { Edition } from "../editions/editions.ts";
import type { MarketFactors, RacialPrices, Ratio, Rules } from "../editions/rules.ts";
import { cached } from "../support/cache.ts";
import { oddsFor, type Odds } from "../support/odds.ts";
import { factValues, factsFor, type VariantFacts } from "./variant-facts.ts";

/** Equal markups are the same object. */
export interface Markup {
  /** From 1. */
  readonly id: number;
  /** An asking price is multiplied by this, and an offer divided. */
  readonly racial: Ratio;
  /** The shopkeeper goes by an attribute, in place of the usual factor for Charisma. */
  readonly ignoresCharisma: boolean;
  readonly roleFactor: number;
  readonly market: MarketFactors | undefined;
}

const NONE: Ratio = [1, 1];
const NO_MARKUP: Odds<undefined> = [[undefined, 1]];
/** Rough guesses, for when nothing tells. They sway the probabilities, never which items are possible. */
const MARKET_ODDS: Odds<boolean> = [
  [false, 0.98],
  [true, 0.02],
];
const ROLE_SHARE = 0.06;
/** The impartial shopkeeper's share of those of his race. */
const IMPARTIAL_SHARE = 0.02;

/** The tables bound the number of these. */
const markups = new Map<string, Markup>();

function markupOf(parts: Omit<Markup, "id">): Markup {
  return cached(markups, JSON.stringify(parts), () => ({ id: markups.size + 1, ...parts }));
}

const evenly = <Value>(values: readonly Value[]): Odds<Value> =>
  values.map((value) => [value, 1 / values.length]);

/** The roles that pay other prices than the rest. */
function rolesIn({ roleFactors, blackMarket }: Rules): string[] {
  return Object.keys({ ...roleFactors, ...blackMarket?.byRole });
}

function ratioOdds(rules: Rules, prices: RacialPrices, facts: VariantFacts, charisma: number): Odds<Ratio> {
  if ("byRace" in prices) {
    const races = facts.race === undefined ? (factValues({ rules }).race ?? []) : [facts.race];
    return evenly(races.map((race) => prices.byRace[race] ?? prices.otherwise ?? NONE));
  }
  const value = prices.attribute === "charisma" ? charisma : facts.intelligence;
  if (value === undefined) return evenly([...prices.steps.map(([, ratio]) => ratio), NONE]);
  return [[prices.steps.find(([most]) => value <= most)?.[1] ?? NONE, 1]];
}

type Racial = Pick<Markup, "racial" | "ignoresCharisma">;

function racialOdds(rules: Rules, facts: VariantFacts, charisma: number): Odds<Racial> {
  const { racialPrices } = rules;
  const plain = { racial: NONE, ignoresCharisma: false };
  if (!racialPrices) return [[plain, 1]];
  return oddsFor(facts.shopkeeperRace, rules.shopkeeperRaces).flatMap(([race, chance]): Odds<Racial> => {
    const prices = racialPrices[race];
    if (!prices) return [[plain, chance]];
    const own: Odds<Racial> = ratioOdds(rules, prices, facts, charisma).map(([racial, share]) => [
      { racial, ignoresCharisma: "attribute" in prices },
      chance * share,
    ]);
    return race === rules.impartialShopkeeper?.race ? [...own, [plain, chance * IMPARTIAL_SHARE]] : own;
  });
}

function workOut(rules: Rules, facts: VariantFacts, charisma: number): Odds<Markup> {
  const special = rolesIn(rules);
  const anyRole: Odds<string> = [
    ["", 1 - ROLE_SHARE * special.length],
    ...special.map((role) => [role, ROLE_SHARE] as const),
  ];
  const { blackMarket, roleFactors } = rules;
  const chances = new Map<Markup, number>();
  for (const [racial, racialChance] of racialOdds(rules, facts, charisma)) {
    for (const [role, roleChance] of oddsFor(facts.role, anyRole)) {
      for (const [isMarket, marketChance] of oddsFor(blackMarket ? facts.blackMarket : false, MARKET_ODDS)) {
        const factors = isMarket ? (blackMarket?.byRole?.[role] ?? blackMarket) : undefined;
        const market = factors && { magical: factors.magical, mundane: factors.mundane };
        const markup = markupOf({ ...racial, roleFactor: roleFactors?.[role] ?? 1, market });
        chances.set(markup, (chances.get(markup) ?? 0) + racialChance * roleChance * marketChance);
      }
    }
  }
  return [...chances];
}

const oddsByFacts = new WeakMap<Rules, Map<string, Odds<Markup>>>();

/** The markups that the facts allow, whatever the absent ones are. An edition with no such rule has none. */
export function markupOdds(
  { rules }: Edition,
  given: VariantFacts,
  charisma: number,
): Odds<Markup | undefined> {
  if (!(rules.racialPrices ?? rules.roleFactors ?? rules.blackMarket)) return NO_MARKUP;
  const facts = factsFor({ rules }, given);
  const { race, role, intelligence, shopkeeperRace, blackMarket } = facts;
  const key = [race, role, intelligence, shopkeeperRace, blackMarket, charisma].join();
  const known = cached(oddsByFacts, rules, () => new Map<string, Odds<Markup>>());
  return cached(known, key, () => workOut(rules, facts, charisma));
}
