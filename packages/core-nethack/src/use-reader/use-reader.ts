// Follows a game's events, and reports each use of an item that they show.
import type { EventOf, GameEvent } from "../messages/events.ts";
import { parseItemName } from "../names/item-name.ts";
import type { Status } from "../screen/status.ts";
import type { Condition } from "../uses/item-test.ts";
import { testNamed } from "../uses/item-tests.ts";
import { Attempt, mayBeGlass, type Sentence } from "./attempt.ts";
import { PACK_CHANGES } from "./pack-changes.ts";
import { Pack, lettersIn, type Row } from "./pack.ts";
import type { Report, Suspect } from "./report.ts";
import { LATE_OPENINGS, SCRIPTS, type Script } from "./scripts.ts";

/** A recording or live game shows every message in order. A dumplog does too, but no status. A paste is a glimpse. */
export type Source = "game" | "dumplog" | "paste";

const SLIMING = / starts turning (?:green|into ooze)\.$/;
/** The words for which a recording must be looked at. */
export const USE_CUE = new RegExp(
  [
    ...new Set([...SCRIPTS, ...PACK_CHANGES].flatMap(({ cue }) => cue?.split("|") ?? [])),
    ...["What do you want to", "starts turning", " - (?:an?|the|\\d+) "],
  ].join("|"),
);

const AILMENTS = { Blind: "blind", Deaf: "deaf", Conf: "confused", Hallu: "hallucinating" } as const;
const ROGUE_LEVEL_FROM = 15;
/** A stronger hero may kick even a loadstone along. */
const MOST_KICKING_STRENGTH = 21;
/** More than the game's message history holds. */
const REMEMBERED_SENTENCES = 120;
const PACK_LINE = /^(?:.*lifting )?[a-zA-Z] - /;
const IDENTIFYING = /identify scroll\.$|^What would you like to identify /;
const NAMING_MONSTER = /^What do you want to call (?!this type|a type)/;

function conditionsIn({ conditions, dungeonLevel = Infinity }: Status): Condition[] {
  const ailments = Object.entries(AILMENTS).filter(([shown]) => conditions?.includes(shown) ?? true);
  return [
    ...ailments.map(([, condition]) => condition),
    ...(dungeonLevel < ROGUE_LEVEL_FROM ? ["shallow" as const] : []),
  ];
}

export class UseReader {
  readonly #source: Source;
  readonly #pack = new Pack();
  readonly #recent: string[] = [];
  readonly #monsterNames = new Set<string>();
  #attempts: Attempt[] = [];
  #reports: Report[] = [];
  #status: Status = {};
  #lastSentence: Sentence | undefined;
  /** The line for an item with which a pasted screen's messages end. */
  #lastLine: EventOf<"inventory"> | undefined;
  #lastSuspects: readonly Suspect[] = [];
  #isIdentifying = false;

  constructor(source: Source) {
    this.#source = source;
  }

  /** Whether a use is under way, so that every message matters. */
  get isWaiting(): boolean {
    return this.#attempts.length > 0;
  }

  take(events: readonly GameEvent[], status: Status): Report[] {
    this.#status = status;
    const current = events.filter(({ isHistory }) => !isHistory);
    const listed = current.flatMap((event) => (event.kind === "inventory" && event.isList ? [event] : []));
    for (const event of current) {
      if (event.kind === "message" || event.kind === "prompt") this.#takeSentence(event);
      else if (event.kind === "window") this.#takeWindow(event);
      else if (event.kind === "inventory" && !event.isList) this.#takeLine(event);
      else if (event.kind === "known" && listed.length === 0) this.#pack.know(event.item);
      else if (event.kind === "skipped") this.#takeSkip();
      else if (event.kind === "quiet") this.#takeQuiet();
      if (event === listed[0]) this.#takeList(listed);
    }
    for (const attempt of this.#attempts) attempt.see(status);
    this.#close((attempt) => attempt.mayBeHistory);
    return this.#reports.splice(0);
  }

  /** Ends whatever is under way. */
  finish(): Report[] {
    this.#close(() => true);
    if (this.#lastLine) this.#carry(this.#lastLine);
    return this.#reports.splice(0);
  }

  #close(isDone: (attempt: Attempt) => boolean, isInterrupted = false): void {
    const done = this.#attempts.filter(isDone);
    this.#attempts = this.#attempts.filter((attempt) => !done.includes(attempt));
    for (const attempt of done) {
      const { usesUp } = attempt.script;
      this.#lastSuspects = attempt.suspects;
      this.#reports.push(...attempt.finish(isInterrupted));
      if (usesUp) this.#pack.doubt(usesUp === "any" ? undefined : usesUp);
    }
  }

  #remember(words: string): boolean {
    if (this.#source !== "game") return false;
    const isRepeat = this.#recent.includes(words);
    if (this.#recent.push(words) > REMEMBERED_SENTENCES) this.#recent.shift();
    return isRepeat;
  }

  #takeSentence(event: EventOf<"message" | "prompt">): void {
    const { text, choices, typed } = { choices: undefined, typed: undefined, ...event };
    const before = this.#lastSentence;
    // What follows a new prompt is new too, since the history would have shown that prompt again.
    const isAnswer = event.kind === "message" && before?.text.endsWith("?") && !before.isRepeat;
    const sentence = { text, typed, isRepeat: this.#remember(`${text} ${choices ?? ""}`) && !isAnswer };
    this.#lastSentence = sentence;
    this.#lastLine = undefined;
    if (typed && choices === undefined && NAMING_MONSTER.test(text)) this.#monsterNames.add(typed.trim());
    // A pet may be called anything, even "The sleep ray".
    const mayBeName = [...this.#monsterNames].some((name) => text.toLowerCase().includes(name.toLowerCase()));
    const isPackLine = PACK_LINE.test(text);
    if (!isPackLine) this.#isIdentifying = IDENTIFYING.test(text);

    for (const attempt of this.#attempts) attempt.allowFor(conditionsIn(this.#status));
    const taken = this.#attempts.filter((attempt) => !mayBeName && attempt.take(sentence));
    // Asking for the list at a prompt shows a single item as a message.
    const goesOn = (attempt: Attempt): boolean =>
      taken.includes(attempt) || (isPackLine && !attempt.hasBegun);
    this.#close((attempt) => attempt.isOver || !goesOn(attempt), event.kind === "message");
    for (const { says, apply } of PACK_CHANGES) if (says.test(text)) apply(this.#pack);
    if (mayBeName || taken.length > 0) return;

    const letters = choices?.endsWith("?*") && this.#source !== "paste" ? lettersIn(choices) : [];
    if (text === "What do you want to drop?" && letters.length > 0 && !sentence.isRepeat) {
      this.#pack.checkAgainst(letters);
      this.#pack.doubt();
    }
    const opens = (script: Script): boolean => script.opens.test(text);
    const script = SCRIPTS.find(opens) ?? (this.#source === "paste" ? LATE_OPENINGS.find(opens) : undefined);
    if (!script) return;
    const vapor = script.test === "monster-throw" ? SCRIPTS.find(({ test }) => test === "vapor") : undefined;
    const extra: Condition[] = SLIMING.test(before?.text ?? "") ? ["slimed"] : [];
    for (const each of vapor ? [script, { ...vapor, opens: script.opens }] : [script]) {
      this.#open(each, sentence, letters)?.allowFor([...conditionsIn(this.#status), ...extra]);
    }
  }

  #open(script: Script, sentence: Sentence, offered: readonly string[]): Attempt | undefined {
    const test = testNamed(script.test);
    const strength = Number(this.#status.attributes?.[0]);
    if (!test || (test.id === "kick" && strength > MOST_KICKING_STRENGTH)) return undefined;
    if (offered.length > 0 && !sentence.isRepeat) {
      if (script.offers) this.#pack.checkAgainst(offered, script.offers);
      else this.#pack.confirm(offered);
    }
    // A dumplog gives the letter that was typed.
    const letters = offered.includes(sentence.typed ?? "") ? [sentence.typed ?? ""] : offered;
    const atPrompt = (): Suspect[] => letters.map((letter) => this.#pack.suspectAt(letter));
    const earlier = this.#lastSuspects;
    const attempt = new Attempt(
      script,
      test,
      {
        suspects: script.followsPrompt && offered.length > 0 ? () => earlier : atPrompt,
        suspectAt: (letter) => this.#pack.suspectAt(letter),
        isKnown: (item) => this.#pack.isKnown(item),
        isWhole: this.#source !== "paste",
        status: this.#status,
      },
      sentence,
    );
    if (script.followsPrompt && (offered.length === 0 || atPrompt().some(mayBeGlass))) {
      attempt.allowFor(["maybe-glass"]);
    }
    this.#attempts.push(attempt);
    return attempt;
  }

  #takeWindow({ title = "", isPack, rows }: EventOf<"window">): void {
    const sentence = { text: title, isRepeat: false };
    // The pack may be shown at a prompt, or all the time.
    if (!isPack) this.#close((attempt) => !attempt.take(sentence) || attempt.hasOutcome);
    for (const { says, apply } of PACK_CHANGES) if (says.test(title)) apply(this.#pack);
    this.#isIdentifying = IDENTIFYING.test(title);
    if (!this.#isIdentifying || isPack) return;
    // This menu keeps the pack's letters.
    const unidentified = rows.flatMap(({ letter, text }) => {
      const item = parseItemName(text);
      return letter && item ? [{ letter, item }] : [];
    });
    this.#pack.review(unidentified, this.#status.turn);
  }

  #takeList(rows: readonly EventOf<"inventory">[]): void {
    // A pasted screen's list may be newer than its messages.
    if (this.#source !== "paste") this.#reports.push(...this.#pack.review(rows, this.#status.turn));
    for (const row of rows) this.#carry(row);
  }

  #takeLine(line: EventOf<"inventory">): void {
    const row: Row = line;
    const { turn } = this.#status;
    // That an item is in the pack unidentified says what it is not, which an old line cannot.
    if (this.#source === "paste") this.#lastLine = line;
    else if (this.#source === "dumplog" || this.#lastSentence?.isRepeat) this.#knowOf(line);
    else this.#carry(line);
    if (this.#source === "paste") return;
    if (this.#lastSentence?.isRepeat) {
      // It may be from the history, and of an item that has gone.
      if (!this.#pack.holds(row)) this.#pack.forget((letter) => letter === row.letter);
    } else if (this.#isIdentifying) this.#reports.push(...this.#pack.review([row], turn));
    else this.#pack.add(row, turn);
  }

  #knowOf({ item }: Row): void {
    if (item.identity !== undefined) this.#pack.know(item);
  }

  #carry(line: EventOf<"inventory">): void {
    this.#knowOf(line);
    // What is unpaid is listed by its price.
    const isOpen = line.item.identity === undefined && !line.text.includes("(unpaid");
    if (isOpen) this.#reports.push({ kind: "carried", item: line.item });
  }

  #takeQuiet(): void {
    for (const attempt of this.#attempts) attempt.see(this.#status);
    this.#close((attempt) => !attempt.script.isAnimated || attempt.hasOutcome);
  }

  /** After ESC at --More--, the rest of the turn's messages are not shown, and one may have been a pick-up. */
  #takeSkip(): void {
    for (const attempt of this.#attempts) attempt.allowFor(["skipped"]);
    this.#pack.forget((_letter, _item, isInDoubt) => isInDoubt);
  }
}
