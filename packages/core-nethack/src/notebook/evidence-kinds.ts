// The one table of evidence: how each kind is stored and worded, and what it rules out.
import {
  GAME_VERSIONS,
  VANILLA,
  VARIANTS,
  VARIANT_FAMILIES,
  familyOf,
  type Edition,
} from "../editions/editions.ts";
import { isShuffledPair } from "../editions/shuffled-pair.ts";
import type { Look } from "../items/item.ts";
import { nameOfLook, unmasked, type ShownLook } from "../names/shown-look.ts";
import { cached } from "../support/cache.ts";
import type { UseResult } from "../uses/item-test.ts";
import { appliesTo, describeResult, identitiesOf, isResult, testNamed } from "../uses/item-tests.ts";
import { oddsByResult } from "../uses/result-odds.ts";
import { describeRace, describeSighting, eitherOf, lookIs } from "./evidence-text.ts";
import { VERSION_SOURCES, type Evidence, type EvidenceNote, type Fact } from "./evidence.ts";
import {
  NEWEST_FORMAT,
  between,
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
  since2,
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
  /** Where several types share the look, a label for the one object. By default, each piece is about its own. */
  objectOf?(piece: Piece): string;
  /** Which identities it leaves for that item. A price's figure is weighed apart, in `deduction/price-factors.ts`. */
  allows?(piece: Piece, edition: Edition): ((identity: string) => boolean) | undefined;
  /** How well it fits each of the identities that it leaves, if not all alike. */
  weighs?(piece: Piece, edition: Edition): ((identity: string) => number) | undefined;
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
const resultFields = { test: isText, outcome: isText, conditions: optional(listOf(isText)) };

const KINDS: { readonly [Piece in Evidence as Piece["kind"]]: Kind<Piece> } = {
  price: {
    format: 1,
    fields: {
      message: isText,
      dungeonLevel,
      charisma: optional(isCharisma),
      dupe: optional(isFlag),
      angry: optional(isFlag),
      variant: since2(oneOf(VARIANTS)),
      role: since2(isText),
      intelligence: since2(isCharisma),
      blackMarket: since2(isFlag),
      shopkeeperRace: since2(isText),
      shop: since2(isText),
      after,
      charismas: since2(listOf(isCharisma, 1)),
      appearance: since2(isText),
      count: since2(between(2, 999_999_999)),
      visit: since2(between(2, 999_999_999)),
      isNameInDoubt: since2(isFlag),
    },
    fault: (piece) => (readSighting(piece) ? undefined : "has a message with no price"),
    describe: describeSighting,
    lookOf(piece) {
      const item = readSighting(piece)?.item;
      return item ? unmasked(item, familyOf(piece.variant)) : undefined;
    },
  },
  name: {
    format: 2,
    fields: { class: isClass, appearance: optional(isText), called: isText },
    describe: ({ class: itemClass, appearance, called }) =>
      `you called ${appearance === undefined ? `some ${itemClass}` : `the ${nameOfLook(itemClass, appearance)}`} ${called}`,
  },
  discovery: {
    format: 1,
    fields: { class: isClass, identity: isText, appearance: optional(isText) },
    fault: (piece) =>
      piece.appearance === undefined || isShuffledAnywhere(piece) ? undefined : NOT_SHUFFLED,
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
    fields: {
      class: isClass,
      identity: isText,
      appearance: isText,
      holds: isFlag,
      alternatives: since2(listOf(isText, 1)),
    },
    fault: (piece) =>
      choicesOf(piece).every((identity) => isShuffledAnywhere({ ...piece, identity }))
        ? undefined
        : NOT_SHUFFLED,
    describe: (piece) =>
      `you stated: ${lookIs(piece.class, piece.appearance)} ${piece.holds ? "" : "not "}${eitherOf(choicesOf(piece))}`,
    lookOf: lookNamedBy,
    allows: (piece) => (identity) => choicesOf(piece).includes(identity) === piece.holds,
  },
  result: {
    format: 2,
    fields: { class: isClass, appearance: isText, ...resultFields },
    fault: (piece) => faultInResult(piece, [piece.appearance]),
    describe: (piece) => `${nameOfLook(piece.class, piece.appearance)}, ${describeResult(piece)}`,
    lookOf: lookNamedBy,
    allows: allowedByResult,
    weighs: (piece, edition) => oddsByResult(edition, piece),
  },
  "object-result": {
    format: 2,
    fields: { class: isClass, appearance: isText, object: isText, ...resultFields },
    fault: (piece) => faultInResult(piece, [piece.appearance]),
    describe: (piece) =>
      `${nameOfLook(piece.class, piece.appearance)} (${piece.object}), ${describeResult(piece)}`,
    lookOf: lookNamedBy,
    objectOf: (piece) => piece.object,
    allows: allowedByResult,
    weighs: (piece, edition) => oddsByResult(edition, piece),
  },
  finding: {
    format: 2,
    fields: { class: isClass, looks: listOf(isText), ...resultFields },
    fault: (piece) => faultInResult(piece, piece.looks),
    describe: (piece) => `not confirmed: some ${piece.class}, ${describeResult(piece)}`,
  },
  carried: {
    format: 2,
    fields: { class: isClass, appearance: isText, after },
    describe: (piece) => `in the pack: ${nameOfLook(piece.class, piece.appearance)}`,
    lookOf: lookNamedBy,
  },
  anger: {
    format: 1,
    fields: { dungeonLevel },
    describe: (piece) =>
      `a shopkeeper got angry${piece.dungeonLevel === undefined ? "" : ` on Dlvl ${piece.dungeonLevel}`}`,
  },
  variant: {
    format: 2,
    fields: { variant: oneOf(VARIANTS) },
    describe: (piece) => `you stated that the game is ${familyOf(piece.variant).title}`,
  },
  "variant-clue": {
    format: 2,
    fields: { sign: isText, titles: listOf(isText), isSure: isFlag },
    describe: ({ sign, titles }) => `a sign of ${eitherOf(titles) || "a variant"}: ${sign}`,
  },
  race: {
    format: 2,
    fields: {
      source: oneOf(["player", "game"]),
      of: oneOf(["hero", "shopkeeper"]),
      race: isText,
      shopkeeper: optional(isText),
      dungeonLevel,
    },
    describe: describeRace,
  },
  version: {
    format: 1,
    fields: { source: oneOf(VERSION_SOURCES), versions: listOf(oneOf(GAME_VERSIONS), 1) },
    describe: (piece) => `${VERSION_SOURCE_WORDS[piece.source]} version ${eitherOf(piece.versions)}`,
  },
};

const isShuffledAnywhere = (look: Look): boolean =>
  [VANILLA, ...VARIANT_FAMILIES].some((family) => isShuffledPair(look, family));

const choicesOf = ({ identity, alternatives = [] }: Fact): string[] => [identity, ...alternatives];

function faultInResult(
  result: UseResult & Pick<Look, "class">,
  appearances: readonly string[],
): string | undefined {
  if (!isResult(result)) return "has a test, an outcome or a condition that does not exist";
  const test = testNamed(result.test);
  const isTested = (appearance: string): boolean =>
    VANILLA.editions.some(
      (edition) => !test || appliesTo(test, edition, { class: result.class, appearance }),
    );
  return appearances.every(isTested) ? undefined : "has a test that is not for such an item";
}

function allowedByResult(result: UseResult, edition: Edition): ((identity: string) => boolean) | undefined {
  // The tables of uses are those of vanilla NetHack.
  const identities = edition.variant ? undefined : identitiesOf(edition, result);
  return identities && ((identity) => identities.includes(identity));
}

function lookNamedBy(piece: Pick<ShownLook, "class" | "appearance">): ShownLook {
  return { class: piece.class, appearance: piece.appearance };
}

export const kindOf = (piece: Evidence): Kind<Evidence> => KINDS[piece.kind];

const looks = new WeakMap<Evidence, ShownLook | null>();

/** The item that a piece is about, if any. */
export const lookIn = (piece: Evidence): ShownLook | null =>
  cached(looks, piece, () => kindOf(piece).lookOf?.(piece) ?? null);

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

/** A piece without the fields that a caller has added, which a file may not have. */
export function withoutExtras(piece: Evidence): object {
  const fields = SCHEMAS.get(piece.kind)?.fields ?? {};
  return Object.fromEntries(Object.entries(piece).filter(([name]) => Object.hasOwn(fields, name)));
}
