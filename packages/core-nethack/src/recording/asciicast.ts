// Reads asciinema's asciicast 2 and 3: a line of JSON for the header, and then one for each event.
import { ByteWriter, InputError, LineSplitter, decodeText } from "@reckoner/text-io";
import { LARGEST_FRAME, notARecording, type FrameReader } from "./frames.ts";

const VERSIONS: readonly unknown[] = [2, 3];
const OUTPUT_EVENT = "o";

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export class AsciicastReader implements FrameReader {
  frames = 0;
  readonly #output = new ByteWriter();
  readonly #lines = new LineSplitter(LARGEST_FRAME, (bytes, start, end, line) => {
    this.#readLine(decodeText(bytes.subarray(start, end), { line }).trim(), line);
  });
  #hasHeader = false;

  read(chunk: Uint8Array): Uint8Array {
    this.#lines.push(chunk);
    return this.#output.take();
  }

  end(): ReturnType<FrameReader["end"]> {
    let isCutOff = false;
    try {
      this.#lines.end();
    } catch (error) {
      if (!this.#hasHeader || !(error instanceof InputError)) throw error;
      isCutOff = true;
    }
    return { output: this.#output.take(), isCutOff };
  }

  #readLine(text: string, line: number): void {
    if (text === "" || text.startsWith("#")) return;
    const value = parsed(text);
    const { version } = Object(value) as { version?: unknown };
    // Recordings joined with `cat` have a header each.
    if (VERSIONS.includes(version)) {
      this.#hasHeader = true;
      return;
    }
    if (!this.#hasHeader)
      throw notARecording(version === 1 ? "asciicast 1 is not read, but 2 and 3 are" : undefined);
    const [, kind, data] = Array.isArray(value) ? (value as unknown[]) : [];
    if (typeof kind !== "string" || (kind === OUTPUT_EVENT && typeof data !== "string")) {
      throw new InputError("this is no asciicast event; the recording is damaged there", { line });
    }
    if (kind !== OUTPUT_EVENT) return;
    this.#output.writeText(String(data));
    this.frames++;
  }
}
