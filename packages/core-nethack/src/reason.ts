import type { Conditions } from "./context.ts";
import type { Item } from "./item.ts";
import { WORTHLESS, bandName, bandOf } from "./prices.ts";
import type { Terms } from "./quote.ts";
import type { Way } from "./pricing.ts";
import type { Twist } from "./worth.ts";

const TWISTS: Readonly<Record<Twist, string>> = {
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

/** "a", "a and b", "a, b and c". */
export function listed(words: readonly string[], conjunction = "and"): string {
  return words.length < 2
    ? words.join("")
    : `${words.slice(0, -1).join(", ")} ${conjunction} ${words.at(-1) ?? ""}`;
}

const present = (...parts: (string | false | undefined)[]): string[] =>
  parts.filter((part) => typeof part === "string");

/** Why a price fits: "80, with the unidentified surcharge". `guessedCharisma` has it name the Charisma as well. */
export function explain(
  quote: Pick<Terms, "direction" | "shortOfCash" | "contents">,
  item: Item,
  way: Way,
  conditions: Conditions,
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
