// Finds where a write to a path should go, as a shell's `>` would.
import { InputError } from "@reckoner/text-io";
import { accessSync, constants, lstatSync, readlinkSync, realpathSync, type Stats } from "node:fs";
import { basename, dirname, isAbsolute, join, sep } from "node:path";
import { hasCode } from "./diagnostics.ts";

/** Linux's own limit. */
const MOST_LINKS = 40;
const ANY_WRITE_PERMISSION = 0o222;
const OWN_DESCRIPTOR = new RegExp(String.raw`^/(?:dev|proc/${process.pid}(?:/task/\d+)?)/fd/(\d+)$`);

export interface Destination {
  /** With every link followed, even to a file that is not there yet. */
  readonly path: string;
  readonly existing?: Stats | undefined;
  /** Given where the path names a file that this process has open, as /dev/stdout does. */
  readonly descriptor?: number;
}

function inRealFolder(path: string): string {
  try {
    return join(realpathSync.native(dirname(path)), basename(path));
  } catch (error) {
    throw hasCode(error, "ENOENT")
      ? new InputError(`there is no folder ${dirname(path)}; make it first`)
      : error;
  }
}

export function findDestination(given: string): Destination {
  if (given === "" || given.endsWith(sep)) throw new InputError("this is no file's name; name a file");
  let path = inRealFolder(given);
  for (let links = 0; links <= MOST_LINKS; links++) {
    const descriptor = OWN_DESCRIPTOR.exec(path)?.[1];
    if (descriptor !== undefined) return { path, descriptor: Number(descriptor) };
    const existing = lstatSync(path, { throwIfNoEntry: false });
    if (!existing?.isSymbolicLink()) return { path, existing };
    const next = readlinkSync(path);
    path = inRealFolder(isAbsolute(next) ? next : dirname(path) + sep + next);
  }
  throw new InputError("its links go round in a circle");
}

/** A rename would replace even a read-only file, so that is refused first. */
export function checkWritable({ path, existing }: Destination): void {
  if (!existing) return;
  if ((existing.mode & ANY_WRITE_PERMISSION) === 0) {
    throw new InputError("this file is read-only; make it writable, or name another");
  }
  accessSync(path, constants.W_OK);
}

/** Does `work`, which makes a file beside the destination, and lays a refusal to the folder. */
export function inFolderOf<Result>({ path }: Destination, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (!hasCode(error, "EACCES", "EPERM", "EROFS")) throw error;
    throw new InputError(`the folder ${dirname(path)} is read-only, and a new file must be made there`);
  }
}
