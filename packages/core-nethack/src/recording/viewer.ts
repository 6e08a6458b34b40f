// Looks at the terminal whenever it has something worth reading, and turns what is new on it into changes to a notebook.
import { familyOf, type Family } from "../editions/editions.ts";
import { OPENING_SCREEN } from "../editions/variant-clue.ts";
import { eventsOfKind, type GameEvent } from "../messages/events.ts";
import type { ItemName } from "../names/item-name.ts";
import type { Notebook } from "../notebook/notebook.ts";
import { observe, type Observation } from "../observe/observation.ts";
import { record } from "../observe/record-observation.ts";
import type { Pane } from "../screen/pane.ts";
import { bannerIn } from "../screen/screen-versions.ts";
import type { ScreenReading } from "../screen/screen.ts";
import { lastDropped } from "../screen/stack-size.ts";
import type { Status } from "../screen/status.ts";
import { readAnyVariant, type VariantReading } from "../screen/read-any-variant.ts";
import type { Context } from "../shop/context.ts";
import { Cues } from "./cue.ts";
import { FOLLOWERS } from "./follower.ts";
import type { GameKeeper } from "./game-keeper.ts";
import { MessageLog } from "./message-log.ts";
import { SplitMessage } from "./split-message.ts";
import { StatusKeeper } from "./status-keeper.ts";
import { Terminal, type Cue, type TerminalViewer } from "./terminal.ts";
import { STATUS_BELOW_MAP, TopLineReader, isFinished, isLoneRow, isWrappedMessage } from "./top-line.ts";

export type NotebookChange = ((notebook: Notebook) => Notebook) | "new game";

/** A message is at most four rows long. */
const ROWS_PAST_CUE = 3;
const HOLE = "    ";
const MORE = /--More--|>>$/;

/** Curses wipes a menu before it redraws the messages that were under it. */
function withoutHoles(pane: Pane, rows: readonly string[]): Pane {
  if (pane.kind !== "messages" || !pane.pieces.some(({ text }) => text.includes(HOLE))) return pane;
  const hasHole = (event: GameEvent): boolean =>
    event.kind === "price" &&
    event.quote.spans.some(({ row, start, end }) => rows[row]?.slice(start, end).includes(HOLE));
  return { ...pane, entries: pane.entries.filter(({ events }) => !events.some(hasHole)) };
}

export class Viewer implements TerminalViewer {
  readonly terminal: Terminal;
  /** What has been found, for the caller to take. */
  readonly reports: NotebookChange[] = [];
  readonly #context: Context;
  readonly #game: GameKeeper;
  readonly #news: Cues;
  readonly #split = new SplitMessage();
  readonly #log = new MessageLog();
  readonly #topLine = new TopLineReader();
  #followers = FOLLOWERS.map((create) => create());
  #statusKeeper = new StatusKeeper();
  /** The status when the messages now in sight began to be drawn. */
  #statusAtCue: Status | undefined;
  /** The opening screen, which comes before it is known whether a new game follows. */
  #opening: Observation | undefined;
  #family: Family;
  #dropped: ItemName | undefined;
  /** The row on which the game waits at "--More--", and whether the cursor was last seen there. */
  #more: { readonly row: number; hasCursor: boolean } | undefined;
  #isPromptOpen = false;
  #hasRead = false;
  /** The lowest row that may hold news, and the lowest that has held a message. */
  #lastRow = 0;
  #lastMessageRow = 0;
  #lastText = "";
  /** What stood at the top when its first row was last wiped. The other rows are wiped one by one. */
  #wipedText = "";
  /** The top rows when they were last read, if they held a window alone. */
  #window: string | undefined;

  /** `family` is that of the notebook which the game is expected to go on with. */
  constructor(context: Context, game: GameKeeper, family: Family) {
    this.#family = context.variant ? familyOf(context.variant) : family;
    this.#context = context;
    this.#game = game;
    this.#news = new Cues(this.#followers.map(({ cue }) => cue));
    this.terminal = new Terminal(this);
  }

  get #isWaiting(): boolean {
    return this.#log.isWaiting || this.#followers.some(({ isWaiting }) => isWaiting);
  }

  get #isTty(): boolean {
    return this.#statusKeeper.firstRow === STATUS_BELOW_MAP && !this.terminal.isCurses;
  }

  get isTyping(): boolean {
    return this.#log.isWaiting;
  }

  cuesIn(output: string): Cue[] {
    return this.#news.find(output);
  }

  onCue(cue: string): boolean {
    if (!this.#news.isNews(cue)) return false;
    if (!this.#statusAtCue) {
      // Before the status lines change, or a list goes on to cover them.
      this.#statusKeeper.refresh(this.terminal);
      this.#statusAtCue = this.#statusKeeper.status;
    }
    this.#lastRow = Math.max(this.#lastRow, this.terminal.cursorRow);
    return true;
  }

  onScreenWipe(): void {
    this.#statusKeeper.refresh(this.terminal);
  }

  /** Escape at "--More--" wipes the line at once. After any other key the next message is drawn over it [more]. */
  onTopWipe(): void {
    if (this.#lastText === "" || this.#lastText.startsWith("\n")) return;
    const ended: GameEvent[] = this.#more?.hasCursor ? [{ kind: "skipped" }] : [];
    [this.#wipedText, this.#lastText] = [this.#lastText, ""];
    this.#more = undefined;
    this.#isPromptOpen = false;
    const typed = this.#log.wipe();
    if (typed.length > 0)
      this.#take(readAnyVariant("", { family: this.#family }), typed, this.#statusKeeper.status);
    this.#follow([...ended, { kind: "cleared" }]);
  }

  /** The game has gone quiet. */
  settle(): void {
    this.terminal.look();
    if (this.#isWaiting && !this.#more && !this.#isPromptOpen) this.#follow([{ kind: "quiet" }]);
  }

  look(): boolean {
    const { terminal } = this;
    const before = this.#statusAtCue ?? this.#statusKeeper.status;
    this.#statusAtCue = undefined;
    const isWaiting = this.#isWaiting;
    const rows = this.#split.mended(this.#topRows(isWaiting), this.#family);
    const text = rows.join("\n");
    const isWorthReading = isWaiting || (text !== "" && this.#news.hasNews(this.#unreadPartOf(text)));
    const isRead = text === this.#lastText || (rows[0] === "" && this.#isRestOfWiped(text.trim()));
    if (isWorthReading && !isRead) this.#read(rows, before);
    this.#lastText = text;
    if (this.#more && terminal.cursorColumn > 0) this.#more.hasCursor = terminal.cursorRow === this.#more.row;
    if (isWorthReading || this.#split.isOpen) return true;
    this.#lastRow = 0;
    return false;
  }

  /** A window stays up while a prompt comes and goes on the row above it. */
  #unreadPartOf(text: string): string {
    const topEnd = text.indexOf("\n");
    const isSameWindow = this.#window !== undefined && text !== this.#window && topEnd >= 0;
    return isSameWindow && this.#window?.endsWith(text.slice(topEnd)) ? text.slice(0, topEnd) : text;
  }

  #isRestOfWiped(text: string): boolean {
    return text !== "" && this.#wipedText.trimEnd().endsWith(text);
  }

  #isTopLine(rows: readonly string[]): boolean {
    return rows.length === 1 || (this.#statusKeeper.firstRow === STATUS_BELOW_MAP && isWrappedMessage(rows));
  }

  /** The rows of the message on the top line, if there is nothing else to read. */
  #topLineIn(rows: readonly string[]): readonly string[] | undefined {
    if (this.#isTopLine(rows)) return rows;
    // With the status lines gone, a lone row may be the start of the next game's opening screen.
    const isLoneMessage = this.#isTty && isLoneRow(rows) && this.terminal.row(STATUS_BELOW_MAP) !== "";
    return isLoneMessage ? rows.slice(0, 1) : undefined;
  }

  /** Whether the next message may come below the last, as in the curses window. */
  #mayScroll(): boolean {
    const second = this.terminal.row(1);
    if (this.#lastMessageRow > 0 || /^["A-Z]/.test(second)) return true;
    // In the tty interface, messages that wrap only look like a window that scrolls. A menu's title is indented.
    const isTopLineAlone = this.#isTty && second === "" && !this.terminal.row(0).startsWith(" ");
    return this.#log.hasScrolled && !isTopLineAlone;
  }

  /** The rows down to the last that may hold news. */
  #topRows(isWaiting: boolean): string[] {
    const { terminal } = this;
    const mayScroll = isWaiting && this.#mayScroll();
    const lastRow = mayScroll ? Math.max(this.#lastRow, this.#lastMessageRow + ROWS_PAST_CUE) : this.#lastRow;
    const rows = terminal.rows(0, lastRow + 1);
    const last = rows.at(-1) ?? "";
    if (last === "" || isFinished(last)) return rows;
    for (const end = rows.length + ROWS_PAST_CUE; rows.length < end;) {
      rows.push(terminal.row(rows.length));
      if (this.#isTopLine(rows)) break;
    }
    return rows;
  }

  #readAs(top: readonly string[], family: Family): VariantReading {
    const options = { family, version: this.#context.version, keepsSpacing: true } as const;
    // A game that is joined part way may have later messages below the top line.
    const message = this.#hasRead ? this.#topLineIn(top) : undefined;
    return message
      ? this.#topLine.read(message, this.#statusKeeper.status, options)
      : readAnyVariant([...top, ...this.#split.below(this.terminal.rows(top.length))], options);
  }

  #read(top: readonly string[], before: Status): void {
    this.#statusKeeper.refresh(this.terminal);
    const reading = this.#readAs(top, this.#family);
    this.#hasRead = true;
    const panes = reading.panes.map((pane) => withoutHoles(pane, reading.rows));
    const events = this.#log.take(panes);
    this.#window = panes.every(({ kind }) => kind === "list") ? top.join("\n") : undefined;

    const messages = panes.findLast(({ kind, entries }) => kind === "messages" && entries.length > 0);
    const last = messages?.pieces.findLast(({ text }) => text !== "");
    const hadMore = this.#more !== undefined;
    this.#more = last && MORE.test(last.text) ? { row: last.row, hasCursor: true } : undefined;
    if (this.#more && (!hadMore || events.length > 0)) {
      events.push(...this.#log.endTyping(), { kind: "more" });
      // Curses does not show which key was pressed.
      if (last?.text.endsWith(">>")) events.push({ kind: "skipped" });
    }
    this.#isPromptOpen = messages?.entries.at(-1)?.events[0]?.kind === "prompt";
    if (last)
      this.#lastMessageRow = this.#log.hasScrolled || (messages?.pieces[0]?.row ?? 0) > 0 ? last.row : 0;
    const isNewGame = this.#beginsGame(reading, events);
    // The last game's variant says nothing of a new game's.
    const own = isNewGame ? this.#readAs(top, familyOf(this.#context.variant)) : reading;
    // An opening screen may be that of the next game, whose greeting will say the same.
    if (!own.clues.some(({ sign }) => sign === OPENING_SCREEN)) this.#family = own.family;
    this.#take(own, events, isNewGame ? {} : before);
  }

  /** Starts afresh if this screen is another game's, and answers whether it is. */
  #beginsGame({ gameRows }: ScreenReading, events: readonly GameEvent[]): boolean {
    const isOpening = bannerIn(gameRows)?.includes("opyright") ?? false;
    if (isOpening) this.#game.open();
    const welcome = eventsOfKind(events, "welcome").find(({ isHistory }) => !isHistory);
    if (isOpening || welcome) {
      this.#statusKeeper = new StatusKeeper();
      this.#statusKeeper.refresh(this.terminal);
    }
    const isNew = [welcome && this.#game.isNewAfter(welcome), this.#game.isNewAt(this.#statusKeeper.status)];
    if (!isNew.includes(true)) return false;
    const opening = this.#opening;
    this.reports.push("new game");
    if (opening) this.reports.push((notebook) => record(notebook, { ...opening, status: {} }));
    this.#opening = undefined;
    this.#news.forget();
    this.#followers = FOLLOWERS.map((create) => create());
    return true;
  }

  #take(reading: VariantReading, events: readonly GameEvent[], before: Status): void {
    const { status } = this.#statusKeeper;
    const hasLeftLevel = this.#statusKeeper.takeLevelChange();
    const observation = observe(reading, this.#context, {
      events,
      status,
      before,
      hasLeftLevel,
      dropped: this.#dropped,
    });
    this.#dropped = lastDropped(events, this.#dropped);
    this.#news.note(observation.known);
    if (observation.isForgetful) this.#news.forget();
    if (observation.banner) this.#opening = { ...observation, variant: undefined, happenings: [], known: [] };
    this.reports.push((notebook) => record(notebook, observation));
    this.#follow(events);
  }

  #follow(events: readonly GameEvent[]): void {
    for (const follower of this.#followers) {
      const change = follower.take(events, this.#statusKeeper.status);
      if (change) this.reports.push(change);
    }
  }
}
