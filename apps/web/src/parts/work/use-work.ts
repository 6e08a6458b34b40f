// Gives a view its stored work.
import { useEffect, useState } from "preact/hooks";
import type { Parts } from "./part.ts";
import { Work } from "./work.ts";

/** Undefined until it has been read. `name` names its history, so work that is undone together has one name. */
export function useWork<State>(name: string, parts: Parts<State>): Work<State> | undefined {
  const [, setChanges] = useState(0);
  const [work] = useState(() => new Work(name, parts, () => setChanges((count) => count + 1)));
  useEffect(() => {
    // Storing takes a moment even when all is well, and leaving the page would cut it short.
    function askFirst(event: Event): void {
      if (work.hasUnsavedChanges) event.preventDefault();
    }
    addEventListener("beforeunload", askFirst);
    return () => removeEventListener("beforeunload", askFirst);
  }, [work]);
  return work.isLoaded ? work : undefined;
}
