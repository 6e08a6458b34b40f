// Which further price would settle a doubt between base prices.
import type { Edition } from "../editions/editions.ts";
import type { Look } from "../items/item.ts";
import type { ShownLook } from "../names/shown-look.ts";
import { eitherOf } from "../notebook/evidence-text.ts";
import type { Notebook } from "../notebook/notebook.ts";
import { readSighting } from "../notebook/stored-price.ts";
import { markupOdds, type Markup } from "../shop/markup.ts";
import { buyPrice, sellPrice } from "../shop/price-formula.ts";
import { groupBy } from "../support/collection.ts";
import { shopkeeperOf } from "./hidden-variables.ts";
import type { Solution } from "./solve-versions.ts";

/** A base price less likely than this is not worth a trip. */
const LONG_SHOT = 0.03;
/** A shopkeeper's lowball is taken as known, for advice, within this of certainty. */
const DOUBT = 0.03;

/** How the next price would come about, as best the notebook knows. */
export interface NextVisit {
  readonly edition: Edition;
  readonly charisma: number | undefined;
  readonly dupe: boolean;
  /** The likeliest, in a variant that has markups. */
  readonly markup: Markup | undefined;
  /** The last shopkeeper on this level to make an offer, if it is known whether he lowballs. */
  readonly shopkeeper: { readonly name: string; readonly lowball: boolean } | undefined;
}

export function nextVisitOf(
  { evidence, charisma, dungeonLevel }: Notebook,
  { edition, hidden, chanceOf }: Solution,
): NextVisit {
  const here = evidence
    .filter((piece) => piece.kind === "price")
    .filter((piece) => piece.dungeonLevel === dungeonLevel);
  const sighting = here.findLast((piece) => readSighting(piece)?.shopkeeper);
  const quote = sighting && readSighting(sighting);
  const [lowballs, usuallyDupe] = [
    quote && hidden.lowballs(shopkeeperOf(sighting, quote)),
    hidden.usuallyDupe(dungeonLevel),
  ];
  const isKnown = (chance: number): boolean => Math.min(chance, 1 - chance) < DOUBT;
  const [name, lowball] = [quote?.shopkeeper, lowballs && chanceOf(lowballs, 1)];
  const markups = markupOdds(edition, here.at(-1) ?? {}, charisma ?? 0);
  return {
    edition,
    charisma,
    markup: markups.reduce((best, next) => (next[1] > best[1] ? next : best))[0],
    dupe: here.at(-1)?.dupe ?? (!!usuallyDupe && chanceOf(usuallyDupe, 1) > 0.5),
    shopkeeper:
      name && lowball !== undefined && isKnown(lowball) ? { name, lowball: lowball > 0.5 } : undefined,
  };
}

interface Trial {
  readonly name: string;
  /** Each figure that a base price may get, with its chance. */
  figures(cost: number): (readonly [figure: number, chance: number])[];
}

const rolling = (chance: number, figure: (roll: boolean) => number): [number, number][] => [
  [figure(false), 1 - chance],
  [figure(true), chance],
];

function trials(look: Look, seen: Seen, { edition, charisma, dupe, markup, shopkeeper }: NextVisit): Trial[] {
  const offer = (cost: number, lowball: boolean): number =>
    sellPrice(edition, cost, { dupe, lowball: lowball && look.class !== "gem" });
  const again = edition.rules.lowballPerShopkeeper ? "an offer from another shopkeeper" : "another offer";
  const found: Trial[] = [];
  if (shopkeeper) {
    found.push({
      name: `an offer here, from ${shopkeeper.name},`,
      figures: (cost) => [[offer(cost, shopkeeper.lowball), 1]],
    });
  }
  found.push({
    name: seen.offer ? again : "an offer",
    figures: (cost) => rolling(edition.rules.lowballChance, (lowball) => offer(cost, lowball)),
  });
  if (charisma !== undefined) {
    found.push({
      name: seen.askingPrice ? "the asking price of another" : "its asking price",
      figures: (cost) =>
        rolling(edition.rules.surchargeChance, (surcharge) =>
          buyPrice(edition, cost, { charisma, surcharge, dupe, angry: false, markup }),
        ),
    });
  }
  return found;
}

/** The kinds of price that an item has had. */
export interface Seen {
  readonly offer: boolean;
  readonly askingPrice: boolean;
}

/** Which one price is likeliest to settle a doubt between base prices, and how to read it. Null if there is none. */
export function adviseNextPrice(
  look: ShownLook,
  candidates: readonly { readonly cost: number; readonly probability: number }[],
  seen: Seen,
  visit: NextVisit,
): string | null {
  // Enchantment muddles the price of armor and weapons, and a gem's tells nothing.
  const isGem = look.class === "gem" && look.appearance !== "gray";
  if (isGem || look.class === "armor" || look.class === "weapon") return null;
  // So does a material, and where prices turn on races the next shop's figures cannot be foretold.
  if (look.material !== undefined || visit.edition.rules.racialPrices) return null;
  const costs = Array.from(
    groupBy(candidates, ({ cost }) => cost),
    ([cost, alike]) => ({
      cost,
      probability: alike.reduce((sum, { probability }) => sum + probability, 0),
    }),
  )
    .filter(({ probability }) => probability >= LONG_SHOT)
    .sort((a, b) => a.cost - b.cost);
  if (costs.length < 2) return null;

  const judged = trials(look, seen, visit).map((trial) => {
    const outcomes = costs.flatMap(({ cost, probability }) =>
      trial.figures(cost).map(([figure, chance]) => ({ cost, figure, chance: chance * probability })),
    );
    const telling = outcomes.filter((one) =>
      outcomes.every((other) => other.figure !== one.figure || other.cost === one.cost),
    );
    const isSure = telling.length === outcomes.length;
    return {
      trial,
      telling,
      isSure,
      worth: isSure ? 1 : telling.reduce((sum, { chance }) => sum + chance, 0),
    };
  });
  const { trial, telling, isSure, worth } = judged.reduce((best, next) =>
    next.worth > best.worth ? next : best,
  );
  if (worth === 0) return null;

  const [least, ...others] = costs.map(({ cost }) => cost);
  const doubt = `${trial.name} ${isSure ? "would" : "may"} tell ${least ?? ""} from ${eitherOf(others)}`;
  if (costs.length > 3) return `${trial.name} ${isSure ? "would" : "may"} tell its base price`;
  const readings = Array.from(
    groupBy(telling, ({ cost }) => cost),
    ([cost, own]) => `${eitherOf([...new Set(own.map(({ figure }) => figure))])} means ${cost}`,
  );
  return `${doubt}: ${readings.join(", ")}`;
}
