// Tells a recording's format from its first bytes, and reads it with that format's reader.
import { ByteWriter, InputError } from "@reckoner/text-io";
import { AsciicastReader } from "./asciicast.ts";
import type { Encoding } from "./encoding.ts";
import type { FrameReader } from "./frames.ts";
import { HEADER_BYTES, TtyrecReader, headerBytesOf } from "./ttyrec.ts";

/** An asciicast opens with a JSON object. A ttyrec's header always has a zero byte, in its length. */
function isAsciicast(opening: Uint8Array): boolean {
  const header = opening.subarray(0, HEADER_BYTES);
  return (
    header.length === HEADER_BYTES && !header.includes(0) && /^\s*\{/.test(new TextDecoder().decode(header))
  );
}

export class RecordingReader implements FrameReader {
  readonly #encoding: Encoding | undefined;
  readonly #opening = new ByteWriter();
  #reader: FrameReader | undefined;

  constructor(encoding: Encoding | undefined) {
    this.#encoding = encoding;
  }

  get frames(): number {
    return this.#reader?.frames ?? 0;
  }

  read(chunk: Uint8Array): Uint8Array {
    if (this.#reader) return this.#reader.read(chunk);
    this.#opening.writeBytes(chunk);
    this.#reader = this.#readerFor(this.#opening.view());
    return this.#reader?.read(this.#opening.take()) ?? new Uint8Array();
  }

  end(): ReturnType<FrameReader["end"]> {
    if (this.#reader) return this.#reader.end();
    this.#reader = new TtyrecReader(HEADER_BYTES);
    const output = this.#reader.read(this.#opening.take());
    return { ...this.#reader.end(), output };
  }

  #readerFor(opening: Uint8Array): FrameReader | undefined {
    if (isAsciicast(opening)) {
      if (this.#encoding === "cp437")
        throw new InputError("an asciicast is always UTF-8; leave out the encoding");
      return new AsciicastReader();
    }
    const headerBytes = headerBytesOf(opening);
    return headerBytes === undefined ? undefined : new TtyrecReader(headerBytes);
  }
}
