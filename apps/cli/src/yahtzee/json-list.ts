// JSON that is printed piece by piece.
import { InputError } from "@reckoner/text-io";

/**
 * The text of a JSON object whose first field is a list too long to hold. Each item is a whole line as soon as it is
 * known, so the commas lead.
 */
export class JsonList {
  readonly #opening: string;
  #begun = false;

  constructor(field: string) {
    this.#opening = `{${JSON.stringify(field)}:[\n`;
  }

  item(value: unknown): string {
    const lead = this.#begun ? "," : this.#opening;
    this.#begun = true;
    return `${lead}${JSON.stringify(value)}\n`;
  }

  /** Closes the list, and then the object after its other fields. */
  end(others?: object): string {
    const rest = others ? `,${JSON.stringify(others).slice(1)}` : "}";
    return `${this.#begun ? "" : this.#opening}]${rest}\n`;
  }

  /** Closes a list that a failure has cut short, with an `error`, so that the part cannot pass for the whole. */
  abandon(failure: unknown): string {
    if (!this.#begun) return "";
    const { line, column } = failure instanceof InputError ? failure : { line: undefined, column: undefined };
    return this.end({ error: { message: failure instanceof Error ? failure.message : "", line, column } });
  }
}
