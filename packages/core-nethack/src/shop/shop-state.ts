// The state of affairs in which a price is set, and how likely each is when nothing tells.
import type { Edition } from "../editions/editions.ts";
import type { Rules } from "../editions/rules.ts";
import { cached } from "../support/cache.ts";
import { EVEN_ODDS, type Odds } from "../support/odds.ts";
import type { Markup } from "./markup.ts";
import { CHARISMA_BANDS } from "./price-formula.ts";

export interface ShopState {
  readonly edition: Edition;
  readonly charisma: number;
  readonly dupe: boolean;
  readonly angry: boolean;
  readonly markup?: Markup | undefined;
}

/** Rough guesses. They sway the probabilities, never which items are possible. */
export const DUPE_ODDS: Odds<boolean> = [
  [false, 0.85],
  [true, 0.15],
];
const DISLIKE_ODDS: Odds<boolean> = [
  [false, 0.95],
  [true, 0.05],
];

/** For when there is a sign of anger, but no proof. Where insults are everyday, they are a weak sign. */
export const angerOdds = ({ wordings }: Edition): Odds<boolean> =>
  wordings.has("insults-by-race") ? DISLIKE_ODDS : EVEN_ODDS;

const BAND_SHARES = [0.03, 0.2, 0.4, 0.22, 0.08, 0.05, 0.02];

const charismaOddsByRules = new WeakMap<Rules, Odds<number>>();

/** One Charisma for each run of values that give the same prices: a band, or a part of one. */
export function charismaOdds({ rules }: Edition): Odds<number> {
  return cached(charismaOddsByRules, rules, () => {
    const stepStarts = Object.values(rules.racialPrices ?? {}).flatMap((prices) =>
      "steps" in prices && prices.attribute === "charisma" ? prices.steps.map(([most]) => most + 1) : [],
    );
    return CHARISMA_BANDS.flatMap(({ index, least, most }) => {
      const starts = [least, ...stepStarts.filter((start) => start > least && start <= most)];
      return starts.map((start) => [start, (BAND_SHARES[index] ?? 0) / starts.length] as const);
    });
  });
}
