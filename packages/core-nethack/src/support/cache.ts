// Looks a value up in a Map or a WeakMap, and builds it if it is not there.

interface Cache<Key, Value> {
  get(key: Key): Value | undefined;
  set(key: Key, value: Value): unknown;
}

/** A key's value, which is built the first time that it is asked for. */
export function cached<Key, Value>(cache: Cache<Key, Value>, key: Key, build: () => Value): Value {
  let value = cache.get(key);
  if (value === undefined) {
    value = build();
    cache.set(key, value);
  }
  return value;
}
