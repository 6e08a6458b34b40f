// What a notebook knows of the game's variant, and of the races that its prices turn on.
import { editionsOf, familyOf, type Edition, type Family, type Variant } from "../editions/editions.ts";
import { agreesWith, chosenFamily, variantWarnings, type VariantClue } from "../editions/variant-clue.ts";
import { cached } from "../support/cache.ts";
import { defined } from "../support/defined.ts";
import { idOf } from "./evidence-id.ts";
import { addEvidence } from "./evidence-list.ts";
import type { Evidence, RaceEvidence } from "./evidence.ts";
import { readSighting } from "./stored-price.ts";
import { versionsIn } from "./version-evidence.ts";

/** More clues than this say nothing more. */
const MOST_CLUES = 8;

const cluesIn = (evidence: readonly Evidence[]): VariantClue[] =>
  evidence.filter((piece) => piece.kind === "variant-clue");
const statedIn = (evidence: readonly Evidence[]): Variant | undefined =>
  evidence.findLast((piece) => piece.kind === "variant")?.variant;

const families = new WeakMap<readonly Evidence[], Family>();

/** The variant that the player stated, or else the one that the clues choose. With neither, the game is vanilla. */
export function familyIn(evidence: readonly Evidence[]): Family {
  return cached(families, evidence, () => {
    const stated = statedIn(evidence);
    return stated ? familyOf(stated) : chosenFamily(cluesIn(evidence));
  });
}

/** Whether the game is surely not vanilla NetHack, even if its prices are not known. */
export const isVariantIn = (evidence: readonly Evidence[]): boolean =>
  evidence.some((piece) => piece.kind === "variant" || (piece.kind === "variant-clue" && piece.isSure));

/** The editions that the game may be. */
export function editionsIn(evidence: readonly Evidence[]): readonly Edition[] {
  const family = familyIn(evidence);
  return family.variant ? family.editions : editionsOf(family, versionsIn(evidence));
}

export const warningsIn = (evidence: readonly Evidence[]): string[] =>
  variantWarnings(cluesIn(evidence), familyIn(evidence), statedIn(evidence) !== undefined);

/** A price that was noted before the variant was known is read again, in that variant's words. */
export function rereadInVariant(evidence: readonly Evidence[]): readonly Evidence[] {
  const { variant } = familyIn(evidence);
  const isBehind = (piece: Evidence): boolean => piece.kind === "price" && piece.variant !== variant;
  if (variant === undefined || !evidence.some(isBehind)) return evidence;
  return evidence.map((piece) => {
    const again = piece.kind === "price" && isBehind(piece) ? { ...piece, variant } : undefined;
    return again && readSighting(again)?.item ? again : piece;
  });
}

/** Adds a piece in place of those that it corrects. */
function addInstead(
  evidence: readonly Evidence[],
  piece: Evidence,
  isCorrected: (other: Evidence) => boolean,
): readonly Evidence[] {
  if (evidence.some(({ id }) => id === piece.id)) return evidence;
  return addEvidence(
    evidence.filter((other) => !isCorrected(other)),
    piece,
  );
}

/** The player's word replaces the player's earlier word. */
export function addVariant(evidence: readonly Evidence[], variant: Variant): readonly Evidence[] {
  return addInstead(
    evidence,
    { id: idOf("variant", variant), kind: "variant", variant },
    ({ kind }) => kind === "variant",
  );
}

/** Adds a clue, unless it only bears out what is known. */
export function addVariantClue(
  evidence: readonly Evidence[],
  { sign, titles, isSure }: VariantClue,
): readonly Evidence[] {
  const isFull = !isSure && cluesIn(evidence).length >= MOST_CLUES;
  if (isFull || agreesWith({ sign, titles, isSure }, familyIn(evidence))) return evidence;
  return addEvidence(evidence, {
    id: idOf("variant-clue", sign, titles),
    kind: "variant-clue",
    sign,
    titles: [...titles],
    isSure,
  });
}

/** A race replaces the one that the same source gave for the same person. */
export function addRace(
  evidence: readonly Evidence[],
  race: Omit<RaceEvidence, "id" | "kind">,
): readonly Evidence[] {
  const keyOf = ({ source, of, shopkeeper, dungeonLevel }: typeof race): string =>
    [source, of, shopkeeper, dungeonLevel].join();
  const piece = defined({ id: idOf("race", keyOf(race), race.race), kind: "race", ...race });
  return addInstead(evidence, piece, (other) => other.kind === "race" && keyOf(other) === keyOf(race));
}

/** The race of the one whom `isAbout` picks. What the game showed comes before what the player said. */
export function raceIn(
  evidence: readonly Evidence[],
  isAbout: (piece: RaceEvidence) => boolean,
): string | undefined {
  const own = evidence.filter((piece) => piece.kind === "race").filter(isAbout);
  return (own.findLast(({ source }) => source === "game") ?? own.at(-1))?.race;
}
