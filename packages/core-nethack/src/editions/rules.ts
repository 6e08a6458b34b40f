// What the pricing code may ask about an edition. The names in brackets are functions of the game's shk.c.
import type { Odds } from "../support/odds.ts";

export type Ratio = readonly [top: number, bottom: number];

/** How a shopkeeper of one race treats the hero: by the hero's race, or by steps of an attribute. */
export type RacialPrices =
  | { readonly byRace: Readonly<Record<string, Ratio>>; readonly otherwise?: Ratio }
  | {
      readonly attribute: "charisma" | "intelligence";
      /** The first step that the attribute does not exceed holds. */
      readonly steps: readonly (readonly [most: number, Ratio])[];
    };

/** What the black market multiplies an asking price by. */
export interface MarketFactors {
  readonly magical: number;
  readonly mundane: number;
}

export interface Rules {
  /** Markups are multiplied together and rounded once, rather than applied and rounded one by one. */
  readonly roundsOnce: boolean;
  /** The share of unidentified objects whose asking price is a third higher. */
  readonly surchargeChance: number;
  /** The chance that an offer for an unidentified item is a quarter lower. */
  readonly lowballChance: number;
  /** A shopkeeper always lowballs or never does, rather than rolling at each offer. */
  readonly lowballPerShopkeeper: boolean;
  /** A pickup quote or an offer says so when it covers a container's contents. */
  readonly namesContents: boolean;
  /** The token offer for an unknown gem is cut as any other offer is. */
  readonly cutsTokenOffer: boolean;
  /** The position that the first gem has in the sum behind a token offer. */
  readonly firstGemPosition: number;
  /** The factor on an asking price, for each band of Charisma from the lowest [get_cost]. */
  readonly askingByCharisma: readonly Ratio[];
  /** The same for an offer, where Charisma bears on it [set_cost]. */
  readonly offersByCharisma?: readonly Ratio[];
  /** No offer is above what the shopkeeper would ask for the same stack. */
  readonly capsOffers?: boolean;
  /** How common each race is among shopkeepers. Empty where it does not bear on prices. */
  readonly shopkeeperRaces: Odds<string>;
  /** By the shopkeeper's race: an asking price is multiplied by this, and an offer divided [shk_racial_adjustments]. */
  readonly racialPrices?: Readonly<Record<string, RacialPrices>>;
  /** What an asking price is multiplied by for some roles. */
  readonly roleFactors?: Readonly<Record<string, number>>;
  readonly blackMarket?: MarketFactors & { readonly byRole?: Readonly<Record<string, MarketFactors>> };
}
