import type { InputWarning } from "@reckoner/text-io";
import { record } from "../notebook/note-screen.ts";
import type { Notebook } from "../notebook/notebook.ts";
import { observe, type Observation, type Shown, type StatusThen } from "../notebook/observation.ts";
import { FINISHED } from "../screen/paragraph.ts";
import type { Status } from "../screen/status.ts";
import { checkContext, type Context } from "../shop/context.ts";
import { BANNER, CUES, Cues, WELCOME } from "./cue.ts";
import { createDecoder, type Decoder, type Encoding } from "./encoding.ts";
import { OldMessages } from "./old-messages.ts";
import { RecordingReader } from "./recording-reader.ts";
import { SplitMessage } from "./split-message.ts";
import { StatusKeeper } from "./status-keeper.ts";
import { Terminal } from "./terminal.ts";

const NOT_UTF8 = "some of this is not UTF-8; if the game used IBMgraphics, give the encoding as cp437";
/** A message is at most four rows long. */
const ROWS_PAST_CUE = 3;
/** Longer strings each get fresh pages of memory, which costs more than searching them. */
const TEXT_BYTES = 1 << 15;

export interface SpectatorOptions {
  /** What the bytes are: a terminal's output as it is, or a recording of it that is not packed, be it ttyrec or asciicast. */
  readonly format: "terminal" | "ttyrec";
  readonly encoding?: Encoding | undefined;
  /** What the screens do not show. It is taken to hold for all of them. */
  readonly context?: Context | undefined;
  /** Called for each screen that may hold something new, with a function that adds it to a notebook. */
  readonly onScreen: (note: (notebook: Notebook) => Notebook) => void;
  /** Called when a new game begins, whose items are shuffled anew. */
  readonly onNewGame?: (() => void) | undefined;
  readonly onWarning?: ((warning: InputWarning) => void) | undefined;
}

/** Curses wipes a menu before it redraws the messages that were under it. */
function hasHole({ quote, isMessage }: Shown, rows: readonly string[]): boolean {
  return (
    isMessage && quote.spans.some(({ row, start, end }) => rows[row]?.slice(start, end).includes("    "))
  );
}

/** The status lines are drawn after a turn's messages, and do not tell whether a change came before a price. */
function statusBetween(before: Status, after: Status): StatusThen {
  const hasChanged = before.charisma !== undefined && before.charisma !== after.charisma;
  return hasChanged ? { ...after, isCharismaChanging: true } : after;
}

/** Follows a game from the bytes that it writes, however they are cut up, and misses no message. */
export class Spectator {
  readonly #options: SpectatorOptions;
  readonly #context: Context;
  readonly #decode: Decoder;
  readonly #ttyrec: RecordingReader | undefined;
  readonly #terminal: Terminal;
  readonly #cues = new Cues();
  readonly #spill = new SplitMessage();
  readonly #statusKeeper = new StatusKeeper();
  readonly #backlog = new OldMessages();
  #observations: (Observation | "new game")[] = [];
  /** The status when the messages now in sight began to be drawn. */
  #statusAtCue: Status = {};
  #hasUnreadCue = false;
  #opening: Observation | undefined;
  #isOpening = false;
  #isUtf8 = true;
  #lastRow = 0;
  #lastText = "";
  #lastReading = "";

  constructor(options: SpectatorOptions) {
    this.#options = options;
    this.#context = checkContext(options.context ?? {});
    this.#decode = createDecoder(options.encoding);
    this.#ttyrec = options.format === "ttyrec" ? new RecordingReader(options.encoding) : undefined;
    this.#terminal = new Terminal({
      cues: CUES,
      onCue: (cue) => this.#takeCue(cue),
      look: () => this.#look(),
      onWipe: () => this.#statusKeeper.refresh(this.#terminal),
    });
  }

  /** Plays more bytes. Wait for it before writing again. */
  async write(bytes: Uint8Array): Promise<void> {
    const wasUtf8 = this.#isUtf8;
    await this.#terminal.write(this.#textsOf(this.#ttyrec?.read(bytes) ?? bytes));
    if (wasUtf8 && !this.#isUtf8) this.#options.onWarning?.({ message: NOT_UTF8 });
    this.#report();
  }

  /** Reads the screen as it stands. Call this when the game has gone quiet, and at the end. */
  settle(): void {
    this.#terminal.look();
    this.#report();
  }

  *#textsOf(bytes: Uint8Array): Generator<string> {
    for (let at = 0; at < bytes.length; at += TEXT_BYTES) {
      const text = this.#decode(bytes.subarray(at, at + TEXT_BYTES));
      if (text.includes("\uFFFD")) this.#isUtf8 = false;
      yield text;
    }
  }

  /** Callers' code runs from here, since an error inside the emulator's timer could not be caught. */
  #report(): void {
    for (const observation of this.#observations.splice(0)) {
      if (observation === "new game") this.#options.onNewGame?.();
      else this.#options.onScreen((notebook) => record(notebook, observation));
    }
  }

  #takeCue(cue: string): boolean {
    if (!this.#cues.isNews(cue)) return false;
    // Curses redraws its welcome whenever a menu has hidden it, so only the first after an opening screen counts.
    if (cue === BANNER) this.#isOpening = true;
    if (cue === WELCOME && this.#isOpening) {
      this.#observations.push("new game", ...(this.#opening ? [this.#opening] : []));
      this.#isOpening = false;
      this.#cues.forget();
    }
    if (!this.#hasUnreadCue) {
      // Before the status lines change, or a list goes on to cover them.
      this.#statusKeeper.refresh(this.#terminal);
      this.#statusAtCue = this.#statusKeeper.status;
    }
    this.#hasUnreadCue = true;
    this.#lastRow = Math.max(this.#lastRow, this.#terminal.cursorRow);
    return true;
  }

  #look(): boolean {
    this.#hasUnreadCue = false;
    const rows = this.#terminal.rows(0, this.#lastRow + 1);
    const isFinished = FINISHED.test(rows.at(-1) ?? "") || rows.at(-1) === "";
    if (!isFinished) rows.push(...this.#terminal.rows(rows.length, rows.length + ROWS_PAST_CUE));
    this.#spill.mend(rows);
    const text = rows.join("\n");
    const isWorthReading = text !== "" && this.#cues.hasNews(text);
    if (isWorthReading && text !== this.#lastText) this.#read(rows);
    this.#lastText = text;
    if (isWorthReading || this.#spill.isOpen) return true;
    this.#lastRow = 0;
    return false;
  }

  /** `top` is the rows down to the last cue. One message on the top row needs nothing else but the status. */
  #read(top: readonly string[]): void {
    this.#statusKeeper.refresh(this.#terminal);
    const { status } = this.#statusKeeper;
    // Standing on an item, or looking at it again, shows the same message over and over.
    const reading = [...top, status.dungeonLevel, status.charisma, status.dupe].join("\n");
    if (reading === this.#lastReading) return;
    this.#lastReading = reading;
    const rest = top.length === 1 ? ["", ...this.#statusKeeper.rows] : this.#terminal.rows(top.length);
    const rows = [...top, ...rest];
    const observation = observe(rows, this.#context);
    this.#cues.note(observation.known);
    if (observation.isForgetful) this.#cues.forget();
    if (observation.banner) this.#opening = { ...observation, status };
    const whole = observation.quotes.filter((shown) => !hasHole(shown, rows));
    const quotes = this.#backlog.date(whole, statusBetween(this.#statusAtCue, status));
    this.#observations.push({ ...observation, status, quotes });
  }
}
