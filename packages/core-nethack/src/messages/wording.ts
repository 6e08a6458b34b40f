// The parts from which the patterns for the game's words are built, and the shape of a row in the table of messages.
import type { Family } from "../editions/editions.ts";
import type { ParsedPrice, Quote } from "../shop/quote.ts";
import { anyOf } from "../support/any-of.ts";
import type { GameEvent } from "./events.ts";

/** A hallucinating hero sees any of these. The last five are the variants' [currency]. */
const CURRENCIES = [
  ...["zorkmid", "Altarian Dollar", "Ankh-Morpork Dollar", "auric", "buckazoid", "cirbozoid", "credit chit"],
  ...["cubit", "Flai?nian Pobble Bead", "fretzer", "imperial credit", "Hong Kong Luna Dollar", "kongbuck"],
  ...["nanite", "quatloo", "simoleon", "solari", "spacebuck", "sporebuck", "Triganic Pu", "woolong"],
  ...["cursed doubloon", "rupee", "spondulix", "units? of filthy lucre"],
  "Platinum Yendorian Express Frequent Flier Mile",
];

export const CURRENCY = `${anyOf(...CURRENCIES)}(?:e?s)?`;
export const PRICE = String.raw`(?<price>\d{1,9})`;
export const MONEY = `${PRICE} ${CURRENCY}`;
export const GOLD = `${PRICE} (?:gold pieces{0,2}|zorkmids?)`;
/** The end of a question, whole or cut short: " [ynaq] (y)". */
export const ANSWERS = String.raw`(?:\s*\[[a-z]*\]?(?: \((?<preset>[a-z])\)?)?(?<after>.*))?`;

/** Compiles a pattern in which any gap between words may be wide, as a paste may have made it. */
export const wording = (source: string): RegExp => new RegExp(source.replaceAll(" ", " +"));

export type Groups = Partial<Record<string, string>>;

/** A sentence that is being read. */
export interface Sentence {
  readonly text: string;
  readonly family: Family;
  /** Gives a price its place on the screen. */
  place(price: ParsedPrice): Quote;
}

/** A row of the table of messages. */
export interface Message {
  /** A pattern for a few words that it holds. A recording's screen is looked at when they are drawn. */
  readonly cue: string;
  /** Letters that every sentence of this pattern holds. They are far quicker to look for than the cue. */
  readonly word?: string;
  /** It may matter without its cue, for the item that it names. */
  readonly isAlwaysTried?: true;
  /** A pattern for the sentence, as `wording` takes it. Without one, the cue is enough. */
  readonly pattern?: string;
  /** Undefined if it turns out to be another message. */
  read(groups: Groups, sentence: Sentence): GameEvent[] | undefined;
}
