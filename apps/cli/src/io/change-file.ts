// Reads, changes and replaces a file that other commands may be changing too, and loses no one's work.
//
// The lock is the draft itself. A command makes its draft in the folder FILE.lock, and goes on only if it is alone
// there. To take over from a command that was killed or paused is to remove that one's draft. If it wakes, it has
// nothing to rename, and starts again. A lock that is a file apart cannot do this: its holder may be paused between
// the last look at the lock and the write.
import { InputError } from "@reckoner/text-io";
import { randomUUID } from "node:crypto";
import { closeSync, mkdirSync, openSync, readdirSync, renameSync, rmSync, rmdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { checkWritable, findDestination, inFolderOf, type Destination } from "./destination.ts";
import { blaming, hasCode } from "./diagnostics.ts";
import { fillDraft } from "./replace-file.ts";
import { removeOnExit } from "./temporary-file.ts";

/** Another's draft is removed once it has been seen for this long. */
const STALE_MS = 3000;
const MEAN_RETRY_MS = 20;
/** About a minute. Tries are counted, and not time, since this command may itself be paused. */
const MOST_TRIES = 3000;
const DRAFT_NAME = /^draft-[\da-f-]{36}$/;

/** Does `work`, which may fail with one of these codes. */
function ignoring(codes: string[], work: () => void): void {
  try {
    work();
  } catch (error) {
    if (!hasCode(error, ...codes)) throw error;
  }
}

/** Whether no other draft is in the folder. `firstSeen` keeps when each was met. */
function isAlone(folder: string, own: string, firstSeen: Map<string, number>): boolean {
  const others = readdirSync(folder).filter((name) => name !== own && DRAFT_NAME.test(name));
  for (const name of others) {
    const since = firstSeen.get(name) ?? performance.now();
    firstSeen.set(name, since);
    if (performance.now() - since > STALE_MS) rmSync(join(folder, name), { force: true });
  }
  return others.length === 0;
}

/** Answers whether it had the lock to the end. */
async function tryChange(
  name: string,
  destination: Destination,
  change: () => Promise<string | undefined>,
  firstSeen: Map<string, number>,
): Promise<boolean> {
  const folder = `${destination.path}.lock`;
  const own = `draft-${randomUUID()}`;
  const draft = join(folder, own);
  inFolderOf(destination, () => ignoring(["EEXIST"], () => mkdirSync(folder)));
  const unlock = removeOnExit(draft, () =>
    ignoring(["ENOENT", "ENOTEMPTY", "EEXIST"], () => rmdirSync(folder)),
  );
  let descriptor: number | undefined;
  try {
    descriptor = openSync(draft, "wx");
    if (!isAlone(folder, own, firstSeen)) return false;
    const text = await change();
    if (text === undefined) return true;
    checkWritable(destination);
    await fillDraft(name, descriptor, destination, (write) => write(text));
    renameSync(draft, destination.path);
    return true;
  } catch (error) {
    if (hasCode(error, "ENOENT")) return false;
    if (!hasCode(error, "ENOTDIR")) throw error;
    throw new InputError(`${folder} is in the way of this file's lock; remove it`);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
    ignoring(["ENOTDIR"], unlock);
  }
}

/** `change` reads the file and returns its new text, or undefined to leave it. It may be called more than once. */
export function changeFile(name: string, change: () => Promise<string | undefined>): Promise<void> {
  return blaming(name, async () => {
    const firstSeen = new Map<string, number>();
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const destination = findDestination(name);
      if (destination.descriptor !== undefined || destination.existing?.isFile() === false) {
        throw new InputError(
          `this is ${destination.existing?.isDirectory() ? "a folder" : "no plain file"}; name a file`,
        );
      }
      if (await tryChange(name, destination, change, firstSeen)) return;
      await sleep(2 * MEAN_RETRY_MS * Math.random());
    }
    throw new InputError("other commands are keeping this file locked; try again");
  });
}
