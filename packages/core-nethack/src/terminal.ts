// Frames, network packets and pipes cut a game's output anywhere, so their edges say nothing of when a screen is
// whole. The cursor does: tty and curses both draw from the top down, and go back up before they wipe or redraw. So
// the screen is looked at whenever the cursor turns back, and only while there is something on it worth reading.
import xterm from "@xterm/headless";

/** A ttyrec does not state its size. NetHack leans on no edge, so any terminal that is large enough shows the same. */
const FIRST_SIZE = { columns: 180, rows: 50 };
const LARGEST_SIZE = { columns: 500, rows: 200 };
/** Room for the text that may follow, to the right of any column that the cursor is sent to. */
const ROOM = 100;

export interface Viewer {
  /** Text that makes the screen worth a look once it is drawn. */
  readonly cue: RegExp;
  /** Called as a cue is about to be drawn. */
  onCue(cue: string): void;
  /** Called when the screen is whole, from a cue on until it answers that nothing more is of interest. */
  look(): boolean;
  /** Called before the whole screen is wiped. */
  onWipe(): void;
}

/** More than any cue, so that one split between two writes is still found. */
const OVERLAP = 24;

/** A terminal emulator that tells its viewer when to look. */
export class Terminal {
  readonly #xterm: xterm.Terminal;
  readonly #viewer: Viewer;
  #buffer: xterm.IBuffer;
  #isWatching = false;
  #overlap = "";

  constructor(viewer: Viewer) {
    const { columns, rows } = FIRST_SIZE;
    this.#viewer = viewer;
    this.#xterm = new xterm.Terminal({
      cols: columns,
      rows,
      scrollback: 0,
      allowProposedApi: true,
      logLevel: "off",
    });
    this.#buffer = this.#xterm.buffer.active;
    this.#xterm.buffer.onBufferChange((buffer) => (this.#buffer = buffer));

    this.#before({ final: "H" }, (row, column) => this.#moveTo(row, column));
    this.#before({ final: "f" }, (row, column) => this.#moveTo(row, column));
    this.#before({ final: "d" }, (row) => this.#moveTo(row, 2));
    this.#before({ final: "G" }, (column) => this.#fit(1, column));
    this.#before({ final: "r" }, (_, bottom) => this.#fit(bottom, 1));
    this.#before({ final: "A" }, () => this.look());
    this.#before({ final: "K" }, () => this.#isWatching && this.#buffer.cursorX === 0 && viewer.look());
    this.#before({ final: "J" }, () => {
      this.look();
      viewer.onWipe();
    });
    // Curses shows the cursor as it starts to wait for a key.
    this.#before({ prefix: "?", final: "h" }, (mode) => mode === 25 && this.look());
  }

  get height(): number {
    return this.#xterm.rows;
  }

  get cursorRow(): number {
    return this.#buffer.cursorY;
  }

  /** A row's text, counting from 0, without the blanks at its end. */
  row(index: number): string {
    return this.#buffer.getLine(index)?.translateToString(true).trimEnd() ?? "";
  }

  /** Shows the viewer the screen as it is now, if it is waiting for one. */
  look(): void {
    this.#isWatching &&= this.#viewer.look();
  }

  /** Plays the game's output. Waiting on each small piece would be hundreds of times slower than queueing them. */
  write(text: string): Promise<void> {
    const overlap = this.#overlap;
    const searched = overlap + text;
    let written = overlap.length;
    for (const { index, 0: cue } of searched.matchAll(this.#viewer.cue)) {
      if (index + cue.length <= overlap.length) continue;
      this.#xterm.write(searched.slice(written, index), () => {
        this.#isWatching = true;
        this.#viewer.onCue(cue);
      });
      written = Math.max(written, index);
    }
    this.#overlap = searched.slice(-OVERLAP);
    return new Promise((resolve) => this.#xterm.write(searched.slice(written), resolve));
  }

  /** Runs `action` ahead of each control sequence of a kind, with its first two numbers. */
  #before(kind: xterm.IFunctionIdentifier, action: (first: number, second: number) => unknown): void {
    this.#xterm.parser.registerCsiHandler(kind, (numbers) => {
      action(Number(numbers[0]) || 1, Number(numbers[1]) || 1);
      return false;
    });
  }

  #moveTo(row: number, column: number): void {
    if (this.#isWatching && row - (column === 1 ? 1 : 0) <= this.#buffer.cursorY) this.look();
    this.#fit(row, column);
  }

  #fit(row: number, column: number): void {
    const { rows, cols } = this.#xterm;
    if (row <= rows && column + ROOM <= cols) return;
    if (row > LARGEST_SIZE.rows || column > LARGEST_SIZE.columns) return;
    this.#xterm.resize(Math.max(cols, column + ROOM), Math.max(rows, row));
  }
}
