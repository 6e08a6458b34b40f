// A message is on the screen for many looks, and in the curses window for many turns. This gives each event once.
import type { GameEvent } from "../messages/events.ts";
import { eventsIn, isScrolling, type Entry, type Pane } from "../screen/pane.ts";
import { FINISHED } from "../screen/paragraph.ts";
import { MisleadingWindow } from "./misleading-window.ts";

/** The log keeps this many messages more than the window has ever shown. */
const SPARE = 4;

/** A question's answer may be echoed later. */
const keyOf = ({ text, events: [first] }: Entry): string =>
  first?.kind === "prompt" ? `${first.text} ${first.choices ?? ""}` : text;

const awaitsTyping = ({ events: [first] }: Entry): boolean =>
  first?.kind === "prompt" && first.choices === undefined;

/** A stretch in which the messages in sight are those of the log, by where it ends in each. */
interface Overlap {
  readonly length: number;
  readonly inLog: number;
  readonly inSight: number;
}

/** As a rule the window starts with the end of the log, though its first message may be cut. Failing that, the longest. */
function overlapOf(log: readonly string[], keys: readonly string[]): Overlap {
  let longest: Overlap = { length: 0, inLog: log.length, inSight: 0 };
  for (let inLog = log.length; inLog > 0; inLog--) {
    for (let inSight = keys.length; inSight > 0; inSight--) {
      let length = 0;
      while (length < inSight && keys[inSight - 1 - length] === log[inLog - 1 - length]) length++;
      const isUsual = inLog === log.length && length > 0 && length >= inSight - 1;
      if (isUsual && (length > 1 || log.length === 1)) return { length, inLog, inSight };
      if (length > longest.length) longest = { length, inLog, inSight };
    }
  }
  return longest;
}

/** A menu may have cut either end off a message. */
const isAmong = (messages: readonly string[], key: string): boolean =>
  messages.some((each) => each.includes(key));
const hasPrice = ({ events }: Entry): boolean => events.some(({ kind }) => kind === "price");

/** What the window holds when a game is joined part way may be of any age. */
function withOldPrices(entry: Entry): Entry {
  const events = entry.events.map((event) =>
    event.kind === "price" ? { ...event, isHistory: true } : event,
  );
  return { ...entry, events };
}

export class MessageLog {
  /** The messages that have gone by in a scrolling window, oldest first. */
  #scrolled: string[] = [];
  #mostInSight = 0;
  /** Those of the last look. */
  #shown: string[] = [];
  #windows: string[] = [];
  readonly #misleading = new MisleadingWindow();
  /** A prompt at which the player may still be typing. */
  #typing: Entry | undefined;

  /** Whether the next look matters, whatever it shows. */
  get isWaiting(): boolean {
    return this.#typing !== undefined;
  }

  /** Whether the game has kept earlier messages in sight, as curses does. */
  get hasScrolled(): boolean {
    return this.#scrolled.length > 0;
  }

  /** The line for messages was wiped, so the same words again are another message. */
  wipe(): GameEvent[] {
    this.#shown = [];
    return this.endTyping();
  }

  /** The events that are new in these panes. */
  take(shown: readonly Pane[]): GameEvent[] {
    const panes = this.#misleading.takenOutOf(shown);
    const messages = panes.filter(({ kind, entries }) => kind === "messages" && entries.length > 0);
    const said: Entry[] = [];
    for (const { entries } of messages) said.push(...entries);
    const isLast = (entry: Entry): boolean => messages.some(({ entries }) => entries.at(-1) === entry);
    const typing = this.#typing;
    const inSight = typing && said.findLast(({ text }) => text === typing.text);
    this.#typing = inSight ?? typing;
    const events = inSight && isLast(inSight) ? [] : this.endTyping();

    for (const pane of messages) {
      for (const entry of isScrolling(pane) ? this.#newlyScrolled(pane) : this.#newlyShown(pane, messages)) {
        if (awaitsTyping(entry) && isLast(entry)) this.#typing = entry;
        else events.push(...entry.events);
      }
    }
    const windows = panes.filter(({ kind }) => kind !== "messages");
    // A curses window hides the message under it, and then shows it again.
    if (messages.length > 0) this.#shown = said.map(keyOf);

    const before = this.#windows;
    this.#windows = windows.map(({ entries }) => entries.map(({ text }) => text).join("\n"));
    windows.forEach(({ entries }, i) => {
      if (!before.includes(this.#windows[i] ?? "")) events.push(...eventsIn(entries));
    });
    return events;
  }

  /** The prompt at which the player was typing, now that it has been answered. */
  endTyping(): GameEvent[] {
    const events = [...(this.#typing?.events ?? [])];
    this.#typing = undefined;
    return events;
  }

  /** The top line, or a popup. Messages may be added to it, and it is wiped when it is full. */
  #newlyShown(pane: Pane, all: readonly Pane[]): Entry[] {
    const left = [...this.#shown];
    const fresh = pane.entries.filter((entry) => {
      const at = left.indexOf(keyOf(entry));
      if (at >= 0) left.splice(at, 1);
      return at < 0;
    });
    // This may be what a menu leaves in sight of a scrolling window.
    const isWindowPart = all.length === 1 && this.#shown.length > 1 && pane.pieces[0]?.row !== 0;
    return isWindowPart
      ? fresh.filter((entry) => entry.events[0]?.kind === "prompt" || !isAmong(this.#scrolled, keyOf(entry)))
      : fresh;
  }

  #newlyScrolled({ entries: all }: Pane): readonly Entry[] {
    // The last may be half drawn.
    const last = all.at(-1);
    const isWhole =
      last && (last.events.length > 1 || last.events[0]?.kind === "prompt" || FINISHED.test(last.text));
    const entries = isWhole ? all : all.slice(0, -1);
    const keys = entries.map(keyOf);
    const isFirstSight = !this.hasScrolled && this.#shown.length === 0;
    if (!this.hasScrolled) this.#scrolled = [...this.#shown];
    const log = this.#scrolled;
    const { inLog, inSight } = overlapOf(log, keys);
    // Past the overlap, the log has what a menu now hides, or what curses has taken back.
    const unmatched = log.slice(inLog);
    const fresh = entries.filter((entry, i) =>
      i >= inSight ? !isAmong(unmatched, keyOf(entry)) : hasPrice(entry) && !isAmong(log, keyOf(entry)),
    );
    this.#mostInSight = Math.max(this.#mostInSight, keys.length);
    if (fresh.length > 0) {
      const earlier = log.filter((key, i) => i < inLog - inSight || (i >= inLog && !keys.includes(key)));
      this.#scrolled = [...earlier, ...keys].slice(-this.#mostInSight - SPARE);
    }
    return isFirstSight
      ? fresh.map((entry) => (entry.row === last?.row ? entry : withOldPrices(entry)))
      : fresh;
  }
}
