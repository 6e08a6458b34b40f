// Follows a game, live or recorded, from the bytes that it writes.
import { InputError, checkOptions, checkType, shownValue, type InputWarning } from "@reckoner/text-io";
import { checkNotebook, type Notebook } from "../notebook/notebook.ts";
import { familyIn } from "../notebook/variant-evidence.ts";
import { hasGameEvidence } from "../observe/same-game.ts";
import { checkContext, type Context } from "../shop/context.ts";
import { createDecoder, type Decoder, type Encoding } from "./encoding.ts";
import { GameKeeper } from "./game-keeper.ts";
import { RecordingReader } from "./recording-reader.ts";
import { Viewer } from "./viewer.ts";

const NOT_UTF8 = "some of this is not UTF-8; if the game used IBMgraphics, give the encoding as cp437";
/** Longer strings each get fresh pages of memory, which costs more than searching them. */
const TEXT_BYTES = 1 << 15;

export interface SpectatorOptions {
  /** What the bytes are: a terminal's output as it is, or a recording of it that is not packed, be it ttyrec or asciicast. */
  readonly format: "terminal" | "ttyrec";
  readonly encoding?: Encoding | undefined;
  /** What the screens do not show. It is taken to hold for all of them. */
  readonly context?: Context | undefined;
  /** The notebook that the game is to go on with. Another hero than its own is then a new game. */
  readonly continues?: Notebook | undefined;
  /** Called for each screen that may hold something new, with a function that adds it to a notebook. */
  readonly onScreen: (note: (notebook: Notebook) => Notebook) => void;
  /** Called when a new game begins, or another is restored, whose items are shuffled anew. */
  readonly onNewGame?: (() => void) | undefined;
  readonly onWarning?: ((warning: InputWarning) => void) | undefined;
}

function checkSpectatorOptions(options: SpectatorOptions): void {
  checkOptions("the options", options, {
    format: "any",
    encoding: "any",
    context: "any",
    continues: "any",
    onScreen: "function",
    onNewGame: "function",
    onWarning: "function",
  });
  checkType("onScreen in the options", options.onScreen, "function");
  const format: unknown = options.format;
  if (format !== undefined && format !== "terminal" && format !== "ttyrec") {
    throw new InputError(`the format is ${shownValue(format)}; give "terminal" or "ttyrec"`);
  }
  if (options.continues !== undefined) checkNotebook(options.continues, "continues in the options");
}

/** Follows a game from the bytes that it writes, however they are cut up, and misses no message. */
export class Spectator {
  readonly #options: SpectatorOptions;
  readonly #decode: Decoder;
  readonly #recording: RecordingReader | undefined;
  readonly #viewer: Viewer;
  /** Settles when the last write has been played, well or not. */
  #lastWrite: Promise<unknown> = Promise.resolve();
  #writes = 0;
  #isSettleDue = false;
  #isUtf8 = true;

  constructor(options: SpectatorOptions) {
    checkSpectatorOptions(options);
    const { format, encoding, context, continues } = options;
    this.#options = options;
    this.#decode = createDecoder(encoding);
    this.#recording = format === "ttyrec" ? new RecordingReader(encoding) : undefined;
    // A recording is read from its start, where the turn count is bound to be lower than the notebook's.
    const game = new GameKeeper(
      continues && hasGameEvidence(continues) ? continues.hero : undefined,
      !this.#recording,
    );
    this.#viewer = new Viewer({ ...checkContext(context ?? {}) }, game, familyIn(continues?.evidence ?? []));
  }

  /** Plays more of the output. Writes that overlap are played in the order of the calls. */
  async write(output: Uint8Array | string): Promise<void> {
    const isText = typeof output === "string" && !this.#recording;
    if (!isText && !(output instanceof Uint8Array)) {
      const right = this.#recording ? "a recording's bytes in a Uint8Array" : "a Uint8Array or a string";
      throw new InputError(`what is written must be ${right}, not ${shownValue(output)}`);
    }
    // The caller may fill the same buffer again before its turn has come.
    const own = typeof output === "string" ? output : Uint8Array.prototype.slice.call(output);
    this.#writes++;
    const played = this.#lastWrite.then(() => this.#play(own));
    this.#lastWrite = played.catch(() => undefined);
    await played;
  }

  /** Reads the screen as it stands, once all writes are played. Call this when the game has gone quiet, and at the end. */
  settle(): void {
    this.#isSettleDue = this.#writes > 0;
    if (this.#isSettleDue) return;
    this.#viewer.settle();
    this.#report();
  }

  async #play(output: Uint8Array | string): Promise<void> {
    const wasUtf8 = this.#isUtf8;
    try {
      const texts =
        typeof output === "string" ? [output] : this.#textsOf(this.#recording?.read(output) ?? output);
      await this.#viewer.terminal.write(texts);
    } finally {
      this.#writes--;
    }
    if (wasUtf8 && !this.#isUtf8) this.#options.onWarning?.({ message: NOT_UTF8 });
    this.#report();
    if (this.#isSettleDue) this.settle();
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
    for (const report of this.#viewer.reports.splice(0)) {
      if (report === "new game") this.#options.onNewGame?.();
      else this.#options.onScreen(report);
    }
  }
}
