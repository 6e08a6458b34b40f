// Snapshots as records in IndexedDB: `{ version, text }` for each part, and one record for the history.
import { InputError } from "@reckoner/text-io";
import { createStore, promisifyRequest } from "idb-keyval";
import { attempt } from "../outcome.ts";
import { historyIn } from "./history.ts";
import { initialSnapshot, withTexts, type Snapshot } from "./snapshot.ts";

const FORMAT_VERSION = 1;
const database = createStore("reckoner", "shelf");

export type Trouble =
  | { readonly kind: "unreadable"; readonly reason: string; readonly text: string }
  | { readonly kind: "unwritable"; readonly reason: string };

export interface Found<State> {
  /** A part that cannot be read has its value from memory. */
  readonly snapshot: Snapshot<State>;
  readonly trouble: Trouble | undefined;
}

export function troubleOf(error: unknown): Trouble {
  if (error instanceof InputError) return { kind: "unwritable", reason: error.message };
  const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
  return { kind: "unwritable", reason: `this browser’s storage is ${isFull ? "full" : "not available"}` };
}

function withRecord<State>(snapshot: Snapshot<State>, key: string, record: unknown): Found<State> {
  const { version, text } = Object(record) as { version?: unknown; text?: unknown };
  if (version !== FORMAT_VERSION || typeof text !== "string") {
    const isNewer = typeof version === "number" && version > FORMAT_VERSION;
    const reason = isNewer ? "a newer Reckoner wrote it" : "it is damaged";
    return { snapshot, trouble: { kind: "unreadable", reason, text: JSON.stringify(record) } };
  }
  const { value = snapshot, error } = attempt(() => withTexts(snapshot, { [key]: text }));
  return { snapshot: value, trouble: error && { kind: "unreadable", reason: error.message, text } };
}

async function read<State>(
  store: IDBObjectStore,
  name: string,
  known: Snapshot<State>,
): Promise<Found<State>> {
  const initial = Object.entries(initialSnapshot(known.parts).texts);
  const keys = [historyKey(name), ...initial.map(([key]) => key)];
  const [history, ...records] = await Promise.all(
    keys.map((key) => promisifyRequest<unknown>(store.get(key))),
  );
  return initial.reduce<Found<State>>(
    (found, [key, text], i) => {
      const record = records[i] === undefined ? { version: FORMAT_VERSION, text } : records[i];
      const { snapshot, trouble } = withRecord(found.snapshot, key, record);
      return { snapshot, trouble: found.trouble ?? trouble };
    },
    { snapshot: { ...known, history: historyIn(history) }, trouble: undefined },
  );
}

const historyKey = (name: string): string => `${name}-history`;

/** What is stored. Parts that are as in `known` keep their values. */
export function load<State>(name: string, known: Snapshot<State>): Promise<Found<State>> {
  return database("readonly", (store) => read(store, name, known));
}

/** Reads and writes in one transaction. `next` gives what to store, or nothing to leave the records untouched. */
export function rewrite<State>(
  name: string,
  known: Snapshot<State>,
  next: (found: Found<State>) => Snapshot<State> | undefined,
): Promise<Found<State>> {
  return database("readwrite", async (store) => {
    const found = await read(store, name, known);
    const snapshot = next(found);
    if (!snapshot) return found;
    try {
      for (const [key, text] of Object.entries(snapshot.texts)) {
        if (found.trouble || text !== found.snapshot.texts[key])
          store.put({ version: FORMAT_VERSION, text }, key);
      }
      store.put({ version: FORMAT_VERSION, ...snapshot.history }, historyKey(name));
    } catch (error) {
      store.transaction.abort();
      throw error;
    }
    store.transaction.commit();
    await promisifyRequest(store.transaction);
    return { snapshot, trouble: undefined };
  });
}
