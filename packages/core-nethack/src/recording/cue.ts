// Reading a screen costs far more than drawing it, so only those that show a cue are read. The cues come from the
// tables of messages, lists and prompts, and from the names of the types that are worth knowing.
import type { Look } from "../items/item.ts";
import { MESSAGE_CUES } from "../messages/message-table.ts";
import { PROMPT_CUES } from "../messages/typed-prompts.ts";
import { nameOf } from "../names/lexicon.ts";
import { LIST_CUES } from "../screen/headings.ts";
import { BANNER_CUES } from "../screen/screen-versions.ts";
import { VARIANT_CUES } from "../screen/read-any-variant.ts";
import { anyOf } from "../support/any-of.ts";
import { memoized } from "../support/cache.ts";
import { SPACE, type Cue } from "./terminal.ts";

const NOUN = anyOf("scroll", "potion", "wand", "ring", "book", "amulet", "cloak", "helm", "gauntlet", "bag");
const COMPOUND = `${NOUN}s? of [A-Za-z]+(?: (?!named|containing)[a-z]+)?`;
const BOOTS = `${anyOf("speed", "walking", "jumping", "elven", "kicking", "fumble", "levitation")} boots`;
/** The bracket in which the discoveries list gives an appearance. */
const APPEARANCE = String.raw`(?: \((?!being|on |lit\))[A-Za-z])?`;
/** The telling part of an identified type's name. */
const TYPES = new RegExp(anyOf(COMPOUND, BOOTS, "(?:oil|magic) lamp", "versus poison") + APPEARANCE, "g");
/** A later page of the discoveries has no title, and may have only the player's own names. */
const CALLED_ROW = String.raw`called [^\x00-\x1f(]{1,62}\([A-Za-z]`;

/** Curses pauses with ">>", whose first half may blink. */
const PAUSE = new RegExp(String.raw`>(?:\x1b\[[\d;]*m|\x1b\(B|\x0f){0,5}>`, "g");
/** Every other cue lies in a run of text that has a word, or that the end of the output may have cut. */
const FROM_WORD_ON = new RegExp(String.raw`[a-z]{3}[^\x00-\x1f]*|[^\x00-\x1f]$`, "g");

const singular = (cue: string): string => cue.replace("s of ", " of ");

/** The cues in a run of text, by a pattern with the global flag. */
function cuesInRun(run: string, pattern: RegExp): Cue[] {
  const cues: Cue[] = [];
  for (let match; (match = pattern.exec(run));) cues.push({ index: match.index, text: match[0] });
  return cues;
}

const cueOfType = memoized((name): string => singular(name.match(TYPES)?.[0] ?? ""));

/** Tells the cues that may be news from the names of types that have been noted already. */
export class Cues {
  readonly #cuesInRun: (run: string) => readonly Cue[];
  readonly #isAlwaysNews: (text: string) => boolean;
  readonly #noted = new Set<string>();

  constructor(others: readonly RegExp[]) {
    const sources = [MESSAGE_CUES, LIST_CUES, PROMPT_CUES, BANNER_CUES, VARIANT_CUES, CALLED_ROW];
    const always = new RegExp([...sources, ...others.map(({ source }) => source)].join("|"));
    const any = new RegExp(`${always.source}|${TYPES.source}`, "g");
    this.#cuesInRun = memoized((run) => cuesInRun(run, any));
    this.#isAlwaysNews = memoized((text) => always.test(text));
  }

  /** The cues in a game's output, in order. Trying so many at each character would cost more than drawing it. */
  find(output: string): Cue[] {
    const cues: Cue[] = Array.from(output.matchAll(PAUSE), ({ index, 0: text }) => ({ index, text }));
    while (FROM_WORD_ON.test(output)) {
      const end = FROM_WORD_ON.lastIndex;
      let start = end;
      while (output.charCodeAt(start - 1) >= SPACE) start--;
      for (const { index, text } of this.#cuesInRun(output.slice(start, end)))
        cues.push({ index: start + index, text });
    }
    return cues.sort((a, b) => a.index - b.index);
  }

  isNews(cue: string): boolean {
    return !this.#noted.has(singular(cue));
  }

  hasNews(text: string): boolean {
    return this.#isAlwaysNews(text) || (text.match(TYPES)?.some((cue) => this.isNews(cue)) ?? false);
  }

  note(known: readonly Look[]): void {
    for (const { class: itemClass, identity = "" } of known) {
      const cue = cueOfType(nameOf({ class: itemClass, name: identity }));
      if (cue) this.#noted.add(cue);
    }
  }

  forget(): void {
    this.#noted.clear();
  }
}
