// Tells whether a screen is of the same game as a notebook. Each game shuffles its items anew, so two must not be mixed.
import { OPENING_SCREEN } from "../editions/variant-clue.ts";
import { eventsOfKind, type GameEvent } from "../messages/events.ts";
import type { Evidence } from "../notebook/evidence.ts";
import { checkNotebook, type Hero, type Notebook } from "../notebook/notebook.ts";
import type { Status } from "../screen/status.ts";
import { defined } from "../support/defined.ts";

/** The status lines cut a name to no less than ten characters, of which the last may be a space. */
const SHORTEST_CUT = 9;

/** The hero that the status lines show, or else the welcome. */
export function heroOf({ name, role, turn }: Status, events: readonly GameEvent[] = []): Hero | undefined {
  if (name !== undefined) return defined({ name, role, turn });
  const welcome = eventsOfKind(events, "welcome").at(-1);
  return welcome && defined({ name: welcome.name, role: welcome.role });
}

/** Whether a notebook may hold this before its game has begun. */
function comesBeforePlay(piece: Evidence): boolean {
  if (piece.kind === "variant-clue") return piece.sign === OPENING_SCREEN;
  if (piece.kind === "race") return piece.of === "hero" && piece.source === "player";
  return piece.kind === "version" || piece.kind === "variant";
}

function isSameName(one: string, other: string): boolean {
  if (one === other) return true;
  const [short = "", long = ""] = [one, other]
    .map((name) => name.toLowerCase())
    .sort((a, b) => a.length - b.length);
  return short === long || (short.length >= SHORTEST_CUT && long.startsWith(short));
}

export function isOtherHero(known: Hero, shown: Hero): boolean {
  return !isSameName(known.name, shown.name) || (known.role ?? shown.role) !== (shown.role ?? known.role);
}

export const hasGoneBack = (known: Hero, shown: Hero): boolean =>
  (shown.turn ?? Infinity) < (known.turn ?? 0);

/** The hero as last seen. What a screen does not show stays as it was. */
export function updatedHero(known: Hero | undefined, shown: Hero | undefined): Hero | undefined {
  if (!known || !shown || isOtherHero(known, shown)) return shown ?? known;
  const turn = hasGoneBack(known, shown) ? known.turn : (shown.turn ?? known.turn);
  const role = shown.role ?? known.role;
  return turn === known.turn && role === known.role ? known : defined({ name: known.name, role, turn });
}

export const titleOf = ({ name, role }: Hero): string => (role === undefined ? name : `${name} the ${role}`);

/** Whether it holds anything that depends on a game's shuffle. */
export function hasGameEvidence(notebook: Notebook): boolean {
  checkNotebook(notebook);
  return !notebook.evidence.every(comesBeforePlay);
}

/** Whether most of what a notebook saw in play is in a recording's notebook too, as when that is read anew. */
export function isFromRecording(notebook: Notebook, recorded: Notebook): boolean {
  checkNotebook(notebook);
  checkNotebook(recorded, "the recording's notebook");
  const ids = new Set(recorded.evidence.map(({ id }) => id));
  const seen = notebook.evidence.filter((piece) => piece.kind !== "fact" && !comesBeforePlay(piece));
  return seen.length === 0 || 2 * seen.filter(({ id }) => ids.has(id)).length > seen.length;
}
