// Splits input that comes in chunks into numbered lines.
import { ByteWriter } from "./byte-writer.ts";
import { InputError } from "./input-error.ts";

/** A piece of the input, cut anywhere: text, or its bytes in UTF-8. */
export type Chunk = string | Uint8Array;

/** Receives line number `line` as `bytes[start..end)`, without its line end. The bytes are only lent. */
export type LineHandler = (bytes: Uint8Array, start: number, end: number, line: number) => void;

const LF = 10;
const CR = 13;
/** Up to this many bytes, a loop finds a line's end sooner than a call to `indexOf`. */
const SHORT_LINE = 32;
/** Text is encoded this many characters at a time, so that a huge string is never copied whole. */
const TEXT_SLICE = 1 << 16;
const encoder = new TextEncoder();

/** Cuts a stream into lines, ended by LF, CRLF or CR. It drops a byte-order mark from the start of a line. */
export class LineSplitter {
  readonly #maxLineBytes: number;
  readonly #onLine: LineHandler;
  readonly #unfinished = new ByteWriter();
  #line = 1;
  #afterCr = false;
  /** A long line is likely to be followed by another. */
  #wasLong = false;
  #halfCharacter = "";

  constructor(maxLineBytes: number, onLine: LineHandler) {
    this.#maxLineBytes = maxLineBytes;
    this.#onLine = onLine;
  }

  push(chunk: Chunk): void {
    if (typeof chunk !== "string") {
      this.#split(chunk);
      return;
    }
    for (let at = 0; at < chunk.length; at += TEXT_SLICE) {
      const text = this.#halfCharacter + chunk.slice(at, at + TEXT_SLICE);
      const whole = /[\ud800-\udbff]/.test(text.slice(-1)) ? text.length - 1 : text.length;
      this.#halfCharacter = text.slice(whole);
      this.#split(encoder.encode(text.slice(0, whole)));
    }
  }

  /** Counts whole lines that the caller has read by other means, and returns the number of the last line so far. */
  skip(lines: number): number {
    this.#line += lines;
    return this.#line - 1;
  }

  /** Delivers the last line, if it had no line end. */
  end(): void {
    this.#unfinished.writeText(this.#halfCharacter);
    this.#halfCharacter = "";
    if (this.#unfinished.length > 0) this.#deliverUnfinished();
  }

  #split(bytes: Uint8Array): void {
    if (bytes.length === 0) return;
    let start = this.#afterCr && bytes[0] === LF ? 1 : 0;
    this.#afterCr = bytes[bytes.length - 1] === CR;
    let nextLf = -1;
    let nextCr = -1;
    while (start < bytes.length) {
      let end = start;
      const near = this.#wasLong ? start : Math.min(start + SHORT_LINE, bytes.length);
      while (end < near && bytes[end] !== LF && bytes[end] !== CR) end++;
      if (end === near) {
        if (nextLf < end) nextLf = find(bytes, LF, end);
        if (nextCr < end) nextCr = find(bytes, CR, end);
        end = Math.min(nextLf, nextCr);
      }
      const length = this.#unfinished.length + end - start;
      if (length > this.#maxLineBytes) this.#refuse();
      this.#wasLong = length > SHORT_LINE;
      if (end === bytes.length) {
        this.#unfinished.writeBytes(bytes.subarray(start));
        return;
      }
      const next = bytes[end] === CR && bytes[end + 1] === LF ? end + 2 : end + 1;
      if (this.#unfinished.length === 0) {
        this.#deliver(bytes, start, end);
      } else {
        this.#unfinished.writeBytes(bytes.subarray(start, end));
        this.#deliverUnfinished();
      }
      start = next;
    }
  }

  #deliverUnfinished(): void {
    const bytes = this.#unfinished.take();
    this.#deliver(bytes, 0, bytes.length);
  }

  #deliver(bytes: Uint8Array, start: number, end: number): void {
    // Files joined with `cat` carry their marks into the middle.
    const marked = bytes[start] === 0xef && bytes[start + 1] === 0xbb && bytes[start + 2] === 0xbf;
    this.#onLine(bytes, marked ? start + 3 : start, end, this.#line++);
  }

  #refuse(): never {
    throw new InputError(`this line is longer than the limit of ${this.#maxLineBytes} bytes`, {
      line: this.#line,
    });
  }
}

function find(bytes: Uint8Array, byte: number, from: number): number {
  const at = bytes.indexOf(byte, from);
  return at < 0 ? bytes.length : at;
}
