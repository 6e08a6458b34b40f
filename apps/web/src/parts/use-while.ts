// State for what is only true of one moment, such as a refusal: it cannot outlive what it is about.
import { useState } from "preact/hooks";

/**
 * Like `useState`, but the value is gone for good once `basis` changes. The basis that counts is that of the render
 * after the value was set, so a change and the notice about it can be made together.
 */
export function useWhile<Value>(basis: unknown): [Value | undefined, (value: Value | undefined) => void] {
  const [held, setHeld] = useState<{ value: Value | undefined; about?: { basis: unknown } }>({
    value: undefined,
  });
  held.about ??= { basis };
  if (!Object.is(held.about.basis, basis)) held.value = undefined;
  return [held.value, (value) => setHeld({ value })];
}
