import { randomUUID } from "node:crypto";
import { rmSync } from "node:fs";
import { open, realpath, rename, stat, type FileHandle } from "node:fs/promises";
import { dirname, join } from "node:path";
import { blaming } from "./diagnostics.ts";
import type { Write } from "./output.ts";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/**
 * Replaces a file with what `produce` writes, only if it succeeds. The bytes go to a draft beside the file, which
 * is then renamed, so a kill at any moment leaves the old file or the new one. Links and permissions are kept.
 */
export async function replaceFile(path: string, produce: (write: Write) => Promise<void>): Promise<void> {
  const target = await realpath(path).catch(() => path);
  const existing = await stat(target).catch(() => undefined);

  async function fill(handle: FileHandle, isDraft: boolean): Promise<void> {
    try {
      if (isDraft && existing) await blaming(path, () => handle.chmod(existing.mode));
      await produce((chunk) => blaming(path, () => handle.writeFile(chunk)));
      if (isDraft) await blaming(path, () => handle.sync());
    } finally {
      await handle.close();
    }
  }

  // A device or a named pipe is written to, never renamed over.
  if (existing && !existing.isFile()) return fill(await blaming(path, () => open(path, "w")), false);

  const draft = join(dirname(target), `.reckoner-${randomUUID()}.tmp`);
  const discard = (): void => rmSync(draft, { force: true });
  const stop = (signal: NodeJS.Signals): void => {
    discard();
    process.kill(process.pid, signal);
  };
  const handle = await blaming(path, () => open(draft, "wx"));
  const unhandled = SIGNALS.filter((signal) => process.listenerCount(signal) === 0);
  for (const signal of unhandled) process.once(signal, stop);
  try {
    await fill(handle, true);
    await blaming(path, () => rename(draft, target));
  } finally {
    for (const signal of unhandled) process.off(signal, stop);
    discard();
  }
}
