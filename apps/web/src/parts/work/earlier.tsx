// The last few games that were replaced, which can be brought back however much has happened since.
import type { JSX } from "preact";
import * as v from "valibot";
import { jsonPart, type Part } from "./part.ts";

const GAMES_KEPT = 5;

/** Games as their records, the newest first. */
export function earlierPart(key: string): Part<string[]> {
  return jsonPart(key, v.array(v.string()), []);
}

/** The list once `coming` has taken the place of `leaving`, which is undefined if it holds nothing worth keeping. */
export function putAside(earlier: readonly string[], leaving: string | undefined, coming: string): string[] {
  const games = new Set(leaving === undefined ? earlier : [leaving, ...earlier]);
  games.delete(coming);
  return [...games].slice(0, GAMES_KEPT);
}

interface EarlierGamesProps {
  readonly earlier: readonly string[];
  /** Undefined for a record that cannot be read, which is then left out. */
  readonly describe: (record: string) => string | undefined;
  readonly onBringBack: (record: string) => void;
}

export function EarlierGames({ earlier, describe, onBringBack }: EarlierGamesProps): JSX.Element | null {
  if (earlier.length === 0) return null;
  return (
    <details class="earlier">
      <summary>Earlier games ({earlier.length})</summary>
      <ul class="entries">
        {earlier.map((record) => {
          const description = describe(record);
          return (
            description !== undefined && (
              <li key={record}>
                <span>{description}</span>
                <button
                  class="link"
                  aria-label={`Bring back: ${description}`}
                  onClick={() => onBringBack(record)}
                >
                  Bring back
                </button>
              </li>
            )
          );
        })}
      </ul>
    </details>
  );
}
