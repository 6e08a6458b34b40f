// The kinds of evidence that a notebook holds, as types. `evidence-kinds.ts` says how each behaves.
import type { GameVersion, Variant } from "../editions/editions.ts";
import type { VariantClue } from "../editions/variant-clue.ts";
import type { ItemClass } from "../items/item.ts";
import type { VariantFacts } from "../shop/variant-facts.ts";
import type { Carried, Finding, TestResult } from "../uses/lesson.ts";

/** What held when a price was set, of what only a variant asks about. */
export interface SightingFacts extends Omit<VariantFacts, "race"> {
  /** The shopkeeper last met on the level, whose shop it most likely was. */
  readonly shop?: string | undefined;
}

/** A price that was on the screen, in the game's own words, with what was known of the hero at the time. */
export interface Sighting extends SightingFacts {
  /** The variant in whose words the message is. */
  readonly variant?: Variant;
  readonly id: string;
  readonly kind: "price";
  readonly message: string;
  readonly dungeonLevel?: number;
  readonly charisma?: number;
  readonly dupe?: boolean;
  readonly angry?: boolean;
  /** Discoveries made before this item was shown unidentified, so that it is none of those types. */
  readonly after?: readonly string[];
  /** In place of `charisma`, where the price was set earlier, at one of these. */
  readonly charismas?: readonly number[];
  /** The look behind the player's own name for the type. */
  readonly appearance?: string;
  /** The size of a stack that the message does not give. */
  readonly count?: number;
  /** From 2, where the shopkeeper may be another than the last of that name at that depth. */
  readonly visit?: number;
  /** The shopkeeper's name may be false, or the offer from another level, so it is tied to no other. */
  readonly isNameInDoubt?: boolean;
}

/** What the player has called a type. It has no appearance if that was hidden, and then no price under it is placed. */
export interface OwnName {
  readonly id: string;
  readonly kind: "name";
  readonly class: ItemClass;
  readonly appearance?: string;
  readonly called: string;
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
  /** Makes it a choice: the appearance is `identity` or one of these, or with `holds: false` none of them. */
  readonly alternatives?: readonly string[];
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

/** The variant that the player stated. */
export interface StatedVariant {
  readonly id: string;
  readonly kind: "variant";
  readonly variant: Variant;
}

/** Something on a screen that vanilla NetHack does not have. */
export interface VariantEvidence extends VariantClue {
  readonly id: string;
  readonly kind: "variant-clue";
}

/** The race of the hero or of a shopkeeper, in a variant where prices turn on it. */
export interface RaceEvidence {
  readonly id: string;
  readonly kind: "race";
  readonly source: "player" | "game";
  readonly of: "hero" | "shopkeeper";
  readonly race: string;
  readonly shopkeeper?: string | undefined;
  readonly dungeonLevel?: number | undefined;
}

/** What the use of an item taught, or that an item was in the pack. */
export type LessonEvidence = { readonly id: string } & (
  | TestResult
  | Finding
  /** `after` is as in a sighting. */
  | (Carried & { readonly after?: readonly string[] })
);

export type Evidence =
  | LessonEvidence
  | Sighting
  | OwnName
  | Discovery
  | StatedFact
  | Anger
  | VersionClue
  | StatedVariant
  | VariantEvidence
  | RaceEvidence;

/** Whether it is a type that was shown identified, with no word of its appearance. */
export function isTypeAlone(piece: Evidence): piece is Discovery & { readonly appearance?: undefined } {
  return piece.kind === "discovery" && piece.appearance === undefined;
}

/** The ids of the discoveries that were made while its item was still unidentified. */
export const earlierTypesOf = (piece: Evidence): readonly string[] => ("after" in piece && piece.after) || [];

/** A piece of evidence in words. */
export interface EvidenceNote {
  /** For `retract`. */
  readonly id: string;
  readonly text: string;
}
