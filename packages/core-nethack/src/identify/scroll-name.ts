// What to call the one scroll that a screen quotes a price for.
import { InputError, quoted, type InputWarning } from "@reckoner/text-io";
import { VANILLA, editionsOf } from "../editions/editions.ts";
import { variantWarnings } from "../editions/variant-clue.ts";
import { isLabeled } from "../items/catalogue.ts";
import { labelStart } from "../names/call-name.ts";
import { readScreen } from "../screen/screen.ts";
import { variantCluesIn } from "../screen/variant-signs.ts";
import type { Direction, Quote } from "../shop/quote.ts";
import { matchesOf } from "./candidate.ts";
import { diagnose } from "./diagnosis.ts";
import type { Situation } from "./situation.ts";

/** A labeled scroll's price, and the name that follows from it. */
export interface ScrollAppraisal {
  readonly name: string;
  readonly label: string;
  readonly direction: Direction;
  readonly price: number;
  /** Null if the screen does not show it, which matters only when buying. */
  readonly charisma: number | null;
  /** The base prices that fit, lowest first. */
  readonly costs: readonly number[];
  readonly warnings: readonly InputWarning[];
}

const placeOf = ({ spans: [span] }: Quote): { line?: number; column?: number } =>
  span ? { line: span.row + 1, column: span.start + 1 } : {};

/** Reads the first price of a labeled scroll on a screen. Only its message and the Charisma sway the answer. */
export function appraiseScroll(screen: string): ScrollAppraisal {
  const reading = readScreen(screen);
  const { rows, quotes, status } = reading;
  const doubts = variantWarnings(variantCluesIn(reading), VANILLA, false).map((message) => ({ message }));
  const warnings = [...reading.warnings, ...doubts];
  const [quote, ...others] = quotes.filter(({ item, price }) => item && isLabeled(item) && price !== null);
  if (!quote?.item || quote.price === null) {
    if (rows.every((row) => row === "")) throw new InputError("this is empty; give a NetHack screen");
    const [other] = quotes;
    if (other)
      throw new InputError(
        `${quoted(other.text)} has a price here, but no "scroll labeled ..." has`,
        placeOf(other),
      );
    const [unread] = reading.warnings;
    if (unread) throw new InputError(unread.message, unread);
    throw new InputError(
      "no price is quoted here; give a screen with a shopkeeper's price or offer for a scroll",
    );
  }
  const { item: scroll, direction, price } = quote;
  const label = scroll.appearance ?? "";
  const { charisma } = status;
  if (charisma === undefined && direction === "buy") {
    throw new InputError(
      'this price depends on Charisma; give the status line too, with its "Ch:" of 3 to 25',
      placeOf(quote),
    );
  }

  const situation: Situation = {
    editions: editionsOf(VANILLA, quote.versions),
    charisma,
    dupe: undefined,
    angry: quote.angry ?? false,
  };
  const matches = matchesOf(quote, scroll, situation).filter(
    (match) => match.scenario?.exception === undefined,
  );
  const scrolls = matches.flatMap((match) => match.items);
  const [first] = scrolls;
  if (!first) {
    const transaction = direction === "buy" ? `costs ${price}` : `gets an offer of ${price}`;
    const read = charisma === undefined ? "" : ` at Charisma ${charisma}`;
    const hint = diagnose(quote, situation).find((each) => each.candidates.length > 0);
    throw new InputError(
      `no scroll ${transaction}${read}; ${hint ? `it ${hint.message}` : "check the figure"}`,
      placeOf(quote),
    );
  }

  const costs = [...new Set(scrolls.map((item) => item.cost))].sort((a, b) => a - b);
  const isCertain = scrolls.every((item) => item.name === first.name);
  const rival = others.find((other) => other.item?.appearance !== label);
  const message = `more than one scroll is priced here, and only ${quoted(label)} is named`;
  return {
    name: isCertain ? first.name : `${labelStart(label)} ${costs.join("/")}`,
    label,
    direction,
    price,
    charisma: charisma ?? null,
    costs,
    warnings: rival ? [...warnings, { ...placeOf(rival), message }] : warnings,
  };
}

/** What to call the scroll that a screen quotes a price for: "identify", "GAR 300", "LEP 60/80". */
export function nameScroll(screen: string): string {
  return appraiseScroll(screen).name;
}
