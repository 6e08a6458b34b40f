// Adds a pasted screen to a notebook, unless it is another game's.
import { checkOptions } from "@reckoner/text-io";
import { editionOf, familyOf } from "../editions/editions.ts";
import { checkNotebook, type Hero, type Notebook } from "../notebook/notebook.ts";
import { familyIn } from "../notebook/variant-evidence.ts";
import type { Screen } from "../screen/byte-grid.ts";
import { isScrolling } from "../screen/pane.ts";
import { readScreen, type ScreenReading } from "../screen/screen.ts";
import { readAnyVariant } from "../screen/read-any-variant.ts";
import { checkContext, checkWholeNumber, type Context } from "../shop/context.ts";
import { usesOnScreen } from "../use-reader/pasted-uses.ts";
import { checkFacts } from "../shop/variant-facts.ts";
import { hasGameEvidence, hasGoneBack, heroOf, isOtherHero, titleOf } from "./same-game.ts";
import { noteUses } from "./note-uses.ts";
import { observe } from "./observation.ts";
import { record } from "./record-observation.ts";

const DEEPEST_LEVEL = 999;

export interface NoteOptions extends Context {
  /** For a screen that does not show it. It is kept for the screens that follow. */
  readonly dungeonLevel?: number | undefined;
  /** Adds the screen even if it seems to be another game's. */
  readonly sameGame?: boolean | undefined;
}

function otherHeroWarning(known: Hero | undefined, shown: Hero | undefined): string | null {
  if (!known || !shown || !isOtherHero(known, shown)) return null;
  return `this is ${titleOf(shown)}, and the notebook is that of ${titleOf(known)}`;
}

function warningFor(notebook: Notebook, { status, events, quotes, panes }: ScreenReading): string | null {
  if (!hasGameEvidence(notebook)) return null;
  const [known, shown] = [notebook.hero, heroOf(status, events)];
  const otherHero = otherHeroWarning(known, shown);
  if (otherHero !== null) return otherHero;
  // An earlier screen may be given again, to correct it.
  const isNoted = (message: string): boolean =>
    notebook.evidence.some((piece) => piece.kind === "price" && piece.message === message);
  if (quotes.length > 0 && quotes.every(({ message }) => isNoted(message))) return null;
  if (known && shown && hasGoneBack(known, shown)) {
    return `this is turn ${shown.turn ?? ""}, and the notebook's game has reached turn ${known.turn ?? ""}`;
  }
  const isStart = events.some((event) => event.kind === "welcome" && !event.isRestored && !event.isHistory);
  return isStart && quotes.length === 0 && !panes.some(isScrolling) ? "this is the start of a game" : null;
}

const isNotebook = (value: unknown): value is Notebook => "evidence" in (Object(value) as object);

/** Why a screen, or another notebook, seems to be of another game than this notebook. Null if it does not. */
export function otherGameWarning(notebook: Notebook, other: Screen | Notebook): string | null {
  checkNotebook(notebook);
  if (!isNotebook(other)) return warningFor(notebook, readScreen(other));
  checkNotebook(other, "the other notebook");
  return hasGameEvidence(notebook) ? otherHeroWarning(notebook.hero, other.hero) : null;
}

/**
 * Adds a screen. Give screens in the order they were seen; giving one again with another context corrects it. One for
 * which `otherGameWarning` gives a warning is left out.
 */
export function noteScreen(notebook: Notebook, screen: Screen, options: NoteOptions = {}): Notebook {
  checkNotebook(notebook);
  const context = checkContext(options);
  checkOptions("the context", options, { dungeonLevel: "any", sameGame: "boolean" });
  const { dungeonLevel, sameGame } = options;
  if (dungeonLevel !== undefined) checkWholeNumber("dungeonLevel", dungeonLevel, 0, DEEPEST_LEVEL);
  const family = context.variant ? familyOf(context.variant) : familyIn(notebook.evidence);
  const reading = readAnyVariant(screen, { family, version: context.version });
  checkFacts(editionOf(reading.family), context);
  if (!sameGame && warningFor(notebook, reading) !== null) return notebook;
  const status = { ...reading.status, dungeonLevel: reading.status.dungeonLevel ?? dungeonLevel };
  const hero = heroOf(status, reading.events);
  // With nothing learned of the hero before, that one's turn count does not bind this one.
  const start = hasGameEvidence(notebook) || !notebook.hero || !hero ? notebook : { ...notebook, hero };
  const uses = usesOnScreen({ ...reading, status });
  // An item in the pack is none of the types that were identified before, but this screen's may be later.
  const carried = noteUses(
    start,
    uses.filter(({ kind }) => kind === "carried"),
  );
  const recorded = record(carried, observe({ ...reading, status }, context), hero);
  return noteUses(
    recorded,
    uses.filter(({ kind }) => kind !== "carried"),
  );
}
