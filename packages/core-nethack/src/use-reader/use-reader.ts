// Follows a game's events, and reports each use of an item that they show. A sentence first goes to the uses that are
// under way, and ends those that it is no part of. If none takes it, it may open another.
import type { EventOf, GameEvent, WindowRow } from "../messages/events.ts";
import { parseItemName } from "../names/item-name.ts";
import type { Status } from "../screen/status.ts";
import type { Parts } from "../uses/item-tests.ts";
import { Attempt } from "./attempt.ts";
import { conditionsAfter, conditionsIn, conditionsOfRubbed } from "./conditions.ts";
import { OPENING_CUES, openedBy } from "./openings.ts";
import { PACK_CUES } from "./pack-changes.ts";
import { PACK_LINE, PackReader, carriedIn, identifiedIn } from "./pack-reader.ts";
import { lettersIn } from "./pack.ts";
import type { Report, Suspect } from "./report.ts";
import type { Script } from "./scripts.ts";
import { SentenceLog, type LoggedSentence } from "./sentence-log.ts";

/** A recording or live game shows every message in order. A dumplog does too, but no status. A paste is a glimpse. */
type Source = "game" | "dumplog" | "paste";

/** The words for which a recording must be looked at. */
export const USE_CUE = new RegExp([...new Set([...OPENING_CUES, ...PACK_CUES, "starts turning"])].join("|"));

/** A menu may have more pages, so there is always one more suspect than its rows show. */
function suspectsIn(rows: readonly WindowRow[]): Suspect[] {
  const items = rows.flatMap(({ letter, text }) => (letter === undefined ? [] : (parseItemName(text) ?? [])));
  return items.length > 0 ? [...items.map((item) => ({ item })), {}] : [];
}

const isListed = (event: GameEvent): event is EventOf<"inventory"> =>
  event.kind === "inventory" && event.isList && !event.isHistory;

export class UseReader {
  readonly #source: Source;
  readonly #sentences: SentenceLog;
  readonly #packReader = new PackReader();
  readonly #reports: Report[] = [];
  #attempts: Attempt[] = [];
  #status: Status = {};
  /** What the last use may have been of. */
  #lastSuspects: readonly Suspect[] = [];
  /** From 3.7, ESC at --More-- lets one more message through before it drops the rest [update_topl]. */
  #hasSkipped = false;

  constructor(source: Source) {
    this.#source = source;
    this.#sentences = new SentenceLog(source === "game");
  }

  /** Whether a use is under way, so that every message matters. */
  get isWaiting(): boolean {
    return this.#attempts.length > 0;
  }

  /** Takes the events that are new on a screen. */
  take(events: readonly GameEvent[], status: Status): Report[] {
    this.#status = status;
    const list = events.filter(isListed);
    for (const event of events) {
      if (event.isHistory) continue;
      if (event.kind === "message" || event.kind === "prompt") this.#takeSentence(event);
      else if (event.kind === "window") this.#takeWindow(event);
      else if (event.kind === "inventory" && !event.isList) this.#takeLine(event);
      else if (event === list[0]) this.#takeList(list);
      else if (event.kind === "known" && list.length === 0) this.#packReader.pack.know(event.item);
      else if (event.kind === "skipped") this.#takeSkip();
      else if (event.kind === "quiet") this.#takeQuiet();
    }
    for (const attempt of this.#attempts) attempt.takeStatus(status);
    this.#close((attempt) => attempt.mayBeHistory);
    return this.#reports.splice(0);
  }

  /** Ends whatever is under way. */
  finish(): Report[] {
    this.#close(() => true);
    return this.#reports.splice(0);
  }

  #close(isDone: (attempt: Attempt) => boolean, isInterrupted = false): void {
    if (!this.isWaiting) return;
    const done = this.#attempts.filter(isDone);
    this.#attempts = this.#attempts.filter((attempt) => !done.includes(attempt));
    const ending = this.#source === "paste" ? "cut off" : isInterrupted ? "interrupted" : "whole";
    for (const attempt of done) {
      const { usesUp } = attempt.script;
      this.#lastSuspects = attempt.suspects;
      this.#reports.push(...attempt.finish(ending));
      if (usesUp) this.#packReader.pack.doubt(usesUp === "any" ? undefined : usesUp);
    }
  }

  #takeSentence(event: EventOf<"message" | "prompt">): void {
    const [before, followsSkip] = [this.#sentences.last, this.#hasSkipped];
    this.#hasSkipped = false;
    const sentence = this.#sentences.add(event);
    if (sentence.mayBeName) {
      // It may have been the outcome, so neither it nor the silence counts.
      this.#attempts = this.#attempts.filter((attempt) => attempt.hasOutcome);
      this.#packReader.pack.doubt();
      return;
    }
    for (const attempt of this.#attempts) attempt.allowFor(conditionsIn(this.#status));
    const taker = this.#attempts.find((attempt) => attempt.take(sentence));
    const goesOn = (attempt: Attempt): boolean =>
      attempt === taker || (attempt.mayShowItem && PACK_LINE.test(sentence.text));
    this.#close((attempt) => attempt.isOver || !goesOn(attempt), event.kind === "message");
    this.#packReader.takeSentence(sentence);
    if (taker) return;
    for (const attempt of this.#open(sentence)) {
      attempt.allowFor(conditionsAfter(before?.text));
      if (followsSkip && event.kind === "message") attempt.allowForSkip();
    }
  }

  /** The pack may be shown at a prompt, or all the time, so it ends no use. Only a dumplog is sure to list it whole. */
  #takeWindow(window: EventOf<"window">): void {
    if (!window.isPack) this.#takeMenu(window);
    else if (this.#source === "dumplog")
      this.#packReader.pack.checkAgainst(window.rows.flatMap(({ letter }) => letter ?? []));
  }

  #takeMenu(menu: EventOf<"window">): void {
    const title = { text: menu.title ?? "", isRepeat: false };
    const taker = this.#attempts.find((attempt) => attempt.take(title));
    this.#close((attempt) => attempt !== taker || attempt.hasOutcome);
    this.#packReader.takeMenu(menu, this.#status.turn);
    // A menu may stand for a prompt.
    if (!taker && title.text.endsWith("?")) this.#open(title, menu.rows);
  }

  #open(sentence: LoggedSentence, rows: readonly WindowRow[] = []): Attempt[] {
    const { scripts, parts } = openedBy(sentence.text, this.#source === "paste");
    if (scripts.length === 0) return [];
    const chosen = parts.chosen === undefined ? undefined : parseItemName(parts.chosen);
    const isForChosen = ({ test }: Script): boolean =>
      chosen !== undefined && test.classes.includes(chosen.class);
    const opened = (parts.chosen === undefined ? scripts : scripts.filter(isForChosen)).map((script) => {
      const atPrompt = this.#readPrompt(sentence, script);
      const inMenu = chosen ? [{ item: chosen }] : suspectsIn(rows);
      return this.#begin(script, sentence, parts, () => [...inMenu, ...atPrompt()]);
    });
    this.#attempts.push(...opened);
    return opened;
  }

  #begin(script: Script, sentence: LoggedSentence, parts: Parts, offered: () => readonly Suspect[]): Attempt {
    const start = { sentence, parts, offered, status: this.#status, pack: this.#packReader.pack };
    const conditions = conditionsIn(this.#status);
    if (script.test.id === "rub-stone") {
      // This prompt is for what to rub. The stone was chosen at the one before.
      const [things, stones] = [offered(), this.#lastSuspects];
      conditions.push(...conditionsOfRubbed(things));
      if (things.length > 0) start.offered = () => stones;
    }
    const attempt = new Attempt(script, start);
    attempt.allowFor(conditions);
    return attempt;
  }

  /** Checks the pack against the letters that a prompt offers, and gives a way to look them up. */
  #readPrompt(
    { choices, typed = "", isRepeat }: LoggedSentence,
    { offers, mayOffer }: Script,
  ): () => Suspect[] {
    const { pack } = this.#packReader;
    const offered = this.#source === "paste" ? [] : lettersIn(choices);
    if (offered.length > 0 && !isRepeat) {
      if (offers) pack.checkAgainst(offered, offers);
      else pack.checkAgainstSome(offered, mayOffer);
    }
    // A dumplog gives the letter that was typed.
    const letters = offered.includes(typed) ? [typed] : offered;
    return () => letters.map((letter) => pack.suspectAt(letter));
  }

  #takeList(lines: readonly EventOf<"inventory">[]): void {
    const named = this.#packReader.takeList(lines, this.#status.turn);
    // A pasted screen's list may be newer than its messages.
    if (this.#source !== "paste") this.#reports.push(...named);
    this.#reports.push(...carriedIn(lines, identifiedIn(lines)));
  }

  #takeLine(line: EventOf<"inventory">): void {
    if (this.#source === "paste") return;
    const isRepeat = this.#sentences.last?.isRepeat ?? false;
    this.#reports.push(...this.#packReader.takeLine(line, isRepeat, this.#status.turn));
    // That an item is in the pack unidentified says what it is not, which an old line cannot.
    if (this.#source === "game" && !isRepeat) this.#reports.push(...carriedIn([line]));
  }

  /** The player may be looking at a list before choosing an item, or watching a ray. */
  #takeQuiet(): void {
    for (const attempt of this.#attempts) attempt.takeStatus(this.#status);
    this.#close((attempt) => attempt.hasOutcome || !(attempt.isAtPrompt || attempt.script.isAnimated));
  }

  /** After ESC at --More--, the rest of the turn's messages are not shown, and one may have been a pick-up. */
  #takeSkip(): void {
    this.#hasSkipped = true;
    for (const attempt of this.#attempts) attempt.allowForSkip();
    const mayHaveGained = !this.#attempts.some(({ script }) => script.gainsNothing);
    if (mayHaveGained) this.#packReader.pack.forget(({ isInDoubt }) => isInDoubt);
  }
}
