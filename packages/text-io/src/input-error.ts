/** A place in the input. Lines and columns count from 1, and columns count characters. */
export interface Place {
  readonly line?: number | undefined;
  readonly column?: number | undefined;
}

/** Something odd in the input that did not stop the work. */
export interface InputWarning extends Place {
  readonly message: string;
}

/** Bad input. The message says what is wrong and what would be right. Anything else thrown is a bug. */
export class InputError extends Error implements Place {
  override readonly name = "InputError";
  readonly line: number | undefined;
  readonly column: number | undefined;

  constructor(message: string, place: Place = {}) {
    super(message);
    this.line = place.line;
    this.column = place.column;
  }
}
