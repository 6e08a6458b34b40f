import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { download } from "./files.tsx";
import { Notice } from "./notice.tsx";
import { Shelf, type Format } from "./shelf.ts";

export function useShelf<Value>(key: string, format: Format<Value>): Shelf<Value> {
  const [, setChanges] = useState(0);
  const [shelf] = useState(() => new Shelf(key, format, () => setChanges((count) => count + 1)));
  const isAtRisk = shelf.trouble !== undefined && shelf.hasUnsavedChanges;
  useEffect(() => {
    if (!isAtRisk) return;
    const askFirst = (event: Event): void => event.preventDefault();
    addEventListener("beforeunload", askFirst);
    return () => removeEventListener("beforeunload", askFirst);
  }, [isAtRisk]);
  return shelf;
}

interface ShelfTroubleProps<Value> {
  readonly shelf: Shelf<Value>;
  /** "game", "notebook". */
  readonly what: string;
  /** Downloads the value as it stands in memory. */
  readonly onSave?: () => void;
}

export function ShelfTrouble<Value>({ shelf, what, onSave }: ShelfTroubleProps<Value>): JSX.Element | null {
  const { trouble } = shelf;
  if (!trouble) return null;
  return (
    <Notice kind="error">
      <p>
        {trouble.kind === "unreadable"
          ? `The stored ${what} cannot be read: ${trouble.reason}. It has been left as it is, so what you do now is not being stored.`
          : `The ${what} could not be stored: ${trouble.reason}. It lasts only while this tab is open.`}
      </p>
      <div class="row">
        {trouble.kind === "unreadable" ? (
          <>
            <button class="small" onClick={() => download(`stored-${what}.txt`, trouble.text)}>
              Download what is stored
            </button>
            <button class="small" onClick={() => shelf.overwrite()}>
              Replace it with this {what}
            </button>
          </>
        ) : (
          <>
            {onSave && (
              <button class="small" onClick={onSave}>
                Download the {what}
              </button>
            )}
            <button class="small" onClick={() => shelf.sync()}>
              Try again
            </button>
          </>
        )}
      </div>
    </Notice>
  );
}
