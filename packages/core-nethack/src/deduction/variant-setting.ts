// What a variant's facts come to for one sighting, and which shopkeeper's attitude its price depends on.
import type { Edition } from "../editions/editions.ts";
import type { Evidence, RaceEvidence, Sighting } from "../notebook/evidence.ts";
import { raceIn } from "../notebook/variant-evidence.ts";
import { attitudesOf, type Attitude } from "../shop/attitude.ts";
import type { Quote } from "../shop/quote.ts";
import { factsFor, type VariantFacts } from "../shop/variant-facts.ts";
import { cached } from "../support/cache.ts";

/** One shopkeeper, whose attitude several prices share. */
export interface Seller {
  readonly key: string;
  /** Undefined for whoever keeps a shop on the level. */
  readonly name: string | undefined;
  readonly dungeonLevel: number | undefined;
  /** As shown or stated. */
  readonly race: string | undefined;
  readonly attitudes: readonly Attitude[];
}

export interface VariantSetting {
  /** The same for settings that give the same likelihood to one sighting. */
  readonly key: string;
  readonly facts: VariantFacts;
  readonly seller?: Seller;
  /** The chance that the price is from another shopkeeper than `seller`. */
  readonly doubt?: number;
}

/** Only an offer names its shopkeeper. Any other price may be from another shop on the level. */
const ANOTHER_SHOP = 0.03;

export const heroRaceIn = (evidence: readonly Evidence[]): string | undefined =>
  raceIn(evidence, ({ of }) => of === "hero");

/** Gives the setting of any of the evidence's sightings. There is none in vanilla. */
export function variantSettings(
  evidence: readonly Evidence[],
  edition: Edition,
): (sighting: Sighting, quote: Quote) => VariantSetting | undefined {
  if (edition.variant === undefined) return () => undefined;
  const races = evidence.filter((piece) => piece.kind === "race");
  const { race } = factsFor(edition, { race: heroRaceIn(races) });

  const sellers = new Map<string, Seller>();
  function sellerOf(dungeonLevel: number | undefined, name: string | undefined, visit?: number): Seller {
    const key = [dungeonLevel, name, visit].join();
    return cached(sellers, key, () => {
      const isHis = (piece: RaceEvidence): boolean =>
        piece.of === "shopkeeper" && piece.dungeonLevel === dungeonLevel && piece.shopkeeper === name;
      const isImpartial = name !== undefined && name === edition.rules.impartialShopkeeper?.name;
      const given = isImpartial ? name : visit === undefined ? raceIn(races, isHis) : undefined;
      const { shopkeeperRace } = factsFor(edition, { shopkeeperRace: given });
      return {
        key,
        name,
        dungeonLevel,
        race: shopkeeperRace,
        attitudes: attitudesOf(edition, { race, shopkeeperRace }),
      };
    });
  }

  /** The first name heard on each level, for prices that came before any. */
  const firstNames = new Map<number | undefined, string | undefined>();
  for (const piece of evidence) {
    const name = piece.kind === "price" ? piece.shop : piece.kind === "race" ? piece.shopkeeper : undefined;
    if (name !== undefined && "dungeonLevel" in piece) cached(firstNames, piece.dungeonLevel, () => name);
    else if (name !== undefined) cached(firstNames, undefined, () => name);
  }

  return (sighting, { shopkeeper }) => {
    const { role, intelligence, blackMarket, shopkeeperRace, dungeonLevel } = sighting;
    const facts = { race, role, intelligence, blackMarket, shopkeeperRace };
    const isNamed = shopkeeper !== undefined && !sighting.isNameInDoubt;
    if (!edition.rules.racialPrices || (shopkeeperRace !== undefined && !isNamed))
      return { key: `${race}`, facts };
    const likeliest = sellerOf(dungeonLevel, sighting.shop ?? firstNames.get(dungeonLevel));
    const unnamed = sellerOf(dungeonLevel, undefined);
    const guessed = likeliest.race === undefined && unnamed.race !== undefined ? unnamed : likeliest;
    const seller = isNamed ? sellerOf(dungeonLevel, shopkeeper, sighting.visit) : guessed;
    const doubt = isNamed ? 0 : ANOTHER_SHOP;
    return {
      key: [race, seller.race, doubt].join(),
      facts: { ...facts, shopkeeperRace: undefined },
      seller,
      doubt,
    };
  };
}
