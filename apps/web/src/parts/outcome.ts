// The page's boundary between bad input, which is shown, and bugs, which are thrown.
import { InputError, type InputWarning } from "@reckoner/text-io";

/** A result or an input error, as plain data that can leave a worker. */
export type Outcome<Value> =
  | { readonly value: Value; readonly error?: undefined }
  | { readonly value?: undefined; readonly error: InputWarning };

export function failed(error: unknown): Outcome<never> {
  if (!(error instanceof InputError)) throw error;
  return { error: { message: error.message, line: error.line, column: error.column } };
}

export function attempt<Value>(work: () => Value): Outcome<Value> {
  try {
    return { value: work() };
  } catch (error) {
    return failed(error);
  }
}

/** A core's message, which is written to follow a file's name, as a sentence of its own. */
export function sentence(message: string): string {
  return message.charAt(0).toUpperCase() + message.slice(1) + (/[.?!]$/.test(message) ? "" : ".");
}

export function placed({ line, column, message }: InputWarning): string {
  if (line === undefined) return sentence(message);
  return sentence(`line ${line}${column === undefined ? "" : `, column ${column}`}: ${message}`);
}
