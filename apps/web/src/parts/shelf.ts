import { InputError } from "@reckoner/text-io";
import { createStore, get, update } from "idb-keyval";
import { attempt } from "./outcome.ts";

const FORMAT_VERSION = 1;
const database = createStore("reckoner", "shelf");

export interface Format<Value> {
  readonly initial: Value;
  /** Throws an `InputError` at text that it cannot read. */
  readonly parse: (text: string) => Value;
  readonly format: (value: Value) => string;
}

export type Trouble =
  | { readonly kind: "unreadable"; readonly reason: string; readonly text: string }
  | { readonly kind: "unwritable"; readonly reason: string };

class Unreadable extends Error {
  readonly text: string;

  constructor(reason: string, text: string) {
    super(reason);
    this.text = text;
  }
}

/**
 * One value kept in IndexedDB as `{ version, text }`, and shared by all tabs. A change is a function, applied to
 * what is stored inside one transaction, so no tab overwrites another's. Changes that could not be stored stay in
 * memory, on top of the last value read, and go along with the next attempt. What cannot be read is left untouched.
 */
export class Shelf<Value> {
  /** Undefined until the first read has ended. */
  value: Value | undefined;
  trouble: Trouble | undefined;
  readonly #key: string;
  readonly #format: Format<Value>;
  readonly #otherTabs: BroadcastChannel;
  readonly #onChange: () => void;
  #unsaved: ((value: Value) => Value)[] = [];
  #queue = Promise.resolve();

  constructor(key: string, format: Format<Value>, onChange: () => void) {
    this.#key = key;
    this.#format = format;
    this.#onChange = onChange;
    this.#otherTabs = new BroadcastChannel(`reckoner ${key}`);
    this.#otherTabs.onmessage = () => this.sync();
    this.sync();
  }

  /** Returns the new value. Throws what `change` throws, and then nothing has changed. */
  change(change: (value: Value) => Value): Value {
    this.value = change(this.value ?? this.#format.initial);
    this.#unsaved.push(change);
    this.#onChange();
    this.sync();
    return this.value;
  }

  get hasUnsavedChanges(): boolean {
    return this.#unsaved.length > 0;
  }

  /** Stores the unsaved changes, and reads what other tabs have stored. */
  sync(): void {
    this.#inTurn(() =>
      this.hasUnsavedChanges ? this.#store((record) => this.#replay(record)) : this.#load(),
    );
  }

  /** Stores the value as it stands in memory, in place of a record that cannot be read. */
  overwrite(): void {
    this.#inTurn(() => this.#store(() => this.value ?? this.#format.initial));
  }

  #inTurn(work: () => Promise<Value>): void {
    this.#queue = this.#queue.then(async () => {
      try {
        const stored = await work();
        if (!this.hasUnsavedChanges) this.value = stored;
        this.trouble = undefined;
      } catch (error) {
        this.value ??= this.#format.initial;
        this.trouble = troubleOf(error);
      }
      this.#onChange();
    });
  }

  async #load(): Promise<Value> {
    return this.#read(await get(this.#key, database));
  }

  /** `valueFor` runs inside the transaction, and gives a value that holds every change made until then. */
  async #store(valueFor: (record: unknown) => Value): Promise<Value> {
    let value = this.#format.initial;
    let saved = 0;
    const rewrite = (record: unknown): unknown => {
      value = valueFor(record);
      saved = this.#unsaved.length;
      return { version: FORMAT_VERSION, text: this.#format.format(value) };
    };
    await update(this.#key, rewrite, database);
    this.#unsaved.splice(0, saved);
    this.#otherTabs.postMessage(null);
    return value;
  }

  #replay(record: unknown): Value {
    return this.#unsaved.reduce((value, change) => change(value), this.#read(record));
  }

  #read(record: unknown): Value {
    if (record === undefined) return this.#format.initial;
    const { version, text } = Object(record) as { version?: unknown; text?: unknown };
    if (version !== FORMAT_VERSION || typeof text !== "string") {
      const isNewer = typeof version === "number" && version > FORMAT_VERSION;
      throw new Unreadable(isNewer ? "a newer Reckoner wrote it" : "it is damaged", JSON.stringify(record));
    }
    const { value, error } = attempt(() => this.#format.parse(text));
    if (error) throw new Unreadable(error.message, text);
    return value;
  }
}

function troubleOf(error: unknown): Trouble {
  if (error instanceof Unreadable) return { kind: "unreadable", reason: error.message, text: error.text };
  if (error instanceof InputError) return { kind: "unwritable", reason: error.message };
  const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
  return { kind: "unwritable", reason: `this browser’s storage is ${isFull ? "full" : "not available"}` };
}
