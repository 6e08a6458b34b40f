// Frames, network packets and pipes cut a game's output anywhere, so their edges say nothing of when a screen is
// whole. The cursor does: tty and curses both draw from the top down, and go back up before they wipe or redraw. So
// the screen is looked at whenever the cursor turns back, and only while there is something on it worth reading.
import { takeWindowBack } from "./lend-window.ts";
import { RowText } from "./row-text.ts";
import { shortened } from "./unseen-output.ts";

import xterm from "@xterm/headless";

takeWindowBack();

// A ttyrec does not state its size. NetHack leans on no edge, so any terminal that is large enough shows the same.
// Every erased row costs its whole width, so the terminal starts narrow, and grows at any sign of a larger one.
const FIRST_SIZE = { columns: 90, rows: 50 };
const LARGEST_SIZE = { columns: 1000, rows: 200 };
const MAP_WIDTH = 80;
/** A column to make room for, where the terminal is known to be wide but not how wide. */
const WIDE = 120;
/** Room for the text that may follow, to the right of any column past the map that the cursor is sent to. */
const ROOM = 100;

/** The emulator takes one step for each that these ask for, so one with a count of billions is dropped. */
const REPEATING_CODES = ["b", "I", "Z", "L", "M", "S", "T"];

/** Characters that take no column. The emulator would heap any number of them on one cell. */
const ZERO_WIDTH = /[\p{M}\p{Cf}\u06de\u1160-\u11ff]/gu;
const BEYOND_LATIN = /[\u0300-\uffff]/;
/** The code that starts a hyperlink, each of which the emulator would keep. */
const HYPERLINK_CODE = 8;
/** Curses asks for the line-drawing characters only once, which a recording that starts part way has missed. */
const LINE_DRAWING = "\x1b)0";
/** How much is played between checks that the viewer is still waiting. */
const WATCHED_PIECE = 512;

/** Text that makes the screen worth a look once it is drawn, and where it stands in the game's output. */
export interface Cue {
  readonly index: number;
  readonly text: string;
}

export interface TerminalViewer {
  /** Whether the player is typing a line, which need not be read until it is done. */
  readonly isTyping: boolean;
  cuesIn(output: string): readonly Cue[];
  /** Called as a cue is about to be drawn. Answers whether it is of interest. */
  onCue(cue: string): boolean;
  /** Called when the screen is whole, from a cue on until it answers that nothing more is of interest. */
  look(): boolean;
  /** Called before the whole screen is wiped. */
  onScreenWipe(): void;
  /** Called before the top row is wiped, while the viewer is looking. */
  onTopWipe(): void;
}

/** More than any cue, so that one split between two writes is still found. */
const OVERLAP = 48;

const LONGEST_RUN = 300;
/** The first character that is not a control code. */
export const SPACE = 0x20;
/** What follows the escape character in a control code. */
const CODE_TAIL = /^(?:\[[0-?]*|[(-/])?./;
const CUT_CODE = new RegExp(String.raw`\x1b(?:\[[0-?]*)?$`);

/** Where the text around `index` starts and ends that is drawn with no control code between. */
function runAround(text: string, index: number, earliest: number): [start: number, end: number] {
  const from = Math.max(index, earliest);
  const [least, most] = [Math.max(earliest, index - LONGEST_RUN), Math.min(text.length, index + LONGEST_RUN)];
  let [start, end] = [from, index];
  while (start > least && text.charCodeAt(start - 1) >= SPACE) start--;
  while (end < most && text.charCodeAt(end) >= SPACE) end++;
  const code = text[start - 1] === "\x1b" ? CODE_TAIL.exec(text.slice(start, end))?.[0] : undefined;
  return [Math.min(start + (code?.length ?? 0), from), end];
}

/** A terminal emulator that tells its viewer when to look. */
export class Terminal {
  readonly #xterm: xterm.Terminal;
  readonly #viewer: TerminalViewer;
  readonly #rowTexts: RowText[] = [];
  #buffer: xterm.IBuffer;
  #isWatched = false;
  #isCurses = false;
  /** The cell at which the cursor stood at the last look, unless it has been sent anywhere since. */
  #lookedAt: number | undefined;
  #overlap = "";
  /** The start of a control code that the last text cut in two. */
  #cutCode = "";

  constructor(viewer: TerminalViewer) {
    const { columns, rows } = FIRST_SIZE;
    this.#viewer = viewer;
    this.#xterm = new xterm.Terminal({
      cols: columns,
      rows,
      scrollback: 0,
      allowProposedApi: true,
      logLevel: "off",
    });
    this.#xterm.write(LINE_DRAWING);
    this.#buffer = this.#xterm.buffer.active;
    this.#xterm.buffer.onBufferChange((buffer) => (this.#buffer = buffer));

    this.#before({ final: "H" }, (row, column) => this.#moveTo(row, column));
    this.#before({ final: "f" }, (row, column) => this.#moveTo(row, column));
    this.#before({ final: "d" }, (row) => this.#moveTo(row, 2));
    this.#before({ final: "G" }, (column) => this.#fit(1, column));
    // Only curses sets a scrolling region, and it draws boxes as wide as the terminal.
    this.#before({ final: "r" }, (_, bottom) => {
      this.#isCurses = true;
      this.#fit(bottom, WIDE);
    });
    this.#before({ final: "A" }, () => this.look());
    this.#before({ final: "K" }, () => {
      if (this.#buffer.cursorX === 0) this.look();
      if (this.#isWatched && this.#isAtHome) viewer.onTopWipe();
    });
    this.#before({ prefix: "?", final: "h" }, () => this.#pause());
    this.#before({ prefix: "?", final: "l" }, () => this.#pause());
    this.#before({ final: "J" }, () => {
      this.look();
      if (this.#isWatched && this.#isAtHome) viewer.onTopWipe();
      viewer.onScreenWipe();
    });
    this.#xterm.parser.registerOscHandler(HYPERLINK_CODE, () => true);
    for (const final of REPEATING_CODES) {
      this.#xterm.parser.registerCsiHandler({ final }, ([count]) => Number(count) > LARGEST_SIZE.columns);
    }
  }

  get height(): number {
    return this.#xterm.rows;
  }

  get isCurses(): boolean {
    return this.#isCurses;
  }

  get cursorRow(): number {
    return this.#buffer.cursorY;
  }

  get cursorColumn(): number {
    return this.#buffer.cursorX;
  }

  get #cursorCell(): number {
    return this.#buffer.cursorY * LARGEST_SIZE.columns + this.#buffer.cursorX;
  }

  get #isAtHome(): boolean {
    return this.#buffer.cursorX === 0 && this.#buffer.cursorY === 0;
  }

  /** A row's text, counting from 0, without the blanks at its end. */
  row(index: number): string {
    const line = this.#buffer.getLine(index);
    return line ? (this.#rowTexts[index] ??= new RowText()).read(line) : "";
  }

  /** The rows from `start` up to `end`, or to the bottom. */
  rows(start: number, end = Infinity): string[] {
    const rows = [];
    const stop = Math.min(end, this.height);
    for (let index = start; index < stop; index++) rows.push(this.row(index));
    return rows;
  }

  /** Shows the viewer the screen as it is now, if it is waiting for one. */
  look(): void {
    if (!this.#isWatched) return;
    this.#lookedAt = this.#cursorCell;
    this.#isWatched = this.#viewer.look();
  }

  /** Plays the game's output. A piece written as the last one ends does not wait on the emulator's timer. */
  write(texts: Iterable<string>): Promise<void> {
    const pieces = this.#playAll(texts);
    return new Promise((resolve) => {
      const writeNext = (): void => {
        const next = pieces.next();
        if (next.done) resolve();
        else this.#xterm.write(next.value, writeNext);
      };
      this.#xterm.write("", writeNext);
    });
  }

  /** The pieces to write. Each has been drawn by the time that the next is asked for. */
  *#playAll(texts: Iterable<string>): Generator<string> {
    for (const text of texts)
      yield* this.#play(this.#withWholeCodes(BEYOND_LATIN.test(text) ? text.replace(ZERO_WIDTH, "") : text));
  }

  /** Holds back a code that is cut in two. Its second half would pass for text, and make the terminal grow for good. */
  #withWholeCodes(text: string): string {
    const joined = this.#cutCode + text;
    this.#cutCode = CUT_CODE.exec(joined.slice(-OVERLAP))?.[0] ?? "";
    return joined.slice(0, joined.length - this.#cutCode.length);
  }

  *#play(text: string): Generator<string> {
    const searched = this.#overlap + text;
    const first = this.#overlap.length;
    this.#overlap = searched.slice(-OVERLAP);
    const cues = this.#viewer.cuesIn(searched).filter((cue) => cue.index + cue.text.length > first);

    // A message may be cut in two by either end of the text.
    const stops: { index: number; text?: string }[] = [{ index: first }, ...cues, { index: searched.length }];
    let written = first;
    for (const { index, text: cue } of stops) {
      const [start, end] = runAround(searched, index, written);
      if (start > written) yield* this.#piecesOf(searched.slice(written, start));
      written = start;
      this.#makeRoom(end - start);
      if (cue !== undefined && this.#viewer.onCue(cue)) this.#isWatched = true;
    }
    yield searched.slice(written);
  }

  /** A waiting viewer needs every code. Once it has lost interest, only those that bear on the text are played. */
  *#piecesOf(text: string): Generator<string> {
    let at = 0;
    for (; this.#isWatched && at < text.length; at += WATCHED_PIECE) yield text.slice(at, at + WATCHED_PIECE);
    if (at < text.length) yield shortened(text.slice(at));
  }

  /** Curses switches the cursor or the keypad on or off around each wait for a key, and from 3.7 tty does too. */
  #pause(): void {
    const isTypingInTty = this.#viewer.isTyping && !this.#isCurses;
    if (!isTypingInTty && this.#cursorCell !== this.#lookedAt) this.look();
  }

  /** Runs `action` ahead of each control sequence of a kind, with its first two numbers. */
  #before(kind: xterm.IFunctionIdentifier, action: (first: number, second: number) => unknown): void {
    this.#xterm.parser.registerCsiHandler(kind, (numbers) => {
      action(Number(numbers[0]) || 1, Number(numbers[1]) || 1);
      return false;
    });
  }

  #moveTo(row: number, column: number): void {
    if (this.#isWatched && row - (column === 1 ? 1 : 0) <= this.#buffer.cursorY) this.look();
    this.#lookedAt = undefined;
    const hasWrapped = this.#buffer.cursorY === 1 && this.#buffer.getLine(1)?.isWrapped;
    this.#fit(row, hasWrapped ? Math.max(column, WIDE) : column);
  }

  #makeRoom(length: number): void {
    const lastColumn = this.#buffer.cursorX + length;
    if (lastColumn > this.#xterm.cols) this.#fit(1, lastColumn);
  }

  #fit(row: number, column: number): void {
    if (row <= FIRST_SIZE.rows && column <= MAP_WIDTH) return;
    const { rows, cols } = this.#xterm;
    const columns = column > MAP_WIDTH ? column + ROOM : cols;
    if (row <= rows && columns <= cols) return;
    if (row > LARGEST_SIZE.rows || columns > LARGEST_SIZE.columns) return;
    this.#xterm.resize(Math.max(cols, columns), Math.max(rows, row));
  }
}
