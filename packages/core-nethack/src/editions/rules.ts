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

/** How editions differ in what a use of an item shows. A line of releases has the traits of any one of them. */
export type UseTrait =
  /** An empty wand writes in the dust like any other. */
  | "empty-wands-write"
  /** A wand of secret door detection that finds nothing says nothing, or says so. */
  | "hides-search"
  | "reports-search"
  /** The same for a scroll of taming. */
  | "hides-taming"
  | "reports-taming"
  /** Stealth shows as it is put on. */
  | "reports-stealth"
  /** A blind hero is not told that a sink has moved or changed. */
  | "sink-changes-unfelt"
  /** An empty drum of earthquake sounds like a leather one. */
  | "drums-alike"
  /** A confused reader of light makes monsters, perhaps without a word. */
  | "makes-lights"
  /** Destroy armor erodes, and says nothing of armor that cannot. */
  | "erodes-armor"
  /** An amulet of strangulation spares some forms, and one of change may do nothing. */
  | "strangles-by-form"
  | "change-can-fail"
  /** A potion can be dipped into a sink. */
  | "pouring";

export interface Rules {
  readonly uses: readonly UseTrait[];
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
  /** The one shopkeeper who treats all races alike. */
  readonly impartialShopkeeper?: { readonly name: string; readonly race: string };
  /** By the game's word for each. A price goes by the value of an object's material over that of its type's own. */
  readonly materialValues?: Readonly<Record<string, number>>;
  /** Erosion, being erodeproof, quality and hidden properties change an object's value [getprice]. */
  readonly pricesCondition?: boolean;
  /** Dragon scales can be set in a suit of armor, which adds to its value. */
  readonly scalesArmor?: boolean;
  /** It has artifacts, or costs for them, that the table of artifacts lacks. */
  readonly hasOwnArtifacts?: boolean;
  /** A spellbook weighs `least`, and 1 more for each `costPerUnit` of its cost, so a shown weight tells the cost. */
  readonly bookWeight?: { readonly least: number; readonly costPerUnit: number };
  /** The game can forget identified types with no message that is known here, as in the waters of Lethe. */
  readonly forgetsUnseen?: boolean;
  /** What an asking price is multiplied by for some roles. */
  readonly roleFactors?: Readonly<Record<string, number>>;
  readonly blackMarket?: MarketFactors & { readonly byRole?: Readonly<Record<string, MarketFactors>> };
}
