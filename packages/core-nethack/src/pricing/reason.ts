// Says why a price fits an item, in parts that an app can show or leave out.
import { listed } from "@reckoner/text-io";
import type { Item } from "../items/item.ts";
import { WORTHLESS, bandName, bandOf } from "../shop/price-formula.ts";
import type { ParsedPrice } from "../shop/quote.ts";
import type { ShopState } from "../shop/shop-state.ts";
import type { PriceException } from "./base-value.ts";
import type { PriceScenario } from "./possible-prices.ts";

/** One clause of a reason. Joined by commas, the clauses are the reason's text. */
export interface ReasonPart {
  /**
   * - `cost`: the base price, with any enchantment. It comes first.
   * - `object`: what about this one object changes its value.
   * - `markups`: what the shop adds or takes off.
   * - `stack`, `credit`: how the figure is counted.
   * - `charisma`: the Charisma at which it fits, where that is not known.
   * - `inexact`: why the figure is not worked out from the base price alone. The item's notes say so too.
   */
  readonly kind: "cost" | "object" | "markups" | "stack" | "credit" | "charisma" | "inexact";
  readonly text: string;
}

export interface Reason {
  /** The likeliest reason that the price fits: "80, with the unidentified surcharge". */
  readonly reason: string;
  readonly reasonParts: readonly ReasonPart[];
}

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
  erodeproof: "doubled if erodeproof",
  eroded: "less if eroded or diluted",
  quality: "if of unusual quality",
  property: "plus a hidden property",
  look: "but priced by its look",
  unusual: "if it is far from ordinary",
};

/** A reason from its clauses in order, of which those with no text are left out. */
export function reasonOf(
  ...clauses: readonly (readonly [ReasonPart["kind"], string | false | undefined])[]
): Reason {
  const reasonParts: ReasonPart[] = [];
  let reason = "";
  for (const [kind, text] of clauses) {
    if (!text) continue;
    reason += reason === "" ? text : `, ${text}`;
    reasonParts.push({ kind, text });
  }
  return { reason, reasonParts };
}

function markupsIn(scenario: PriceScenario, state: ShopState, buying: boolean): string[] {
  const { racial: [top, bottom] = [1, 1], roleFactor = 1, market } = state.markup ?? {};
  const markups = [
    scenario.surcharge === true && "the unidentified surcharge",
    state.dupe && (buying ? "the dupe markup" : "the dupe markdown"),
    scenario.lowball === true && "the lowball",
    top !== bottom && `a racial factor of ${bottom === 1 ? top : `${top}/${bottom}`}`,
    buying && roleFactor > 1 && `a role's factor of ${roleFactor}`,
    buying && state.angry && "the anger markup",
    buying && market !== undefined && "the black market's markup",
  ];
  return markups.filter((markup) => markup !== false);
}

/** Why a price fits in a scenario. `guessedCharisma` has it name the Charisma as well. */
export function explain(
  quote: Pick<ParsedPrice, "item" | "direction" | "shortOfCash" | "contents">,
  item: Item,
  scenario: PriceScenario,
  state: ShopState,
  guessedCharisma: boolean,
): Reason {
  const { exception, enchantment = 0 } = scenario;
  const cost = ["cost", enchantment > 0 ? `${item.cost} at +${enchantment}` : `${item.cost}`] as const;
  if (quote.contents === "only")
    return reasonOf(cost, ["inexact", "but the price is for its contents alone"]);
  if (exception === "token") return reasonOf(cost, ["inexact", EXCEPTIONS.token]);
  if (exception === "remains" || exception === "purse" || exception === "unusual") {
    return reasonOf(cost, ["object", EXCEPTIONS[exception]]);
  }
  if (quote.shortOfCash && !exception) {
    return reasonOf(cost, ["inexact", "which is worth more than the shopkeeper's gold"]);
  }
  const buying = quote.direction === "buy";
  const markups = markupsIn(scenario, state, buying);
  const material = quote.item?.material;
  const byCharisma = buying || state.edition.rules.offersByCharisma !== undefined;
  const plain = buying ? "with no markup" : byCharisma ? "with no markdown" : "at half price";
  return reasonOf(
    cost,
    ["object", material !== undefined && material !== item.material && `for ${material}`],
    [
      "object",
      exception ? EXCEPTIONS[exception] : buying && item.cost === 0 && `which a shop counts as ${WORTHLESS}`,
    ],
    ["markups", markups.length > 0 ? `with ${listed(markups)}` : !exception && plain],
    ["stack", scenario.count !== undefined && `for a stack of ${scenario.count}`],
    ["credit", quote.direction === "credit" && "as credit"],
    ["charisma", byCharisma && guessedCharisma && `at Charisma ${bandName(bandOf(state.charisma))}`],
  );
}
