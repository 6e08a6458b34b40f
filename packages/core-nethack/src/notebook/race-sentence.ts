// Reads the player's answer to a notebook's question about a race: "Akalapi is a gnome", "the hero is an elf".
import { InputError, listed, quoted } from "@reckoner/text-io";
import { editionOf } from "../editions/editions.ts";
import { factValues, factsFor } from "../shop/variant-facts.ts";
import { shopkeeperTitle } from "./evidence-text.ts";
import type { Evidence, RaceEvidence } from "./evidence.ts";
import { readSighting } from "./stored-price.ts";
import { familyIn } from "./variant-evidence.ts";

const LONGEST_SENTENCE = 200;
const SENTENCE = /^(.+?)(?: is| am|['’]m) (?:an? )?([a-z ]+?)(?: shopkeeper)?\.?$/;
const HERO = ["i", "hero", "the hero", "my hero", "my race"];

type Whose = Pick<RaceEvidence, "shopkeeper" | "dungeonLevel">;

/** For each price and race, its shopkeeper by name if there is one, and as the keeper of a shop on its level. */
function shopkeepersMet(evidence: readonly Evidence[]): Whose[] {
  return evidence.flatMap((piece) => {
    if (piece.kind !== "price" && (piece.kind !== "race" || piece.of === "hero")) return [];
    const { dungeonLevel } = piece;
    const name = piece.kind === "race" ? piece.shopkeeper : (readSighting(piece)?.shopkeeper ?? piece.shop);
    return [undefined, name].map((shopkeeper) => ({ shopkeeper, dungeonLevel }));
  });
}

/** Undefined unless races bear on prices, and the sentence is about the hero or a shopkeeper who has been met. */
export function parseRace(
  sentence: string,
  evidence: readonly Evidence[],
): Omit<RaceEvidence, "id" | "kind"> | undefined {
  const edition = editionOf(familyIn(evidence));
  if (!edition.rules.racialPrices || sentence.length > LONGEST_SENTENCE) return undefined;
  const [, subject, word] = SENTENCE.exec(sentence.toLowerCase().trim().replace(/\s+/g, " ")) ?? [];
  if (subject === undefined || word === undefined) return undefined;

  const isNamed = (whose: Whose): boolean =>
    [whose, { shopkeeper: whose.shopkeeper }].some((own) => shopkeeperTitle(own).toLowerCase() === subject);
  const shopkeeper = shopkeepersMet(evidence).findLast(isNamed);
  if (!shopkeeper && !HERO.includes(subject)) return undefined;
  const fact = shopkeeper ? "shopkeeperRace" : "race";
  const race = factsFor(edition, { [fact]: word })[fact];
  if (race === undefined) {
    const choices = listed(factValues(edition)[fact] ?? [], "or");
    throw new InputError(`the race is ${quoted(word)}; for ${edition.title}, give ${choices}`);
  }
  return { source: "player", of: shopkeeper ? "shopkeeper" : "hero", race, ...shopkeeper };
}
