// Sums and groups the values of a list.
import { cached } from "./cache.ts";

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** Sorts values into lists by a key, in the order of first sight. Node 20 lacks `Map.groupBy`. */
export function groupBy<Value, Key>(
  values: Iterable<Value>,
  keyOf: (value: Value) => Key,
): Map<Key, Value[]> {
  const groups = new Map<Key, Value[]>();
  for (const value of values) cached(groups, keyOf(value), (): Value[] => []).push(value);
  return groups;
}

/** As `lists.flat()`, which is many times slower. */
export function flattened<Value>(lists: readonly (readonly Value[])[]): Value[] {
  const values: Value[] = [];
  for (const list of lists) for (const value of list) values.push(value);
  return values;
}
