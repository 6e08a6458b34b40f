// What every app says of a result in the same way.
import { InputError, checkOptions, checkType } from "@reckoner/text-io";
import { VANILLA, editionOf, familyOf, type GameVersion } from "../editions/editions.ts";
import { parseVariant } from "../shop/context.ts";
import type { Identification } from "./identification.ts";

const isList = (value: unknown): boolean => Array.isArray(value);

/** A probability as a percentage that is never rounded to impossible or to certain: "<1%", "37%", ">99%". */
export function formatPercent(probability: number): string {
  checkType("the probability", probability, "number");
  const rounded = Math.round(100 * probability);
  if (!(rounded >= 0 && rounded <= 100)) {
    throw new InputError(`the probability is ${probability}; give a number from 0 to 1`);
  }
  return rounded === 0 ? "<1%" : rounded === 100 && probability < 1 ? ">99%" : `${rounded}%`;
}

/** "NetHack 3.6, 3.7" or "EvilHack 0.9.3", for an inspection, an item or a notebook's conclusions. */
export function describeGame(game: Pick<Identification, "versions" | "variant">): string {
  checkOptions("the game", game, { versions: "any", variant: "any" });
  if (game.variant !== undefined) {
    const { title, release } = editionOf(familyOf(parseVariant(game.variant)));
    return `${title} ${release}`;
  }
  if (!isList(game.versions)) {
    throw new InputError('the game needs "versions", a list such as conclude or inspectScreen gives');
  }
  return `${VANILLA.title} ${game.versions.join(", ")}`;
}

/** Of the versions considered for an item, those in which some candidate has its price. Oldest first. */
export function fittingVersions(item: Pick<Identification, "versions" | "candidates">): GameVersion[] {
  const { versions, candidates } = Object(item) as typeof item;
  const hasVersions = (candidate: unknown): boolean => isList((Object(candidate) as typeof item).versions);
  if (!isList(versions) || !isList(candidates) || !candidates.every(hasVersions)) {
    throw new InputError("the item must be one that identifyScreen or lookUpPrice gave");
  }
  return versions.filter((version) => candidates.some((candidate) => candidate.versions.includes(version)));
}
