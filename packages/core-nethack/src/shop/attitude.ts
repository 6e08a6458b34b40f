// A shopkeeper's attitude is what his race and the hero's come to: one factor on prices, or going by an attribute.
// Prices can tell attitudes apart, but not the races that share one.
import type { Edition } from "../editions/editions.ts";
import type { Rules } from "../editions/rules.ts";
import { groupBy, sum } from "../support/collection.ts";
import { oddsFor, type Odds } from "../support/odds.ts";
import { factValues, type VariantFacts } from "./variant-facts.ts";

type Races = Pick<VariantFacts, "race" | "shopkeeperRace">;

export interface Attitude {
  readonly chance: number;
  /** One pair of races that gives it. */
  readonly example: Races;
  /** The shopkeepers' races that give it, each with its share of it. */
  readonly races: Odds<string>;
}

/** The chance that a shopkeeper is the impartial one. */
const IMPARTIAL = 0.003;

function keyOf({ racialPrices }: Rules, { race = "", shopkeeperRace = "" }: Races): string {
  const prices = racialPrices?.[shopkeeperRace];
  if (prices && "attribute" in prices) return shopkeeperRace;
  return (prices?.byRace[race] ?? prices?.otherwise ?? [1, 1]).join("/");
}

/** The attitudes that a shopkeeper may have, given what is known of the two races. */
export function attitudesOf(edition: Edition, known: Races): Attitude[] {
  const { rules } = edition;
  const impartial = rules.impartialShopkeeper;
  const heroes = known.race === undefined ? (factValues(edition).race ?? []) : [known.race];
  const mayBeImpartial = impartial && [undefined, impartial.race].includes(known.shopkeeperRace);
  const shopkeepers: Odds<string> = [
    ...(mayBeImpartial ? [[impartial.name, IMPARTIAL] as const] : []),
    ...oddsFor(known.shopkeeperRace, rules.shopkeeperRaces),
  ];
  const pairs = shopkeepers.flatMap(([shopkeeperRace, chance]) =>
    heroes.map((race) => ({ race, shopkeeperRace, chance })),
  );
  const chanceOf = (some: typeof pairs): number => sum(some.map(({ chance }) => chance));
  return Array.from(groupBy(pairs, (pair) => keyOf(rules, pair)).values(), (alike) => {
    // The impartial shopkeeper's race stands for him too, so another makes a sharper example.
    const { race, shopkeeperRace } =
      alike.find((pair) => pair.shopkeeperRace !== impartial?.race) ?? alike[0] ?? {};
    const byRace = groupBy(alike, (pair) => pair.shopkeeperRace);
    return {
      chance: chanceOf(alike) / chanceOf(pairs),
      example: { race, shopkeeperRace },
      races: Array.from(byRace, ([name, own]) => [name, chanceOf(own) / chanceOf(alike)] as const),
    };
  });
}
