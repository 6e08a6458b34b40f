import { ByteWriter, InputError, plural, type InputWarning } from "@reckoner/text-io";
import { noteScreen } from "../notebook/note-screen.ts";
import { emptyNotebook, type Notebook } from "../notebook/notebook.ts";
import type { Context } from "../shop/context.ts";
import { BrokenArchive, chunksOf, decompress } from "./decompress.ts";
import type { Encoding } from "./encoding.ts";
import { Spectator } from "./spectator.ts";
import { TtyrecReader } from "./ttyrec.ts";

/** Each write waits on one of the emulator's timers, so writes are large; but not so large as to hold much memory. */
const WRITE_BYTES = 1 << 18;

/** A recording's bytes: whole, or in chunks, as from `file.stream()`. */
export type Recording =
  Uint8Array | ReadableStream<Uint8Array> | AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

export interface ReplayOptions {
  readonly encoding?: Encoding | undefined;
  /** What the screens do not show. It is taken to hold for all of them. */
  readonly context?: Context | undefined;
  /** Hears how many of the recording's bytes have been read. */
  readonly onProgress?: ((bytes: number) => void) | undefined;
  readonly onWarning?: ((warning: InputWarning) => void) | undefined;
}

async function* counted(
  recording: Recording,
  onProgress: ReplayOptions["onProgress"],
): AsyncGenerator<Uint8Array> {
  const whole = recording instanceof Uint8Array ? [recording] : recording;
  let bytes = 0;
  for await (const chunk of whole instanceof ReadableStream ? chunksOf(whole) : whole) {
    if (!(chunk instanceof Uint8Array))
      throw new InputError("give the recording as bytes, in a Uint8Array or a stream");
    for (let at = 0; at < chunk.length; at += WRITE_BYTES) {
      const piece = chunk.subarray(at, at + WRITE_BYTES);
      yield piece;
      onProgress?.((bytes += piece.length));
    }
  }
}

/** The notebook of a ttyrec, plain or packed with gzip, bzip2 or xz. Of several games, it is the last one's. */
export async function replayRecording(recording: Recording, options: ReplayOptions = {}): Promise<Notebook> {
  const { encoding, context, onProgress, onWarning } = options;
  const blank = noteScreen(emptyNotebook(), "", context);
  let notebook = blank;
  let gamesLeftOut = 0;
  const ttyrec = new TtyrecReader();
  const output = new ByteWriter();
  const spectator = new Spectator({
    format: "terminal",
    encoding,
    context,
    onWarning,
    onScreen: (note) => (notebook = note(notebook)),
    onNewGame() {
      if (notebook.evidence.some(({ kind }) => kind !== "version")) gamesLeftOut++;
      notebook = blank;
    },
  });

  let fault: string | undefined;
  try {
    for await (const chunk of decompress(counted(recording, onProgress))) {
      for (let at = 0; at < chunk.length; at += WRITE_BYTES) {
        output.writeBytes(ttyrec.read(chunk.subarray(at, at + WRITE_BYTES)));
        if (output.length >= WRITE_BYTES) await spectator.write(output.take());
      }
    }
    if (ttyrec.isMidFrame) fault = "the recording is cut off";
  } catch (error) {
    if (!(error instanceof BrokenArchive)) throw error;
    fault = error.message;
  }
  await spectator.write(output.take());
  spectator.settle();

  if (ttyrec.frames === 0)
    throw new InputError(`${fault ?? "this is empty"}, with no whole frame; give a ttyrec`);
  if (fault)
    onWarning?.({ message: `${fault} after ${plural(ttyrec.frames, "frame")}; this is what came before` });
  if (gamesLeftOut > 0) {
    onWarning?.({
      message: `a new game begins part way; this leaves out ${plural(gamesLeftOut, "earlier game")}`,
    });
  }
  return notebook;
}
