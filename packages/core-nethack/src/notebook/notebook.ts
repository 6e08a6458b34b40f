import { InputError, quoted } from "@reckoner/text-io";
import { GAME_VERSIONS, narrow, type GameVersion } from "../items/game-version.ts";
import { checkContext, type Context } from "../shop/context.ts";
import { discoveriesOf } from "./discovery.ts";
import {
  VERSION_SOURCES,
  defined,
  idOf,
  isTypeAlone,
  type Evidence,
  type Fact,
  type VersionClue,
} from "./evidence.ts";
import { isShuffledPair } from "./fact.ts";
import { observe, type Observation } from "./observation.ts";
import { sightingOf } from "./sighting.ts";

/** A long game gives a few hundred pieces. */
export const MOST_EVIDENCE = 5000;

/** One game's evidence, and no conclusions. It is plain data, and no function changes one in place. */
export interface Notebook {
  readonly evidence: readonly Evidence[];
  /** The last that the status lines showed, for when a menu covers them. */
  readonly charisma?: number;
  readonly dungeonLevel?: number;
  /** The ids of the prices that were seen last. */
  readonly atHand: readonly string[];
}

export function emptyNotebook(): Notebook {
  return { evidence: [], atHand: [] };
}

function add(evidence: readonly Evidence[], piece: Evidence): readonly Evidence[] {
  if (evidence.some(({ id }) => id === piece.id)) return evidence;
  if (evidence.length >= MOST_EVIDENCE) {
    throw new InputError(
      `a notebook holds at most ${MOST_EVIDENCE} pieces of evidence; keep one for each game`,
    );
  }
  return [...evidence, piece];
}

/** The versions that the most trusted clues leave. A clue that contradicts those before it is passed over. */
export function versionsIn(evidence: readonly Evidence[]): readonly GameVersion[] {
  const clues = evidence.filter((piece) => piece.kind === "version");
  const rankOf = (clue: VersionClue): number => VERSION_SOURCES.indexOf(clue.source);
  clues.sort((a, b) => rankOf(a) - rankOf(b));
  return clues.map((clue) => clue.versions).reduce(narrow, GAME_VERSIONS);
}

function addVersion(
  evidence: readonly Evidence[],
  source: VersionClue["source"],
  versions: readonly GameVersion[] | undefined,
): readonly Evidence[] {
  if (!versions || versions.length === GAME_VERSIONS.length) return evidence;
  if (source === "wording") {
    const left = versionsIn(evidence);
    const kept = left.filter((version) => versions.includes(version)).length;
    if (kept === 0 || kept === left.length) return evidence;
  }
  const id = idOf("version", source, versions);
  const isReplaced = (piece: Evidence): boolean =>
    source === "player" && piece.kind === "version" && piece.source === source && piece.id !== id;
  const others = evidence.some(isReplaced) ? evidence.filter((piece) => !isReplaced(piece)) : evidence;
  return add(others, { id, kind: "version", source, versions });
}

function addOrAmend(evidence: readonly Evidence[], piece: Evidence): readonly Evidence[] {
  const index = evidence.findIndex(({ id }) => id === piece.id);
  if (index < 0) return add(evidence, piece);
  return evidence[index] === piece ? evidence : evidence.with(index, piece);
}

/** Adds what a screen showed. The same notebook comes back if there was nothing new. */
export function record(notebook: Notebook, observation: Observation): Notebook {
  const { context, status } = observation;
  const charisma = status.charisma ?? context.charisma ?? notebook.charisma;
  const dungeonLevel = status.dungeonLevel ?? notebook.dungeonLevel;
  let { evidence } = notebook;
  evidence = addVersion(evidence, "player", context.version && [context.version]);
  evidence = addVersion(evidence, "banner", observation.banner);
  evidence = addVersion(evidence, "wording", observation.versions);

  const seen = new Set<string>();
  for (const shown of observation.quotes) {
    const sighting = sightingOf(shown, context, { charisma, dungeonLevel }, evidence);
    if (!sighting) continue;
    evidence = addOrAmend(evidence, sighting);
    seen.add(sighting.id);
  }
  // These come after the prices, since an old message may name an item by the look that it had before.
  evidence = discoveriesOf(observation.known).reduce(add, evidence);
  if (observation.isAngered) {
    evidence = add(evidence, defined({ id: idOf("anger", dungeonLevel), kind: "anger", dungeonLevel }));
  }
  if (observation.isForgetful) evidence = evidence.filter((piece) => !isTypeAlone(piece));

  const atHand = seen.size > 0 ? [...seen] : notebook.atHand;
  const isSame =
    evidence === notebook.evidence &&
    charisma === notebook.charisma &&
    dungeonLevel === notebook.dungeonLevel &&
    atHand.join() === notebook.atHand.join();
  return isSame ? notebook : defined({ evidence, charisma, dungeonLevel, atHand });
}

/** Adds a screen. Give screens in the order they were seen; giving one again with another context corrects it. */
export function noteScreen(notebook: Notebook, screen: string, context: Context = {}): Notebook {
  checkContext(context);
  return record(notebook, observe(screen, context));
}

export function stateFact(notebook: Notebook, fact: Fact): Notebook {
  const { class: itemClass, appearance, identity, holds } = fact;
  if (typeof holds !== "boolean" || !isShuffledPair(fact)) {
    throw new InputError(
      "a fact needs a class, an appearance and an identity that are shuffled together, and holds: true or false",
    );
  }
  const id = idOf("fact", itemClass, appearance, identity, holds);
  const evidence = add(notebook.evidence, {
    id,
    kind: "fact",
    class: itemClass,
    appearance,
    identity,
    holds,
  });
  return evidence === notebook.evidence ? notebook : { ...notebook, evidence };
}

/** Takes a piece of evidence back. */
export function retract(notebook: Notebook, id: string): Notebook {
  const evidence = notebook.evidence.filter((piece) => piece.id !== id);
  if (evidence.length === notebook.evidence.length) {
    throw new InputError(
      `no evidence has the id ${quoted(id)}; the notebook shows each piece's id beside it`,
    );
  }
  return { ...notebook, evidence, atHand: notebook.atHand.filter((other) => other !== id) };
}

/** Adds the evidence of `other`, from the same game, that `notebook` lacks. Doing so again changes nothing. */
export function mergeNotebooks(notebook: Notebook, other: Notebook): Notebook {
  const evidence = other.evidence.reduce(
    (merged, piece) =>
      piece.kind === "version" ? addVersion(merged, piece.source, piece.versions) : add(merged, piece),
    notebook.evidence,
  );
  return evidence === notebook.evidence ? notebook : { ...notebook, ...other, evidence };
}
