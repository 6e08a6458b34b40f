// Turns the prices of one subject into the solver's factors.
import type { Edition } from "../editions/editions.ts";
import type { Quote } from "../shop/quote.ts";
import { fixedFactor, variablesOf, type Factor, type HiddenVariable } from "../solver/puzzle.ts";
import { cached } from "../support/cache.ts";
import { groupBy } from "../support/collection.ts";
import type { HiddenVariables, Price } from "./hidden-variables.ts";
import { rollChance, type Rolls, type SightingLikelihood } from "./price-likelihood.ts";

/** A price's weights: where its roll is a variable, and where it is tied to no other. */
const tiedWeights = new WeakMap<SightingLikelihood, Factor["weights"]>();
const untiedWeights = new WeakMap<SightingLikelihood, Factor["weights"]>();

/** What a figure says, if it is the only one of its subject. */
export function factorOf(price: Price, hidden: HiddenVariables, edition: Edition): Factor {
  const { quote, likelihood } = price;
  const variables = hidden.stateOf(price);
  const lowballs = quote.direction === "buy" ? undefined : hidden.lowballs(price.shopkeeper);
  if (lowballs) {
    const weights = cached(tiedWeights, likelihood, () => likelihood.rolls.flat());
    return { variables: [lowballs, ...variables], weights };
  }
  const weights = cached(untiedWeights, likelihood, () =>
    likelihood.rolls.map((rolls) => rolledPerObject([rolls], rollChance(edition, quote))),
  );
  return { variables, weights };
}

/**
 * The surcharge is fixed per object, and objects cannot be told apart. So the asking prices of one appearance on one
 * level are taken to be of one object, or of two where some have the surcharge and some do not.
 */
function rolledPerObject([first, ...others]: readonly Rolls[], chance: number): number[] {
  return (first?.[0] ?? []).map((firstPlain, i) => {
    let [none, all, some] = [firstPlain, first?.[1][i] ?? 0, 0];
    for (const rolls of others) {
      const [plain, rolled] = [rolls[0][i] ?? 0, rolls[1][i] ?? 0];
      some = some * (plain + rolled) + none * rolled + all * plain;
      none *= plain;
      all *= rolled;
    }
    return (1 - chance) * none + chance * all + (1 - chance) * chance * some;
  });
}

/** Where the values of `all` that make up `number` fall in a list that goes by `some` of those variables. */
function placeAmong(some: readonly HiddenVariable[], all: readonly HiddenVariable[], number: number): number {
  const valueOf = (variable: HiddenVariable): number => {
    const place = all.slice(0, all.indexOf(variable)).reduce((product, { size }) => product * size, 1);
    return Math.floor(number / place) % variable.size;
  };
  return some.reduceRight((place, variable) => place * variable.size + valueOf(variable), 0);
}

function askedTogether(prices: readonly Price[], hidden: HiddenVariables, edition: Edition): Factor {
  const [first, second] = prices;
  if (first && !second) return factorOf(first, hidden, edition);
  const own = prices.map((price) => ({ variables: hidden.stateOf(price), rolls: price.likelihood.rolls }));
  const variables = variablesOf(own);
  const length = variables.reduce((count, { size }) => count * size, 1);
  const weights = Array.from({ length }, (_, number) =>
    rolledPerObject(
      own.map((price) => price.rolls[placeAmong(price.variables, variables, number)] ?? [[], []]),
      edition.rules.surchargeChance,
    ),
  );
  return { variables, weights };
}

/** Remembered prices repeat what was shown, so they rule identities out, but only figures new to us add weight. */
function memoryFactors(prices: readonly Price[]): Factor[] {
  if (!prices.some(({ likelihood }) => likelihood.memory)) return [];
  const unitOf = ({ price, per, item }: Quote): number =>
    Math.floor((price ?? NaN) / (per === "unit" ? 1 : (item?.count ?? 1)));
  const figures = new Set(prices.map(({ quote }) => unitOf(quote)));
  return prices.toReversed().flatMap(({ quote, likelihood: { memory } }) => {
    if (!memory) return [];
    const own = [...(quote.remembered?.buy ?? []), ...(quote.remembered?.sell ?? [])];
    const isNew = own.some((figure) => !figures.has(figure));
    for (const figure of own) figures.add(figure);
    return fixedFactor(isNew ? memory : memory.map(Math.sign));
  });
}

export function priceFactors(prices: readonly Price[], hidden: HiddenVariables, edition: Edition): Factor[] {
  const only = prices.length === 1 ? prices[0] : undefined;
  if (only && only.quote.price !== null && !only.likelihood.memory) return [factorOf(only, hidden, edition)];
  const factors = memoryFactors(prices);
  const asked = [];
  for (const price of prices) {
    if (price.quote.price === null) continue;
    if (price.quote.direction === "buy" && prices.length > 1) asked.push(price);
    else factors.push(factorOf(price, hidden, edition));
  }
  if (asked.length === 0) return factors;
  for (const here of groupBy(
    asked,
    ({ sighting, setting }) => setting?.seller ?? sighting.dungeonLevel,
  ).values()) {
    factors.push(askedTogether(here, hidden, edition));
  }
  return factors;
}
