import { listed } from "@reckoner/text-io";
import type { GameVersion } from "../items/game-version.ts";
import type { ItemClass } from "../items/item.ts";
import { nameOfLook } from "../names/shown-look.ts";
import { readScreen } from "../screen/screen.ts";
import type { Quote } from "../shop/quote.ts";

/** A price that was on the screen, in the game's own words, with what was known of the hero at the time. */
export interface Sighting {
  readonly id: string;
  readonly kind: "price";
  readonly message: string;
  readonly dungeonLevel?: number;
  readonly charisma?: number;
  readonly dupe?: boolean;
  readonly angry?: boolean;
  /** Discoveries made before this item was shown unidentified, so that it is none of those types. */
  readonly after?: readonly string[];
}

/** A type that the game showed identified. The discoveries list gives its appearance too. */
export interface Discovery {
  readonly id: string;
  readonly kind: "discovery";
  readonly class: ItemClass;
  readonly identity: string;
  readonly appearance?: string;
}

/** That a shuffled appearance is an identity, or with `holds: false` that it is not. */
export interface Fact {
  readonly class: ItemClass;
  readonly appearance: string;
  readonly identity: string;
  readonly holds: boolean;
}

export interface StatedFact extends Fact {
  readonly id: string;
  readonly kind: "fact";
}

/** A shopkeeper was made angry, which marks up prices on that level. */
export interface Anger {
  readonly id: string;
  readonly kind: "anger";
  readonly dungeonLevel?: number;
}

/** From the most trusted: the player's word, the game's own version line, and the wording of other screens. */
export const VERSION_SOURCES = ["player", "banner", "wording"] as const;

export interface VersionClue {
  readonly id: string;
  readonly kind: "version";
  readonly source: (typeof VERSION_SOURCES)[number];
  readonly versions: readonly GameVersion[];
}

export type Evidence = Sighting | Discovery | StatedFact | Anger | VersionClue;

/** Whether it is a type that was shown identified, with no word of its appearance. */
export function isTypeAlone(piece: Evidence): piece is Discovery & { readonly appearance?: undefined } {
  return piece.kind === "discovery" && piece.appearance === undefined;
}

/** Seven letters and digits that depend on `parts` alone, so that two notebooks give one thing the same id. */
export function idOf(...parts: unknown[]): string {
  const text = JSON.stringify(parts);
  let [low, high] = [0x811c9dc5, 0];
  for (let i = 0; i < text.length; i++) {
    low = Math.imul(low ^ text.charCodeAt(i), 0x01000193);
    high = Math.imul(high ^ (low >>> 15), 0x2c1b3c6d);
  }
  return (((high >>> 28) * 2 ** 32 + (low >>> 0)) % 36 ** 7).toString(36).padStart(7, "0");
}

/** Leaves out the fields that are undefined, as a file does. */
export function defined<const Fields extends object>(fields: Fields): Fields {
  const kept: Partial<Fields> = {};
  for (const key in fields) {
    if (fields[key] !== undefined) kept[key] = fields[key];
  }
  return kept as Fields;
}

const quotes = new WeakMap<Sighting, Quote | undefined>();

/** What a sighting's message says. */
export function readSighting(sighting: Sighting): Quote | undefined {
  if (!quotes.has(sighting)) quotes.set(sighting, readScreen(sighting.message).quotes[0]);
  return quotes.get(sighting);
}

/** Saves reading a sighting's message, where it is known to read as `quote`. */
export function setQuote(sighting: Sighting, quote: Quote | undefined): void {
  quotes.set(sighting, quote);
}

/** "3.6, 3.7 or 5.0". */
export const eitherOf = (words: readonly (string | number)[]): string => listed(words.map(String), "or");

/** "the oak wand is", "the snow boots are". */
function lookIs(itemClass: ItemClass, appearance: string): string {
  return `the ${nameOfLook(itemClass, appearance)} ${/ (?:boots|gloves)$/.test(appearance) ? "are" : "is"}`;
}

function describeSighting({ message, dungeonLevel, charisma, dupe, angry }: Sighting): string {
  const circumstances = [
    dungeonLevel !== undefined && `Dlvl ${dungeonLevel}`,
    charisma !== undefined && `Ch ${charisma}`,
    dupe !== undefined && (dupe ? "dupe" : "no dupe"),
    angry && "angry",
  ].filter(Boolean);
  return circumstances.length > 0 ? `${message} [${circumstances.join(", ")}]` : message;
}

function describeEvidence(piece: Evidence): string {
  switch (piece.kind) {
    case "price":
      return describeSighting(piece);
    case "fact":
      return `you stated: ${lookIs(piece.class, piece.appearance)} ${piece.holds ? "" : "not "}${piece.identity}`;
    case "discovery":
      return piece.appearance === undefined
        ? `shown identified: ${piece.identity} (${piece.class})`
        : `in the discoveries: ${lookIs(piece.class, piece.appearance)} ${piece.identity}`;
    case "anger":
      return `a shopkeeper got angry${piece.dungeonLevel === undefined ? "" : ` on Dlvl ${piece.dungeonLevel}`}`;
    case "version": {
      const source = {
        player: "you stated",
        banner: "the game shows",
        wording: "a screen's wording shows",
      };
      return `${source[piece.source]} version ${eitherOf(piece.versions)}`;
    }
  }
}

/** A piece of evidence in words. */
export interface EvidenceNote {
  /** For `retract`. */
  readonly id: string;
  readonly text: string;
}

export const noteOf = (piece: Evidence): EvidenceNote => ({ id: piece.id, text: describeEvidence(piece) });
