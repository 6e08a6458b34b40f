import { InputError, printable, type InputWarning } from "@reckoner/text-io";
import { CommanderError } from "commander";
import { getSystemErrorMap } from "node:util";

export const EXIT_VERDICT_NO = 1;
const EXIT_BAD_INPUT = 2;
const EXIT_BUG = 70;

/** A failure whose message already names its file and place. */
class FileError extends Error {}

function located(file: string, { line, column, message }: InputWarning): string {
  return `${[file, line, line && column].filter((part) => part !== undefined).join(":")}: ${message}`;
}

/** Writes one line to standard error. */
export function note(message: string): void {
  process.stderr.write(`${printable(message)}\n`);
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
    process.exitCode = error.exitCode === 0 ? 0 : EXIT_BAD_INPUT;
    return;
  }
  const failure = blame("reckoner", error);
  if (failure instanceof FileError) {
    note(failure.message);
    process.exitCode = EXIT_BAD_INPUT;
  } else {
    console.error("reckoner: this is a bug in Reckoner, not in your input\n", error);
    process.exitCode = EXIT_BUG;
  }
}
