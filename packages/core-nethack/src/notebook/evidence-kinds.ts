// The one table of evidence: how each kind is stored and worded, and what it rules out.
import { GAME_VERSIONS, type Edition } from "../editions/editions.ts";
import { isShuffledPair } from "../editions/shuffled-pair.ts";
import { unmasked, type ShownLook } from "../names/shown-look.ts";
import { describeSighting, eitherOf, lookIs } from "./evidence-text.ts";
import { VERSION_SOURCES, type Evidence, type EvidenceNote } from "./evidence.ts";
import {
  NEWEST_FORMAT,
  faultInFields,
  formatOfFields,
  isCharisma,
  isClass,
  isFlag,
  isId,
  isRecord,
  isText,
  listOf,
  oneOf,
  optional,
  type Check,
} from "./schema.ts";
import { readSighting } from "./stored-price.ts";

interface Kind<Piece extends Evidence> {
  /** The first file format to have this kind. */
  readonly format: number;
  readonly fields: Readonly<Record<Exclude<keyof Piece, "id" | "kind">, Check>>;
  /** What is wrong with a piece whose fields are each well formed. */
  fault?(piece: Piece): string | undefined;
  describe(piece: Piece): string;
  /** The item that it is about, which the notebook then lists. */
  lookOf?(piece: Piece): ShownLook | undefined;
  /** Which identities it leaves for that item. A price's figure is weighed apart, in `deduction/price-factors.ts`. */
  allows?(piece: Piece, edition: Edition): ((identity: string) => boolean) | undefined;
  /** Whether it is the game's own word, which stays in use when it is in a conflict. */
  isBeyondDoubt?(piece: Piece): boolean;
}

const NOT_SHUFFLED = "pairs an appearance and an identity that are not shuffled together";
const VERSION_SOURCE_WORDS = {
  player: "you stated",
  banner: "the game shows",
  wording: "a screen's wording shows",
};

const dungeonLevel = optional(Number.isInteger);
const after = optional(listOf(isId));

const KINDS: { readonly [Piece in Evidence as Piece["kind"]]: Kind<Piece> } = {
  price: {
    format: 1,
    fields: {
      message: isText,
      dungeonLevel,
      charisma: optional(isCharisma),
      dupe: optional(isFlag),
      angry: optional(isFlag),
      after,
    },
    fault: (piece) => (readSighting(piece) ? undefined : "has a message with no price"),
    describe: describeSighting,
    lookOf(piece) {
      const item = readSighting(piece)?.item;
      return item ? unmasked(item) : undefined;
    },
  },
  discovery: {
    format: 1,
    fields: { class: isClass, identity: isText, appearance: optional(isText) },
    fault: (piece) => (piece.appearance === undefined || isShuffledPair(piece) ? undefined : NOT_SHUFFLED),
    describe: (piece) =>
      piece.appearance === undefined
        ? `shown identified: ${piece.identity} (${piece.class})`
        : `in the discoveries: ${lookIs(piece.class, piece.appearance)} ${piece.identity}`,
    lookOf: (piece) => (piece.appearance === undefined ? undefined : lookNamedBy(piece)),
    allows: (piece) => (identity) => identity === piece.identity,
    isBeyondDoubt: (piece) => piece.appearance !== undefined,
  },
  fact: {
    format: 1,
    fields: { class: isClass, identity: isText, appearance: isText, holds: isFlag },
    fault: (piece) => (isShuffledPair(piece) ? undefined : NOT_SHUFFLED),
    describe: (piece) =>
      `you stated: ${lookIs(piece.class, piece.appearance)} ${piece.holds ? "" : "not "}${piece.identity}`,
    lookOf: lookNamedBy,
    allows: (piece) => (identity) => (identity === piece.identity) === piece.holds,
  },
  anger: {
    format: 1,
    fields: { dungeonLevel },
    describe: (piece) =>
      `a shopkeeper got angry${piece.dungeonLevel === undefined ? "" : ` on Dlvl ${piece.dungeonLevel}`}`,
  },
  version: {
    format: 1,
    fields: { source: oneOf(VERSION_SOURCES), versions: listOf(oneOf(GAME_VERSIONS), 1) },
    describe: (piece) => `${VERSION_SOURCE_WORDS[piece.source]} version ${eitherOf(piece.versions)}`,
  },
};

function lookNamedBy(piece: Pick<ShownLook, "class" | "appearance">): ShownLook {
  return { class: piece.class, appearance: piece.appearance };
}

export const kindOf = (piece: Evidence): Kind<Evidence> => KINDS[piece.kind] as Kind<Evidence>;

export const noteOf = (piece: Evidence): EvidenceNote => ({
  id: piece.id,
  text: kindOf(piece).describe(piece),
});

/** The oldest file format that can hold a piece. */
export function formatOf(piece: Evidence): number {
  const { format, fields } = kindOf(piece);
  return Math.max(format, formatOfFields(piece, fields));
}

const SCHEMAS = new Map<unknown, Pick<Kind<Evidence>, "format" | "fields">>(
  Object.entries(KINDS).map(([kind, { format, fields }]) => [
    kind,
    { format, fields: { id: isId, kind: isText, ...fields } },
  ]),
);

/** What keeps a value from being evidence. Give the `format` of a file, in which an extra field is a fault too. */
export function faultIn(value: unknown, format?: number): string | undefined {
  if (!isRecord(value)) return "is not an object";
  const schema = SCHEMAS.get(value.kind);
  if (!schema || schema.format > (format ?? NEWEST_FORMAT)) return 'has a wrong or missing "kind"';
  const piece = value as unknown as Evidence;
  return faultInFields(value, schema.fields, format) ?? kindOf(piece).fault?.(piece);
}
