// Plays a whole recording, packed or not, into a notebook.
import { ByteWriter, InputError, checkOptions, plural, type InputWarning } from "@reckoner/text-io";
import { noteScreen } from "../observe/note-screen.ts";
import { emptyNotebook, type Notebook } from "../notebook/notebook.ts";
import { hasGameEvidence } from "../observe/same-game.ts";
import type { Context } from "../shop/context.ts";
import { BrokenPacking, unpack } from "../unpack/unpack.ts";
import type { Encoding } from "./encoding.ts";
import { notARecording } from "./frames.ts";
import { RecordingReader } from "./recording-reader.ts";
import { Spectator } from "./spectator.ts";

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

const NOT_BYTES = "give the recording as bytes, in a Uint8Array or a stream";

/** Not every browser's streams can be iterated. */
async function* chunksOf(stream: ReadableStream<Uint8Array>): AsyncGenerator<Uint8Array> {
  const reader = stream.getReader();
  try {
    for (let next; !(next = await reader.read()).done;) yield next.value;
  } finally {
    await reader.cancel().catch(() => undefined);
  }
}

const isIterable = (value: object): boolean => Symbol.iterator in value || Symbol.asyncIterator in value;

async function* counted(
  recording: Recording,
  onProgress: ReplayOptions["onProgress"],
): AsyncGenerator<Uint8Array> {
  const whole = recording instanceof Uint8Array ? [recording] : recording;
  const chunks = whole instanceof ReadableStream ? chunksOf(whole) : whole;
  if (!isIterable(Object(chunks) as object)) throw new InputError(NOT_BYTES);
  let bytes = 0;
  for await (const chunk of chunks) {
    if (!(chunk instanceof Uint8Array)) throw new InputError(NOT_BYTES);
    for (let at = 0; at < chunk.length; at += WRITE_BYTES) {
      const piece = chunk.subarray(at, at + WRITE_BYTES);
      yield piece;
      onProgress?.((bytes += piece.length));
    }
  }
}

/** The notebook of a ttyrec or an asciicast, plain or packed. Of several games, it is the last one's. */
export async function replayRecording(recording: Recording, options: ReplayOptions = {}): Promise<Notebook> {
  checkOptions("the options", options, {
    encoding: "any",
    context: "any",
    onProgress: "function",
    onWarning: "function",
  });
  const { encoding, context, onProgress, onWarning } = options;
  const blank = noteScreen(emptyNotebook(), "", context);
  let notebook = blank;
  let gamesLeftOut = 0;
  const reader = new RecordingReader(encoding);
  const output = new ByteWriter();
  const spectator = new Spectator({
    format: "terminal",
    encoding,
    context,
    onWarning,
    onScreen: (note) => (notebook = note(notebook)),
    onNewGame() {
      if (hasGameEvidence(notebook)) gamesLeftOut++;
      notebook = blank;
    },
  });

  let fault: string | undefined;
  try {
    for await (const chunk of unpack(counted(recording, onProgress))) {
      for (let at = 0; at < chunk.length; at += WRITE_BYTES) {
        output.writeBytes(reader.read(chunk.subarray(at, at + WRITE_BYTES)));
        if (output.length >= WRITE_BYTES) await spectator.write(output.take());
      }
    }
  } catch (error) {
    if (!(error instanceof BrokenPacking)) throw error;
    fault = error.message;
  }
  const last = reader.end();
  if (last.isCutOff) fault ??= "the recording is cut off";
  output.writeBytes(last.output);
  await spectator.write(output.take());
  spectator.settle();

  if (reader.frames === 0) throw notARecording(`${fault ?? "this is empty"}, with no whole frame`);
  if (fault)
    onWarning?.({ message: `${fault} after ${plural(reader.frames, "frame")}; this is what came before` });
  if (gamesLeftOut > 0) {
    onWarning?.({
      message: `a new game begins part way; this leaves out ${plural(gamesLeftOut, "earlier game")}`,
    });
  }
  return notebook;
}
