// The parts of a piece of work, and how each is written as the text that is stored.
import { InputError } from "@reckoner/text-io";
import { safeParse, type GenericSchema } from "valibot";

export interface Part<Value> {
  /** Its key in the browser's storage. A key keeps its format for good. */
  readonly key: string;
  readonly initial: Value;
  /** Throws an `InputError` at text that it cannot read. */
  readonly parse: (text: string) => Value;
  readonly format: (value: Value) => string;
  /** A preference is stored like the rest, but Undo leaves it alone. */
  readonly isPreference?: boolean;
}

export type Parts<State> = { readonly [Name in keyof State]: Part<State[Name]> };

/** Plain data. Give a field that is added later a default in the schema, so that older records still open. */
export function jsonPart<Value>(
  key: string,
  schema: GenericSchema<unknown, Value>,
  initial: NoInfer<Value>,
): Part<Value> {
  function parse(text: string): Value {
    const { success, output } = safeParse(schema, parseJson(text));
    if (!success) throw new InputError("it is damaged");
    return output;
  }
  return { key, initial, parse, format: (value) => JSON.stringify(value) };
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new InputError("it is damaged");
  }
}

const OWN = "text\n";
const NONE = "example";

/** The user's own text, or null while there is none and an example stands in. The example is never stored. */
export function textPart(key: string): Part<string | null> {
  function parse(stored: string): string | null {
    if (stored.startsWith(OWN)) return stored.slice(OWN.length);
    if (stored === NONE) return null;
    throw new InputError("it is damaged");
  }
  return { key, initial: null, parse, format: (text) => (text === null ? NONE : OWN + text) };
}
