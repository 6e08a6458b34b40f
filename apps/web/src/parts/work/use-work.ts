// Gives a view its stored work.
import { useEffect, useState } from "preact/hooks";
import type { Parts } from "./part.ts";
import { Work } from "./work.ts";

/** Undefined until it has been read. `name` names its history, so work that is undone together has one name. */
export function useWork<State>(name: string, parts: Parts<State>): Work<State> | undefined {
  const [, setChanges] = useState(0);
  const [work] = useState(() => new Work(name, parts, () => setChanges((count) => count + 1)));
  const isAtRisk = work.trouble !== undefined && work.hasUnsavedChanges;
  useEffect(() => {
    if (!isAtRisk) return;
    const askFirst = (event: Event): void => event.preventDefault();
    addEventListener("beforeunload", askFirst);
    return () => removeEventListener("beforeunload", askFirst);
  }, [isAtRisk]);
  return work.isLoaded ? work : undefined;
}
