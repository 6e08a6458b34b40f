import { listed } from "@reckoner/text-io";
import { itemsWithLook } from "../items/catalogue.ts";
import { GAME_VERSIONS } from "../items/game-version.ts";
import { bandName, bandOf } from "../shop/price-formula.ts";
import { isBilled, type ParsedPrice } from "../shop/quote.ts";
import { matchesOf, rank, type Candidate, type PriceMatch, type Situation } from "./candidate.ts";

/** A change to the conditions under which a price would fit, or word that there is none. */
export interface Diagnosis {
  readonly message: string;
  readonly candidates: readonly Candidate[];
}

const UNKNOWN_NAME = "no item has this name; it may be a renamed fruit, or belong to a variant of the game";
/** Remembered prices allow for every condition already. */
const NO_SUCH_MEMORY = "nothing can have had all these prices; check the figures";

const distinct = (fits: readonly PriceMatch[], name: (fit: PriceMatch) => string): string =>
  listed([...new Set(fits.map(name))], "or");

/** Explains a price that nothing fits, by changing one condition at a time, and then all of them. */
export function diagnose(quote: ParsedPrice, situation: Situation): Diagnosis[] {
  const look = quote.item;
  if (!look) return [{ message: UNKNOWN_NAME, candidates: [] }];
  if (quote.price === null) return [{ message: NO_SUCH_MEMORY, candidates: [] }];
  const attempt = (change: Partial<Situation>, say: (fits: readonly PriceMatch[]) => string): Diagnosis[] => {
    const changed = { ...situation, ...change };
    const fits = matchesOf(quote, look, changed).filter((fit) => !fit.doubtful);
    if (fits.length === 0) return [];
    return [
      {
        message: `fits if ${say(fits)}`,
        candidates: rank(quote, look, fits, changed.charisma === undefined),
      },
    ];
  };
  const [is, when] = isBilled(quote) ? ["was", " when it went on the bill"] : ["is", ""];
  const not = (fact: boolean | undefined): string => (fact ? "not " : "");
  const others = GAME_VERSIONS.filter((version) => !situation.versions.includes(version));
  const single = [
    ...attempt({ versions: others }, (fits) => `this is ${distinct(fits, (fit) => fit.conditions.version)}`),
    ...attempt({ angry: !situation.angry }, () => `the shopkeeper is ${not(situation.angry)}angry`),
    ...attempt({ dupe: !situation.dupe }, () => `the hero ${is} ${not(situation.dupe)}a dupe${when}`),
    ...attempt({ charisma: undefined }, (fits) => {
      const bands = fits.toSorted((a, b) => a.conditions.charisma - b.conditions.charisma);
      return `Charisma ${is} ${distinct(bands, (fit) => bandName(bandOf(fit.conditions.charisma)))}${when}`;
    }),
  ];
  if (single.length > 0) return single;
  const anything = { versions: GAME_VERSIONS, charisma: undefined, dupe: undefined, angry: undefined };
  const several = attempt(
    anything,
    () => "two or more of the version, Charisma, dupe and anger are otherwise",
  );
  if (several.length > 0) return several;
  const exists = situation.versions.some((version) => itemsWithLook(version, look).length > 0);
  const message = exists
    ? "nothing has this price in any version, at any Charisma; check the figure"
    : `there is no such item in ${listed(situation.versions, "or")}`;
  return [{ message, candidates: [] }];
}
