import { ByteWriter } from "@reckoner/text-io";
import { randomUUID } from "node:crypto";
import { createReadStream, openSync, unlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { blame } from "../io/diagnostics.ts";
import type { Write } from "../io/output.ts";

const MEMORY_BYTES = 1 << 22;
const LINE_END = Uint8Array.of(0x0a);

/** Keeps a bed's rows until their header is known: in memory or, past a few megabytes, in a file with no name. */
export class Spool {
  readonly #rows = new ByteWriter();
  #descriptor: number | undefined;

  readonly addRow = (row: Uint8Array): void => {
    this.#rows.writeBytes(row);
    this.#rows.writeBytes(LINE_END);
    if (this.#rows.length < MEMORY_BYTES) return;
    try {
      writeFileSync((this.#descriptor ??= openNameless()), this.#rows.take());
    } catch (error) {
      throw blame(tmpdir(), error);
    }
  };

  async emptyInto(write: Write): Promise<void> {
    if (this.#descriptor !== undefined) {
      for await (const chunk of createReadStream("", { fd: this.#descriptor, start: 0 }))
        await write(chunk as Buffer);
    }
    await write(this.#rows.take());
  }
}

/** The file is unlinked at once, so that nothing is left behind however the command ends. */
function openNameless(): number {
  const path = join(tmpdir(), `reckoner-${randomUUID()}`);
  const descriptor = openSync(path, "wx+", 0o600);
  unlinkSync(path);
  return descriptor;
}
