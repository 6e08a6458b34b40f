import { checkContext, type Context } from "./context.ts";
import { createDecoder, type Encoding } from "./encoding.ts";
import { record, type Notebook } from "./notebook.ts";
import { observe, type Observation } from "./observation.ts";
import { Spill } from "./spill.ts";
import type { Status } from "./status.ts";
import { Terminal } from "./terminal.ts";
import { TtyrecReader } from "./ttyrec.ts";

const PRICES = /zorkmid|gold piece|For you|for sale|unpaid|Zm,|price |offers|in credit| cost |\{buy|\{sell/;
const TYPES = /(?:scroll|potion|wand|ring|book|amulet|cloak|helm|gauntlet|pair|bag)s? of |(?:oil|magic) lamp/;
const EVENTS = /angry|furious|Maud|mind turns|mind releases|is eaten/;
const BANNER = "Copyright";
const WELCOME = "welcome to NetHack";
const DISCOVERIES = "Discoveries";
const WORTH_READING = new RegExp([PRICES.source, TYPES.source, EVENTS.source, BANNER, DISCOVERIES].join("|"));
/** Curses pauses with ">>", whose first half may blink. */
const PAUSE = String.raw`>(?:\x1b\[[\d;]*m|\x1b\(B|\x0f){0,5}>`;
const CUE = new RegExp([WORTH_READING.source, WELCOME, PAUSE].join("|"), "g");

const STATUS_ROWS = [/Wi:\d+ +Ch:\d|Charisma *:/, /\bDl(?:vl)?:\d|\$:\d|Dungeon Level *:/];
/** A message is at most four rows long. */
const ROWS_PAST_CUE = 3;
/** How many looks a message in the curses window is remembered for while a menu hides it. */
const HIDDEN_LOOKS = 8;

export interface SpectatorOptions {
  /** What the bytes are: a terminal's output as it is, or a plain ttyrec of it. */
  readonly format: "terminal" | "ttyrec";
  readonly encoding?: Encoding | undefined;
  /** What the screens do not show. It is taken to hold for all of them. */
  readonly context?: Context | undefined;
  /** Called for each screen that may hold something new, with a function that adds it to a notebook. */
  readonly onScreen: (note: (notebook: Notebook) => Notebook) => void;
  /** Called when a new game begins, whose items are shuffled anew. */
  readonly onNewGame?: (() => void) | undefined;
}

/** Follows a game from the bytes that it writes, however they are cut up, and misses no message. */
export class Spectator {
  readonly #options: SpectatorOptions;
  readonly #context: Context;
  readonly #decode: (bytes: Uint8Array) => string;
  readonly #ttyrec: TtyrecReader | undefined;
  readonly #terminal: Terminal;
  readonly #spill = new Spill();
  /** Where each status row was last seen whole, and its text. */
  readonly #statusRows = STATUS_ROWS.map((pattern) => ({ pattern, row: 0, text: "" }));
  readonly #lingering = new Map<string, { status: Status; lastLook: number }>();
  #observations: (Observation | "new game")[] = [];
  #opening: Observation | undefined;
  #isOpening = false;
  #lastRow = 0;
  #lastText = "";
  #looks = 0;

  constructor(options: SpectatorOptions) {
    this.#options = options;
    this.#context = options.context ?? {};
    checkContext(this.#context);
    this.#decode = createDecoder(options.encoding);
    this.#ttyrec = options.format === "ttyrec" ? new TtyrecReader() : undefined;
    this.#terminal = new Terminal({
      cue: CUE,
      onCue: (cue) => this.#takeCue(cue),
      look: () => this.#look(),
      onWipe: () => this.#readStatus(),
    });
  }

  /** Plays more bytes. Wait for it before writing again. */
  async write(bytes: Uint8Array): Promise<void> {
    await this.#terminal.write(this.#decode(this.#ttyrec?.read(bytes) ?? bytes));
    this.#report();
  }

  /** Reads the screen as it stands. Call this when the game has gone quiet, and at the end. */
  settle(): void {
    this.#terminal.look();
    this.#report();
  }

  /** Callers' code runs from here, since an error inside the emulator's timer could not be caught. */
  #report(): void {
    for (const observation of this.#observations.splice(0)) {
      if (observation === "new game") this.#options.onNewGame?.();
      else this.#options.onScreen((notebook) => record(notebook, observation));
    }
  }

  #takeCue(cue: string): void {
    const row = this.#terminal.cursorRow;
    if (cue.startsWith(">")) this.#spill.pause(row, this.#terminal.row(row));
    // Curses redraws its welcome whenever a menu has hidden it, so only the first after an opening screen counts.
    if (cue === BANNER) this.#isOpening = true;
    if (cue === WELCOME && this.#isOpening) {
      this.#observations.push("new game", ...(this.#opening ? [this.#opening] : []));
      this.#isOpening = false;
    }
    // A list may go on to cover the status rows.
    if (row > this.#lastRow) this.#readStatus();
    const isWholeScreen = cue === BANNER || cue === DISCOVERIES;
    this.#lastRow = Math.max(this.#lastRow, isWholeScreen ? this.#terminal.height : row);
  }

  #readStatus(): void {
    for (const status of this.#statusRows) {
      for (let step = 0; step < this.#terminal.height; step++) {
        const row = (status.row + step) % this.#terminal.height;
        const text = this.#terminal.row(row);
        if (!status.pattern.test(text)) continue;
        Object.assign(status, { row, text });
        break;
      }
    }
  }

  #look(): boolean {
    const rows = Array.from({ length: this.#lastRow + ROWS_PAST_CUE + 1 }, (_, row) =>
      this.#terminal.row(row),
    );
    this.#spill.mend(rows);
    const text = rows.join("\n");
    const isWorthReading = WORTH_READING.test(text);
    if (isWorthReading && text !== this.#lastText) this.#read(rows);
    this.#lastText = text;
    if (isWorthReading || this.#spill.row !== undefined) return true;
    this.#lastRow = 0;
    return false;
  }

  /** Adds the status rows in their own places, or at the end where a menu has covered them. */
  #withStatus(rows: readonly string[]): string[] {
    const screen = [...rows];
    for (const { row, text } of this.#statusRows) {
      while (screen.length < row) screen.push("");
      if (screen[row] !== text) screen.push(text);
    }
    return screen;
  }

  #read(rows: readonly string[]): void {
    this.#readStatus();
    const observation = observe(this.#withStatus(rows), this.#context);
    if (observation.banner) this.#opening = observation;

    // Old messages stay up in the curses window, and belong with the status that they were first shown under.
    this.#looks++;
    const quotes = observation.quotes.flatMap((shown, index, all) => {
      const { quote } = shown;
      const earlier = this.#lingering.get(quote.message);
      const status = earlier?.status ?? observation.status;
      if (earlier || quote.spans[0]?.row)
        this.#lingering.set(quote.message, { status, lastLook: this.#looks });
      return !earlier || index === all.length - 1 ? [{ ...shown, status }] : [];
    });
    for (const [message, { lastLook }] of this.#lingering) {
      if (lastLook < this.#looks - HIDDEN_LOOKS) this.#lingering.delete(message);
    }
    this.#observations.push({ ...observation, quotes });
  }
}
