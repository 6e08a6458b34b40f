// Says why a price fits an item.
import { listed } from "@reckoner/text-io";
import type { Item } from "../items/item.ts";
import { WORTHLESS, bandName, bandOf } from "../shop/price-formula.ts";
import type { ParsedPrice } from "../shop/quote.ts";
import type { ShopState } from "../shop/shop-state.ts";
import type { PriceException } from "./base-value.ts";
import type { PriceScenario } from "./possible-prices.ts";

const EXCEPTIONS: Readonly<Record<PriceException, string>> = {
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
  scenario: PriceScenario,
  state: ShopState,
  guessedCharisma = false,
): string {
  const { exception, enchantment = 0 } = scenario;
  const cost = enchantment > 0 ? `${item.cost} at +${enchantment}` : `${item.cost}`;
  if (quote.contents === "only") return `${cost}, but the price is for its contents alone`;
  if (exception === "token" || exception === "remains" || exception === "purse")
    return `${cost}, ${EXCEPTIONS[exception]}`;
  if (quote.shortOfCash && !exception) return `${cost}, which is worth more than the shopkeeper's gold`;
  const buying = quote.direction === "buy";
  const markups = present(
    scenario.surcharge === true && "the unidentified surcharge",
    state.dupe && (buying ? "the dupe markup" : "the dupe markdown"),
    scenario.lowball === true && "the lowball",
    buying && state.angry && "the anger markup",
  );
  return present(
    cost,
    exception ? EXCEPTIONS[exception] : buying && item.cost === 0 && `which a shop counts as ${WORTHLESS}`,
    markups.length > 0
      ? `with ${listed(markups)}`
      : !exception && (buying ? "with no markup" : "at half price"),
    scenario.count !== undefined && `for a stack of ${scenario.count}`,
    quote.direction === "credit" && "as credit",
    buying && guessedCharisma && `at Charisma ${bandName(bandOf(state.charisma))}`,
  ).join(", ");
}
