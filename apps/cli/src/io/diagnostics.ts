// Warnings, errors and exit codes.
import { InputError, printable, type InputWarning } from "@reckoner/text-io";
import { CommanderError } from "commander";
import { writeSync } from "node:fs";
import { format, getSystemErrorMap } from "node:util";

export const EXIT_VERDICT_NO = 1;
const EXIT_BAD_INPUT = 2;
const EXIT_BUG = 70;
const STDERR = 2;
const STALL_MS = 5;

/** A failure whose message already names its file and place. */
class FileError extends Error {}

function located(file: string, { line, column, message }: InputWarning): string {
  return `${[file, line, line && column].filter((part) => part !== undefined).join(":")}: ${message}`;
}

export function hasCode(error: unknown, ...codes: string[]): boolean {
  return codes.includes((error as NodeJS.ErrnoException).code ?? "");
}

/** Waits for a slow reader, so that nothing piles up. If nobody can hear, the work goes on unheard. */
function writeError(text: string): void {
  for (let bytes = Buffer.from(text); bytes.length > 0;) {
    try {
      bytes = bytes.subarray(writeSync(STDERR, bytes));
    } catch (error) {
      if (!hasCode(error, "EAGAIN")) return;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, STALL_MS);
    }
  }
}

/** Writes one line to standard error. */
export function note(message: string): void {
  writeError(`${printable(message)}\n`);
}

/** Writes text to standard error with its own line ends, and no other control character. */
export function noteLines(text: string): void {
  writeError(text.split("\n").map(printable).join("\n"));
}

export function warn(file: string, warning: InputWarning): void {
  note(located(file, { line: warning.line, column: warning.column, message: `warning: ${warning.message}` }));
}

function isSystemError(error: unknown): error is Error & { code: string; errno: number } {
  return error instanceof Error && "syscall" in error && "errno" in error;
}

/** Names `file` in an input or system error. Any other error, or one that names a file already, is returned as it is. */
export function blame(file: string, error: unknown): unknown {
  if (error instanceof InputError) return new FileError(located(file, error));
  if (!isSystemError(error)) return error;
  const message =
    error.code === "EISDIR" ? "this is a folder; name a file" : getSystemErrorMap().get(error.errno)?.[1];
  return new FileError(located(file, { message: message ?? error.message }));
}

/** Does `work`, and lays its input and system errors to `file`. */
export async function blaming<Result>(file: string, work: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    throw blame(file, error);
  }
}

/** The reader of standard output has gone, so there is nothing more to do. */
export class PipeClosed extends Error {}

/** The command's one error boundary. */
export function reportFailure(error: unknown): void {
  if (error instanceof PipeClosed) return;
  if (error instanceof CommanderError) {
    if (error.exitCode !== 0) process.exitCode = EXIT_BAD_INPUT;
    return;
  }
  const failure = blame("reckoner", error);
  if (failure instanceof FileError) {
    note(failure.message);
    process.exitCode = EXIT_BAD_INPUT;
  } else {
    noteLines(format("reckoner: this is a bug in Reckoner, not in your input\n%O\n", error));
    process.exitCode = EXIT_BUG;
  }
}
