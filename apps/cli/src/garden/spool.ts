// Holds output that must wait, in flat memory.
import { ByteWriter } from "@reckoner/text-io";
import { closeSync, constants, openSync, readSync, unlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { blame } from "../io/diagnostics.ts";
import type { Write } from "../io/output.ts";

const MEMORY_BYTES = 1 << 20;
const WRITE_BYTES = 1 << 16;
/** Encoding has a high cost for each call, so short texts are joined first. */
const TEXT_BATCH = 1 << 12;

/** Keeps output until its turn comes: in memory or, past a megabyte, in a file with no name. */
export class Spool {
  readonly #held = new ByteWriter();
  #text = "";
  #descriptor: number | undefined;

  /** Whether it holds enough to be worth a write. */
  get isLarge(): boolean {
    return this.#descriptor !== undefined || this.#held.length >= WRITE_BYTES;
  }

  addText(text: string): void {
    this.#text += text;
    if (this.#text.length >= TEXT_BATCH) this.#encodeText();
  }

  addBytes(bytes: Uint8Array): void {
    this.#encodeText();
    this.#held.writeBytes(bytes);
    this.#spill();
  }

  async emptyInto(write: Write): Promise<void> {
    this.#encodeText();
    if (this.#descriptor !== undefined) await copyAndClose(this.#descriptor, write);
    this.#descriptor = undefined;
    await write(this.#held.take());
  }

  #encodeText(): void {
    if (this.#text === "") return;
    this.#held.writeText(this.#text);
    this.#text = "";
    this.#spill();
  }

  #spill(): void {
    if (this.#held.length < MEMORY_BYTES) return;
    try {
      this.#descriptor ??= openNameless();
      writeFileSync(this.#descriptor, this.#held.take());
    } catch (error) {
      throw blame(tmpdir(), error);
    }
  }
}

async function copyAndClose(descriptor: number, write: Write): Promise<void> {
  const buffer = new Uint8Array(MEMORY_BYTES);
  for (let position = 0; ;) {
    const size = readSync(descriptor, buffer, { position });
    if (size === 0) break;
    await write(buffer.subarray(0, size));
    position += size;
  }
  closeSync(descriptor);
}

/** Linux's flag for a file that never has a name, which Node does not list. */
const O_TMPFILE = 0o20000000 | constants.O_DIRECTORY;

/** Nothing is left behind however the command ends. Where a file must have a name, it loses it at once. */
function openNameless(): number {
  try {
    if (process.platform === "linux") return openSync(tmpdir(), O_TMPFILE | constants.O_RDWR, 0o600);
  } catch {
    // Not every file system has such files.
  }
  const path = join(tmpdir(), `reckoner-${crypto.randomUUID()}`);
  const descriptor = openSync(path, "wx+", 0o600);
  unlinkSync(path);
  return descriptor;
}
