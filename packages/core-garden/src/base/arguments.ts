// Checks on what a caller passes, for callers whom no compiler checks.
import { InputError, type Chunk } from "@reckoner/text-io";

export function checkChunk(chunk: unknown): Chunk {
  if (typeof chunk === "string" || chunk instanceof Uint8Array) return chunk;
  throw new InputError("the input must be text, or its bytes in a Uint8Array");
}

export function checkFunction(value: unknown, purpose: string): void {
  if (typeof value !== "function") throw new InputError(`give a function that ${purpose}`);
}

export function checkOptions(options: unknown): void {
  if (typeof options !== "object" || options === null) throw new InputError("the options must be an object");
  const types = {
    mirror: "boolean",
    strict: "boolean",
    hints: "boolean",
    items: "boolean",
    onRow: "function",
  };
  for (const [name, type] of Object.entries(types)) {
    const value: unknown = Reflect.get(options, name);
    if (value !== undefined && typeof value !== type) {
      throw new InputError(`the option ${name} must be a ${type}`);
    }
  }
}
