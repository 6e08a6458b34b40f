// The `notebook` command that a report tells the player to run next, ready to be pasted into a shell.
import { printable } from "@reckoner/text-io";

const NEEDS_NO_QUOTES = /^[\p{L}\p{N}_./:@+-]+$/u;

function shellWord(path: string): string {
  if (NEEDS_NO_QUOTES.test(path)) return path;
  return process.platform === "win32" ? `"${path}"` : `'${path.replaceAll("'", String.raw`'\''`)}'`;
}

/** `rest` stands for what the player has to fill in. */
export function notebookCommand(subcommand: string, path: string, rest: string): string {
  const notAFlag = path.startsWith("-") ? `./${path}` : path;
  return `reckoner nethack notebook ${subcommand} ${printable(shellWord(notAFlag))} ${rest}`;
}
