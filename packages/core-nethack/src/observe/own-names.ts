// Follows the names that the player gives to types, so that "a wand called zappy" stays the oak wand.
import type { Family } from "../editions/editions.ts";
import { itemsWithLook } from "../items/catalogue.ts";
import { ITEM_CLASSES, type Look } from "../items/item.ts";
import type { EventOf } from "../messages/events.ts";
import type { ItemName } from "../names/item-name.ts";
import { idOf } from "../notebook/evidence-id.ts";
import { addEvidence } from "../notebook/evidence-list.ts";
import type { Evidence, OwnName, Sighting } from "../notebook/evidence.ts";
import { readMessageOf } from "../notebook/stored-price.ts";
import { defined } from "../support/defined.ts";

/** What the game may put after a name, and a player may too. */
const LIKE_GAME_WORDS = /^ (?:named |[({]|containing |and )|^, /;

const namesIn = (evidence: readonly Evidence[], { class: itemClass }: Look): OwnName[] =>
  evidence.filter((piece): piece is OwnName => piece.kind === "name" && piece.class === itemClass);

/**
 * The appearance behind an item's name. Null where the name may be that of more than one type, or may run on into what
 * was read as the game's words, and undefined where nothing is known. With `mayBeCut`, its end may be missing.
 */
export function appearanceBehind(
  item: ItemName,
  evidence: readonly Evidence[],
  family: Family,
  mayBeCut = false,
): string | null | undefined {
  const { called } = item;
  if (called === undefined || item.appearance !== undefined || item.identity !== undefined) return undefined;
  const hidden = family.editions.flatMap((edition) => itemsWithLook(edition, item));
  const fits = ({ appearance }: OwnName): boolean =>
    appearance === undefined ||
    family.editions.some((edition) =>
      itemsWithLook(edition, { class: item.class, appearance }).some((each) => hidden.includes(each)),
    );
  const names = namesIn(evidence, item).filter((name) => name.called.startsWith(called) && fits(name));
  const rests = names.map((name) => name.called.slice(called.length));
  if (rests.some((rest) => rest !== "" && (mayBeCut || LIKE_GAME_WORDS.test(rest)))) return null;
  const [name, another] = names.filter((each) => each.called === called);
  return another ? null : name && (name.appearance ?? null);
}

/** The item with the appearance that its name hides, where that is certain. */
export function lookBehind(item: ItemName, evidence: readonly Evidence[], family: Family): ItemName {
  const appearance = appearanceBehind(item, evidence, family);
  return typeof appearance === "string" ? { ...item, appearance, noun: undefined, called: undefined } : item;
}

function ownName({ class: itemClass }: Look, appearance: string | undefined, called: string): OwnName {
  const id = idOf("name", itemClass, appearance, called);
  return defined({ id, kind: "name", class: itemClass, appearance, called });
}

function isPricedAs(piece: Evidence, { class: itemClass, called }: OwnName): piece is Sighting {
  const item = piece.kind === "price" ? readMessageOf(piece)?.item : undefined;
  return item?.class === itemClass && item.called === called && item.appearance === undefined;
}

/** The discoveries list is the game's own word, and it says what earlier prices under that name were for. */
function addListed(evidence: readonly Evidence[], name: OwnName, family: Family): readonly Evidence[] {
  if (evidence.some(({ id }) => id === name.id)) return evidence;
  const isOutdated = (piece: Evidence): boolean =>
    piece.kind === "name" &&
    piece.class === name.class &&
    piece.appearance === undefined &&
    piece.called === name.called;
  const isFirst = !namesIn(evidence, name).some(({ called }) => called === name.called);
  const listed = addEvidence(
    evidence.filter((piece) => !isOutdated(piece)),
    name,
  );
  return listed.map((piece) => {
    const item = isPricedAs(piece, name) && readMessageOf(piece)?.item;
    if (!item) return piece;
    const appearance = isFirst ? (appearanceBehind(item, listed, family) ?? undefined) : undefined;
    return appearance === piece.appearance ? piece : defined({ ...piece, appearance });
  });
}

/** A prompt may have been cancelled, so an earlier name is never dropped for a later one. */
export function addOwnName(
  evidence: readonly Evidence[],
  { item, name: called, isList }: EventOf<"called">,
  family: Family,
): readonly Evidence[] {
  if (!ITEM_CLASSES.some((each) => each === item.class)) return evidence;
  const name = ownName(
    item,
    item.appearance ?? appearanceBehind(item, evidence, family) ?? undefined,
    called,
  );
  if (isList) return addListed(evidence, name, family);
  if (item.identity !== undefined || item.called === called) return evidence;
  // A price under that name, from before it was given here, was another type's.
  const isTaken =
    !evidence.some(({ id }) => id === name.id) &&
    evidence.some((piece) => isPricedAs(piece, name) && piece.appearance === undefined);
  return (isTaken ? [name, ownName(item, undefined, called)] : [name]).reduce(addEvidence, evidence);
}
