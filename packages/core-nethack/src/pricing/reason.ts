import { listed } from "@reckoner/text-io";
import type { Item } from "../items/item.ts";
import type { ShopState } from "../shop/context.ts";
import { WORTHLESS, bandName, bandOf } from "../shop/price-formula.ts";
import type { ParsedPrice } from "../shop/quote.ts";
import type { PriceException } from "./base-value.ts";
import type { PriceScenario } from "./possible-prices.ts";

const TWISTS: Readonly<Record<PriceException, string>> = {
  cancelled: "if cancelled",
  uncursed: "but worthless if uncursed",
  burnt: "halved if partly used",
  eaten: "but worthless if partly eaten",
  hunger: "multiplied for a hungry hero",
  artifact: "but priced as an artifact",
  glass: "but priced as a real gem",
  token: "but an unknown gem gets a token offer",
  remains: "plus a sum for the monster or the size",
  contents: "plus its contents",
  purse: "if that was all the shopkeeper's gold",
};

const present = (...parts: (string | false | undefined)[]): string[] =>
  parts.filter((part) => typeof part === "string");

/** Why a price fits: "80, with the unidentified surcharge". `guessedCharisma` has it name the Charisma as well. */
export function explain(
  quote: Pick<ParsedPrice, "direction" | "shortOfCash" | "contents">,
  item: Item,
  way: PriceScenario,
  conditions: ShopState,
  guessedCharisma = false,
): string {
  const { twist, enchantment = 0 } = way;
  const cost = enchantment > 0 ? `${item.cost} at +${enchantment}` : `${item.cost}`;
  if (quote.contents === "only") return `${cost}, but the price is for its contents alone`;
  if (twist === "token" || twist === "remains" || twist === "purse") return `${cost}, ${TWISTS[twist]}`;
  if (quote.shortOfCash && !twist) return `${cost}, which is worth more than the shopkeeper's gold`;
  const buying = quote.direction === "buy";
  const markups = present(
    way.surcharge === true && "the unidentified surcharge",
    conditions.dupe && (buying ? "the dupe markup" : "the dupe markdown"),
    way.lowball === true && "the lowball",
    buying && conditions.angry && "the anger markup",
  );
  return present(
    cost,
    twist ? TWISTS[twist] : buying && item.cost === 0 && `which a shop counts as ${WORTHLESS}`,
    markups.length > 0 ? `with ${listed(markups)}` : !twist && (buying ? "with no markup" : "at half price"),
    way.count !== undefined && `for a stack of ${way.count}`,
    quote.direction === "credit" && "as credit",
    buying && guessedCharisma && `at Charisma ${bandName(bandOf(conditions.charisma))}`,
  ).join(", ");
}
