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

/** A kept text may be a slice that holds on to a much longer one, so few are kept. */
const MOST_TEXTS = 500;

/** `read`, keeping its answers for recent texts, since a game says the same things again and again. */
export function memoized<Value>(read: (text: string) => Value): (text: string) => Value {
  const answers = new Map<string, Value>();
  return (text) => {
    let answer = answers.get(text);
    if (answer === undefined) {
      if (answers.size >= MOST_TEXTS) answers.clear();
      answer = read(text);
      answers.set(text, answer);
    }
    return answer;
  };
}

/** As `memoized`, for a reading that depends on one of a few other values too. */
export function memoizedWith<Other, Value>(
  read: (text: string, other: Other) => Value,
): (text: string, other: Other) => Value {
  const readers = new Map<Other, (text: string) => Value>();
  return (text, other) => cached(readers, other, () => memoized((each) => read(each, other)))(text);
}
