// Removes a temporary file however the command ends, short of a kill that cannot be caught.
import { rmSync } from "node:fs";
import { onExit } from "signal-exit";

/** Call this before the file is made. It returns a function that removes the file at once. */
export function removeOnExit(path: string, afterwards?: () => void): () => void {
  function remove(): void {
    rmSync(path, { force: true });
    afterwards?.();
  }
  const forget = onExit(remove);
  return () => {
    forget();
    remove();
  };
}
