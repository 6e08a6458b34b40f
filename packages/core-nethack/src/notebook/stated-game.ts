// What the player has said of the whole game. The version and variant are trusted above any that the screens suggest.
import { editionOf } from "../editions/editions.ts";
import { checkContext, type Context } from "../shop/context.ts";
import { checkFacts } from "../shop/variant-facts.ts";
import { defined } from "../support/defined.ts";
import type { Evidence } from "./evidence.ts";
import { checkNotebook, withEvidence, type Notebook } from "./notebook.ts";
import { addRace, addVariant, familyIn, rereadInVariant } from "./variant-evidence.ts";
import { addVersion } from "./version-evidence.ts";

/** The part of a context that holds for a whole game, so that a notebook keeps it. */
export type StatedGame = Pick<Context, "version" | "variant" | "race">;

/** What one piece of evidence states. */
function statedBy(piece: Evidence): StatedGame {
  if (piece.kind === "variant") return { variant: piece.variant };
  if (piece.kind === "version" && piece.source === "player") return { version: piece.versions[0] };
  if (piece.kind === "race" && piece.source === "player" && piece.of === "hero") return { race: piece.race };
  return {};
}

/** Has only the fields that the player has given. */
export function statedGame(notebook: Notebook): StatedGame {
  checkNotebook(notebook);
  return notebook.evidence.reduce<StatedGame>((game, piece) => ({ ...game, ...statedBy(piece) }), {});
}

/** Puts `game` in place of what was given before. A field that is absent is left to the screens again. */
export function stateGame(notebook: Notebook, game: StatedGame): Notebook {
  checkNotebook(notebook);
  const { version, variant, race } = checkContext(game);
  const wanted = defined({ version, variant, race });
  const isWithdrawn = (piece: Evidence): boolean =>
    Object.keys(statedBy(piece)).some((field) => !(field in wanted));

  let { evidence } = notebook;
  if (evidence.some(isWithdrawn)) evidence = evidence.filter((piece) => !isWithdrawn(piece));
  if (version) evidence = addVersion(evidence, "player", [version]);
  if (variant) evidence = addVariant(evidence, variant);
  const heroRace = checkFacts(editionOf(familyIn(evidence)), { race }).race;
  if (heroRace) evidence = addRace(evidence, { source: "player", of: "hero", race: heroRace });
  return withEvidence(notebook, rereadInVariant(evidence));
}
