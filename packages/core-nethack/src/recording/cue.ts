// Reading a screen costs far more than drawing it, so only those that show one of these cues are read.
import type { Look } from "../items/item.ts";
import { nameOf } from "../names/lexicon.ts";

export const BANNER = "Copyright";
export const WELCOME = "welcome to NetHack";

const PRICES =
  /zorkmid|(?:for|receive) \d+ gold|For you|for sale|unpaid|\d Zm, |price |offers|in credit| cost |\{buy|\{sell/;
const EVENTS = /angry|furious|Maud|mind turns|mind releases|is eaten|Discoveries|NetHack Version/;
const ALWAYS = new RegExp([PRICES.source, EVENTS.source, BANNER].join("|"));

const COMPOUND =
  "(?:scroll|potion|wand|ring|book|amulet|cloak|helm|gauntlet|bag)s? of [A-Za-z]+(?: (?!named|containing)[a-z]+)?";
const OTHERS =
  "(?:speed|walking|jumping|elven|kicking|fumble|levitation) boots|(?:oil|magic) lamp|versus poison";
/** The bracket in which the discoveries list gives an appearance. */
const APPEARANCE = String.raw`(?: \((?!being|on |lit\))[A-Za-z])?`;
/** The telling part of an identified type's name. */
const TYPES = new RegExp(`(?:${COMPOUND}|${OTHERS})${APPEARANCE}`, "g");

/** Curses pauses with ">>", whose first half may blink. */
const PAUSE = String.raw`>(?:\x1b\[[\d;]*m|\x1b\(B|\x0f){0,5}>`;

/** All that makes a screen worth a look, as it comes in the game's output. The short PAUSE would slow the rest. */
export const CUES = [
  new RegExp([ALWAYS.source, TYPES.source, WELCOME].join("|"), "g"),
  new RegExp(PAUSE, "g"),
];

const singular = (cue: string): string => cue.replace("s of ", " of ");

/** Tells the cues that may be news from the names of types that have been noted already. */
export class Cues {
  readonly #noted = new Set<string>();

  isNews(cue: string): boolean {
    return !this.#noted.has(singular(cue));
  }

  hasNews(text: string): boolean {
    return ALWAYS.test(text) || (text.match(TYPES)?.some((cue) => this.isNews(cue)) ?? false);
  }

  note(known: readonly Look[]): void {
    for (const { class: itemClass, identity = "" } of known) {
      const [cue] = nameOf({ class: itemClass, name: identity }).match(TYPES) ?? [];
      if (cue) this.#noted.add(singular(cue));
    }
  }

  forget(): void {
    this.#noted.clear();
  }
}
