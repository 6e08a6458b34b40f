// Words that the descriptions of evidence share.
import { listed } from "@reckoner/text-io";
import type { ItemClass } from "../items/item.ts";
import { nameOfLook } from "../names/shown-look.ts";
import type { RaceEvidence, Sighting } from "./evidence.ts";

/** "3.6, 3.7 or 5.0". */
export const eitherOf = (words: readonly (string | number)[]): string => listed(words.map(String), "or");

/** "the oak wand is", "the snow boots are". */
export function lookIs(itemClass: ItemClass, appearance: string): string {
  return `the ${nameOfLook(itemClass, appearance)} ${/ (?:boots|gloves)$/.test(appearance) ? "are" : "is"}`;
}

export function describeSighting(sighting: Sighting): string {
  const { message, dungeonLevel, charisma, charismas, dupe, angry, appearance, count } = sighting;
  const circumstances = [
    appearance,
    count !== undefined && `${count} of them`,
    dungeonLevel !== undefined && `Dlvl ${dungeonLevel}`,
    charisma !== undefined && `Ch ${charisma}`,
    charismas && `Ch ${eitherOf(charismas)}`,
    dupe !== undefined && (dupe ? "dupe" : "no dupe"),
    angry && "angry",
  ].filter(Boolean);
  return circumstances.length > 0 ? `${message} [${circumstances.join(", ")}]` : message;
}

/** "Akalapi on Dlvl 3", "the shopkeeper on Dlvl 3". */
export function shopkeeperTitle(whose: Pick<RaceEvidence, "shopkeeper" | "dungeonLevel">): string {
  const { shopkeeper = "the shopkeeper", dungeonLevel } = whose;
  return dungeonLevel === undefined ? shopkeeper : `${shopkeeper} on Dlvl ${dungeonLevel}`;
}

export function describeRace(piece: RaceEvidence): string {
  const whose = piece.of === "hero" ? "the hero" : shopkeeperTitle(piece);
  return `${piece.source === "player" ? "you stated" : "the game shows"} the race of ${whose}: ${piece.race}`;
}
