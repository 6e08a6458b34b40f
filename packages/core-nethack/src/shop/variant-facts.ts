// What bears on prices in some variants only: which facts an edition asks about, and the values that each may have.
import { InputError, listed, shownValue } from "@reckoner/text-io";
import type { Edition } from "../editions/editions.ts";
import { ROLES } from "../editions/roles.ts";
import type { Rules } from "../editions/rules.ts";
import { cached } from "../support/cache.ts";

/** Each may be absent, and one that does not matter to the game is ignored. */
export interface VariantFacts {
  /** The hero's race: "elf". */
  readonly race?: string | undefined;
  /** The hero's role: "Rogue". */
  readonly role?: string | undefined;
  readonly intelligence?: number | undefined;
  /** As farlook shows it: "dwarf" for a dwarven shopkeeper. */
  readonly shopkeeperRace?: string | undefined;
  /** The shop is on the black market. */
  readonly blackMarket?: boolean | undefined;
}
export type VariantFact = keyof VariantFacts;

/** The facts that bear on an edition's prices, each with the values that it may have. */
export type FactValues = { readonly [Fact in VariantFact]?: readonly NonNullable<VariantFacts[Fact]>[] };

/** The most telling first. */
export const VARIANT_FACTS = ["shopkeeperRace", "race", "intelligence", "role", "blackMarket"] as const;

const INTELLIGENCES = Array.from({ length: 23 }, (_, i) => i + 3);

/** The game's other words for a race or a role. */
const SYNONYMS = new Map(
  Object.entries({
    elven: "elf",
    dwarven: "dwarf",
    dwarvish: "dwarf",
    gnomish: "gnome",
    orcish: "orc",
    droven: "drow",
    "dark elven": "drow",
    centaurian: "centaur",
    vampiric: "vampire",
    demonic: "demon",
    priestess: "priest",
    cavewoman: "caveman",
  }),
);

function findValues({
  racialPrices,
  shopkeeperRaces,
  impartialShopkeeper,
  roleFactors,
  blackMarket,
}: Rules): FactValues {
  const prices = Object.values(racialPrices ?? {});
  const races = [
    ...new Set(prices.flatMap((own) => ("byRace" in own ? Object.keys(own.byRace) : []))),
  ].sort();
  const shopkeepers = shopkeeperRaces.map(([race]) => race).sort();
  const asksIntelligence = prices.some((own) => "attribute" in own && own.attribute === "intelligence");
  return {
    ...(racialPrices && {
      shopkeeperRace: impartialShopkeeper ? [...shopkeepers, impartialShopkeeper.name] : shopkeepers,
      race: races,
    }),
    ...(asksIntelligence && { intelligence: INTELLIGENCES }),
    ...((roleFactors ?? blackMarket?.byRole) && { role: ROLES }),
    ...(blackMarket && { blackMarket: [false, true] }),
  };
}

const valuesByRules = new WeakMap<Rules, FactValues>();

export function factValues({ rules }: Pick<Edition, "rules">): FactValues {
  return cached(valuesByRules, rules, () => findValues(rules));
}

/** A fact's value as the tables spell it, if the edition has such a value. */
function spelled(values: readonly unknown[], given: unknown): unknown {
  if (typeof given !== "string") return values.includes(given) ? given : undefined;
  const word = given.trim().toLowerCase();
  const meant = SYNONYMS.get(word) ?? word;
  return values.find((value) => typeof value === "string" && value.toLowerCase() === meant);
}

/** Those of the facts that bear on an edition's prices and that it can make sense of, spelled as its tables do. */
export function factsFor(edition: Pick<Edition, "rules">, given: VariantFacts): VariantFacts {
  const values = factValues(edition);
  const facts: Partial<Record<VariantFact, unknown>> = {};
  for (const fact of VARIANT_FACTS) {
    const value = values[fact] && spelled(values[fact], given[fact]);
    if (value !== undefined) facts[fact] = value;
  }
  return facts as VariantFacts;
}

/** As `factsFor`, but refuses a value that the edition does not have. */
export function checkFacts(edition: Edition, given: VariantFacts): VariantFacts {
  const facts = factsFor(edition, given);
  for (const fact of VARIANT_FACTS) {
    const values = factValues(edition)[fact]?.map(String);
    if (!values || given[fact] === undefined || facts[fact] !== undefined) continue;
    const right = fact === "intelligence" ? "a whole number from 3 to 25" : listed(values, "or");
    throw new InputError(`${fact} is ${shownValue(given[fact])}; for ${edition.title}, give ${right}`);
  }
  return facts;
}
