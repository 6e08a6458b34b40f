// Explains a price that nothing fits.
import { listed } from "@reckoner/text-io";
import { familyOf, versionsOf } from "../editions/editions.ts";
import { itemsWithLook } from "../items/catalogue.ts";
import { bandName, bandOf } from "../shop/price-formula.ts";
import { isBilled, type ParsedPrice } from "../shop/quote.ts";
import { VARIANT_FACTS, type VariantFact } from "../shop/variant-facts.ts";
import { matchesOf, rank, type Candidate, type PriceMatch } from "./candidate.ts";
import type { Situation } from "./situation.ts";

/** A change to the conditions under which a price would fit, or word that there is none. */
export interface Diagnosis {
  readonly message: string;
  readonly candidates: readonly Candidate[];
}

const UNKNOWN_NAME = "no item has this name; it may be a renamed fruit, or belong to a variant of the game";
/** Remembered prices allow for every condition already. */
const NO_SUCH_MEMORY = "nothing can have had all these prices; check the figures";

const OTHERWISE: Readonly<Record<VariantFact, string>> = {
  shopkeeperRace: "the shopkeeper is of another race",
  race: "the hero is of another race",
  intelligence: "Intelligence is otherwise",
  role: "the hero has another role",
  blackMarket: "what was said of the black market is wrong",
};

const distinct = (matches: readonly PriceMatch[], name: (match: PriceMatch) => string): string =>
  listed([...new Set(matches.map(name))], "or");

/** Explains a price that nothing fits, by changing one condition at a time, and then all of them. */
export function diagnose(quote: ParsedPrice, situation: Situation): Diagnosis[] {
  const look = quote.item;
  if (!look) return [{ message: UNKNOWN_NAME, candidates: [] }];
  if (quote.price === null) return [{ message: NO_SUCH_MEMORY, candidates: [] }];
  const attempt = (
    change: Partial<Situation>,
    say: (matches: readonly PriceMatch[]) => string,
  ): Diagnosis[] => {
    const changed = { ...situation, ...change };
    const matches = matchesOf(quote, look, changed).filter((match) => !match.doubtful);
    if (matches.length === 0) return [];
    return [
      {
        message: `fits if ${say(matches)}`,
        candidates: rank(quote, look, matches, changed.charisma === undefined),
      },
    ];
  };
  const [is, when] = isBilled(quote) ? ["was", " when it went on the bill"] : ["is", ""];
  const not = (fact: boolean | undefined): string => (fact ? "not " : "");
  const family = familyOf(situation.editions[0]?.variant);
  const others = family.editions.filter((edition) => !situation.editions.includes(edition));
  const told = VARIANT_FACTS.filter((fact) => situation.facts?.[fact] !== undefined);
  const single = [
    ...attempt(
      { editions: others },
      (matches) => `this is ${distinct(matches, (match) => match.state.edition.version)}`,
    ),
    ...attempt({ angry: !situation.angry }, () => `the shopkeeper is ${not(situation.angry)}angry`),
    ...attempt({ dupe: !situation.dupe }, () => `the hero ${is} ${not(situation.dupe)}a dupe${when}`),
    ...attempt({ charisma: undefined }, (matches) => {
      const bands = matches.toSorted((a, b) => a.state.charisma - b.state.charisma);
      return `Charisma ${is} ${distinct(bands, (match) => bandName(bandOf(match.state.charisma)))}${when}`;
    }),
    ...told.flatMap((fact) =>
      attempt({ facts: { ...situation.facts, [fact]: undefined } }, () => OTHERWISE[fact]),
    ),
  ];
  if (single.length > 0) return single;
  const anything = {
    editions: family.editions,
    charisma: undefined,
    dupe: undefined,
    angry: undefined,
    facts: {},
  };
  const several = attempt(
    anything,
    () =>
      `two or more of ${family.variant ? "the facts given" : "the version, Charisma, dupe and anger"} are otherwise`,
  );
  if (several.length > 0) return several;
  const exists = situation.editions.some((edition) => itemsWithLook(edition, look).length > 0);
  const message = exists
    ? `nothing has this price in ${family.variant ? family.title : "any version"}, at any Charisma; check the figure`
    : `there is no such item in ${listed(versionsOf(situation.editions), "or")}`;
  return [{ message, candidates: [] }];
}
