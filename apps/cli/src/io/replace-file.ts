// Replaces a file by way of a draft that is then renamed, so that a kill at any moment leaves the old or the new.
import { randomUUID } from "node:crypto";
import {
  closeSync,
  fchmodSync,
  fchownSync,
  fsyncSync,
  openSync,
  renameSync,
  writeFile,
  type Stats,
} from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { checkWritable, findDestination, inFolderOf, type Destination } from "./destination.ts";
import { blaming, hasCode } from "./diagnostics.ts";
import { STDOUT, print, type Write } from "./output.ts";
import { removeOnExit } from "./temporary-file.ts";

const UNCHANGED = -1;

type Produce = (write: Write) => Promise<void>;

function writerOf(name: string, descriptor: number): Write {
  if (descriptor === STDOUT) return print;
  return (chunk) => blaming(name, () => promisify(writeFile)(descriptor, chunk));
}

/** Only root may give a file away, and others only to a group of their own, so each is kept where it can be. */
function keepOwnerAndMode(descriptor: number, { uid, gid, mode }: Stats): void {
  for (const [owner, group] of [
    [UNCHANGED, gid],
    [uid, UNCHANGED],
  ] as const) {
    try {
      fchownSync(descriptor, owner, group);
    } catch (error) {
      if (!hasCode(error, "EPERM", "EINVAL", "ENOTSUP")) throw error;
    }
  }
  fchmodSync(descriptor, mode);
}

/** Fills a draft, which is open as `descriptor`, so that it is ready to be renamed. Errors are laid to `name`. */
export async function fillDraft(
  name: string,
  descriptor: number,
  { existing }: Destination,
  produce: Produce,
): Promise<void> {
  if (existing) await blaming(name, () => keepOwnerAndMode(descriptor, existing));
  await produce(writerOf(name, descriptor));
  await blaming(name, () => fsyncSync(descriptor));
}

async function withOpenFile(
  name: string,
  open: () => number,
  work: (descriptor: number) => Promise<void>,
): Promise<void> {
  const descriptor = await blaming(name, open);
  try {
    await work(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** Replaces a file with what `produce` writes, only if it succeeds. A stream, device or pipe is just written to. */
export async function replaceFile(name: string, produce: Produce): Promise<void> {
  const destination = await blaming(name, () => findDestination(name));
  const { path, existing, descriptor } = destination;
  if (descriptor !== undefined) return produce(writerOf(name, descriptor));
  if (existing && !existing.isFile()) {
    return withOpenFile(
      name,
      () => openSync(path, "w"),
      (device) => produce(writerOf(name, device)),
    );
  }

  await blaming(name, () => checkWritable(destination));
  const draft = join(dirname(path), `.reckoner-${randomUUID()}.tmp`);
  const removeDraft = removeOnExit(draft);
  try {
    const open = (): number => inFolderOf(destination, () => openSync(draft, "wx"));
    await withOpenFile(name, open, (opened) => fillDraft(name, opened, destination, produce));
    await blaming(name, () => renameSync(draft, path));
  } finally {
    removeDraft();
  }
}
