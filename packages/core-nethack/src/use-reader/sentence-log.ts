// Says how far each message or prompt can be trusted. ^P shows old ones again, backwards, and in the same place as new
// ones; and a monster may have been given any words for a name.
import type { EventOf } from "../messages/events.ts";

/** More than the game's message history holds. */
const REMEMBERED_SENTENCES = 120;
const NAMING_MONSTER = /^What do you want to call (?!this type|a type)/;

/** A message, a prompt, or the title of a menu. */
export interface LoggedSentence {
  readonly text: string;
  /** What stands in a prompt's brackets, such as "fg or ?*". */
  readonly choices?: string | undefined;
  /** What was typed at a prompt, where that is shown. */
  readonly typed?: string | undefined;
  /** It was on the screen a short while ago, so this may be the message history. */
  readonly isRepeat: boolean;
  /** It holds a name of several words that the player gave to a monster, such as "The sleep ray". */
  readonly mayBeName?: boolean;
}

export class SentenceLog {
  readonly #mayShowHistory: boolean;
  readonly #recent: string[] = [];
  readonly #monsterNames: string[] = [];
  #last: LoggedSentence | undefined;

  constructor(mayShowHistory: boolean) {
    this.#mayShowHistory = mayShowHistory;
  }

  get last(): LoggedSentence | undefined {
    return this.#last;
  }

  add(event: EventOf<"message" | "prompt">): LoggedSentence {
    const { text } = event;
    const { choices, typed } = event.kind === "prompt" ? event : {};
    // What follows a new prompt is new too, since the history would have shown that prompt again.
    const isAnswer = event.kind === "message" && this.#last?.text.endsWith("?") && !this.#last.isRepeat;
    const isRepeat = this.#remember(choices ? `${text} ${choices}` : text) && !isAnswer;
    const mayBeName = this.#monsterNames.some((name) => text.toLowerCase().includes(name));

    const isNaming = choices === undefined && NAMING_MONSTER.test(text);
    if (isNaming && typed?.trim().includes(" ")) this.#monsterNames.push(typed.trim().toLowerCase());
    this.#last = { text, choices, typed, isRepeat, mayBeName };
    return this.#last;
  }

  /** Answers whether the words were remembered already. */
  #remember(words: string): boolean {
    if (!this.#mayShowHistory) return false;
    const isRepeat = this.#recent.includes(words);
    this.#recent.push(words);
    if (this.#recent.length > REMEMBERED_SENTENCES) this.#recent.shift();
    return isRepeat;
  }
}
