// Turns evidence into a puzzle, for one version of the game.
import { VANILLA, editionOf, type GameVersion } from "../editions/editions.ts";
import { oddsOf } from "../items/catalogue.ts";
import { kindOf } from "../notebook/evidence-kinds.ts";
import type { Evidence, Sighting } from "../notebook/evidence.ts";
import { readSighting } from "../notebook/stored-price.ts";
import { ONE_IN_FOUR } from "../pricing/possible-prices.ts";
import type { Quote } from "../shop/quote.ts";
import type { Factor, HiddenVariable, Puzzle, Unknown, World } from "../solver/puzzle.ts";
import { groupBy } from "../support/collection.ts";
import { dupeChance, likelihoodOf, type Rolls, type SightingLikelihood } from "./price-likelihood.ts";
import { subjectsOf, type Subject } from "./subject.ts";

/** The chance that the habit on a level has nothing to do with that on the level before. */
const HABIT_ANEW = 0.2;

export interface Model extends Puzzle {
  readonly unknowns: ReadonlyMap<Subject, Unknown>;
  /** The condition for the habit on a level, and for the lowball of a shopkeeper there; 0n where there is none. */
  habitOn(level: number | undefined): World;
  lowballOf(level: number | undefined, shopkeeper: string | undefined): World;
}

/** What the rest of the notebook says about any part of it. */
export interface Background {
  readonly angryLevels: ReadonlySet<number | undefined>;
  /** The identities shown, by the id of their discovery. */
  readonly discoveries: ReadonlyMap<string, string>;
}

interface Priced {
  readonly sighting: Sighting;
  readonly quote: Quote;
  readonly fit: SightingLikelihood;
}

export function backgroundOf(evidence: readonly Evidence[]): Background {
  const angryLevels = new Set<number | undefined>();
  const discoveries = new Map<string, string>();
  for (const piece of evidence) {
    if (piece.kind === "discovery") discoveries.set(piece.id, piece.identity);
    const isAngry = piece.kind === "price" && (readSighting(piece)?.angry ?? piece.angry);
    if (piece.kind === "anger" || isAngry) angryLevels.add(piece.dungeonLevel);
  }
  return { angryLevels, discoveries };
}

const always = (weights: readonly number[]): Factor => ({ habit: 0n, lowball: 0n, weights: [weights] });

/** An offer whose lowball is tied to no other. */
const rolledOnce = ([plain, rolled]: Rolls): number[] =>
  plain.map((weight, i) => (1 - ONE_IN_FOUR) * weight + ONE_IN_FOUR * (rolled[i] ?? 0));

/**
 * The surcharge is fixed per object, and objects cannot be told apart. So the asking prices of one appearance on one
 * level are taken to be of one object, or of two where some have the surcharge and some do not.
 */
function rolledPerObject([first, ...others]: readonly Rolls[]): number[] {
  return (first?.[0] ?? []).map((firstPlain, i) => {
    let [none, all, some] = [firstPlain, first?.[1][i] ?? 0, 0];
    for (const rolls of others) {
      const [plain, rolled] = [rolls[0][i] ?? 0, rolls[1][i] ?? 0];
      some = some * (plain + rolled) + none * rolled + all * plain;
      none *= plain;
      all *= rolled;
    }
    return (1 - ONE_IN_FOUR) * none + ONE_IN_FOUR * all + (1 - ONE_IN_FOUR) * ONE_IN_FOUR * some;
  });
}

/** Each level's habit follows that of the level before, and its shopkeepers come straight after it. */
function conditionsFor(prices: readonly Priced[], version: GameVersion): Omit<Model, "groups" | "unknowns"> {
  const conditions: HiddenVariable[] = [];
  const bits = new Map<string, World>();
  function add(key: string, chance: HiddenVariable["chance"]): World {
    const bit = 1n << BigInt(conditions.length);
    conditions.push({ bit, chance });
    bits.set(key, bit);
    return bit;
  }

  let lastHabit = 0n;
  for (const [level, here] of groupBy(prices, ({ sighting }) => sighting.dungeonLevel)) {
    const before = lastHabit;
    if (here.some(({ sighting }) => sighting.dupe === undefined)) {
      lastHabit = add(`${level}`, (world) => dupeChance(before ? !!(world & before) : undefined, HABIT_ANEW));
    }
    if (!editionOf(VANILLA, version).rules.lowballPerShopkeeper) continue;
    // A name may be used again on another level.
    const offers = here.filter(
      ({ quote }) => quote.direction !== "buy" && quote.item?.identity === undefined,
    );
    for (const [shopkeeper, own] of groupBy(offers, ({ quote }) => quote.shopkeeper)) {
      const isWanted = own.length > 1 || own[0] === prices.findLast(({ quote }) => quote.shopkeeper);
      if (shopkeeper !== undefined && isWanted) add(`${level} ${shopkeeper}`, () => ONE_IN_FOUR);
    }
  }
  return {
    conditions,
    habitOn: (level) => bits.get(`${level}`) ?? 0n,
    lowballOf: (level, shopkeeper) => bits.get(`${level} ${shopkeeper}`) ?? 0n,
  };
}

function priceTerms(prices: readonly Priced[], bits: Pick<Model, "habitOn" | "lowballOf">): Factor[] {
  const habitFor = (some: readonly Priced[]): World =>
    some.some(({ sighting }) => sighting.dupe === undefined)
      ? bits.habitOn(some[0]?.sighting.dungeonLevel)
      : 0n;
  const figures = prices.filter(({ quote }) => quote.price !== null);
  const asked = figures.filter(({ quote }) => quote.direction === "buy");
  const askedTerms = Array.from(
    groupBy(asked, ({ sighting }) => sighting.dungeonLevel).values(),
    (here): Factor => {
      const [fair = [], duped = []] = ([0, 1] as const).map((habit) =>
        rolledPerObject(here.map(({ fit }) => fit.price[habit])),
      );
      return { habit: habitFor(here), lowball: 0n, weights: [fair, fair, duped, duped] };
    },
  );
  const offerTerms = figures
    .filter(({ quote }) => quote.direction !== "buy")
    .map((offer): Factor => {
      const lowball = bits.lowballOf(offer.sighting.dungeonLevel, offer.quote.shopkeeper);
      const weights = offer.fit.price.flatMap((rolls) =>
        lowball ? rolls : [rolledOnce(rolls), rolledOnce(rolls)],
      );
      return { habit: habitFor([offer]), lowball, weights };
    });
  return [...askedTerms, ...offerTerms];
}

/** Remembered prices repeat what was shown, so they rule identities out, but only figures new to us add weight. */
function memoryTerms(prices: readonly Priced[]): Factor[] {
  const unitOf = ({ price, per, item }: Quote): number =>
    Math.floor((price ?? NaN) / (per === "unit" ? 1 : (item?.count ?? 1)));
  const figures = new Set(prices.map(({ quote }) => unitOf(quote)));
  return prices.toReversed().flatMap(({ quote, fit }) => {
    if (!fit.memory) return [];
    const own = [...(quote.remembered?.buy ?? []), ...(quote.remembered?.sell ?? [])];
    const isNew = own.some((figure) => !figures.has(figure));
    for (const figure of own) figures.add(figure);
    return always(isNew ? fit.memory : fit.memory.map(Math.sign));
  });
}

function statementTerms(
  { items, evidence }: Subject,
  { discoveries }: Background,
  version: GameVersion,
): Factor[] {
  return evidence.flatMap((piece) => {
    const allows = kindOf(piece).allows?.(piece, version);
    const identified = "after" in piece ? piece.after?.map((id) => discoveries.get(id)) : undefined;
    if (!allows && !identified) return [];
    return always(items.map(({ name }) => Number((allows?.(name) ?? true) && !identified?.includes(name))));
  });
}

export function buildModel(
  evidence: readonly Evidence[],
  version: GameVersion,
  background: Background,
): Model {
  const pricesOf = new Map<Subject, Priced[]>();
  const byPiece = new Map<Evidence, Priced>();
  for (const subject of subjectsOf(evidence, version)) {
    const prices = subject.evidence.flatMap((sighting) => {
      const quote = sighting.kind === "price" && readSighting(sighting);
      if (!quote) return [];
      const fit = likelihoodOf(
        sighting,
        quote,
        subject.look,
        version,
        background.angryLevels.has(sighting.dungeonLevel),
      );
      return { sighting, quote, fit };
    });
    // A known item's price only hints at dupe, so one that makes no sense is no loss.
    const isSensible = ({ fit }: Priced): boolean =>
      fit.price[0].flat().some(Boolean) && !fit.memory?.includes(0);
    if (subject.look.identity !== undefined && !prices.every(isSensible)) continue;
    pricesOf.set(subject, prices);
    for (const price of prices) byPiece.set(price.sighting, price);
  }

  const bits = conditionsFor(
    evidence.flatMap((piece) => byPiece.get(piece) ?? []),
    version,
  );
  const unknowns = new Map<Subject, Unknown>();
  for (const [subject, prices] of pricesOf) {
    unknowns.set(subject, {
      terms: [
        ...statementTerms(subject, background, version),
        ...priceTerms(prices, bits),
        ...memoryTerms(prices),
      ],
    });
  }
  const groups = Array.from(groupBy(unknowns, ([subject]) => subject.group).values(), (members) => {
    const subject = members[0]?.[0];
    return {
      odds: subject?.items.map((item) => oddsOf(item, subject.look)) ?? [],
      unknowns: members.map(([, unknown]) => unknown),
    };
  });
  return { ...bits, groups, unknowns };
}
