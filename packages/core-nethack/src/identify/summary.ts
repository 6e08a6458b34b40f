// What every app says of a result in the same way.
import { InputError, checkType } from "@reckoner/text-io";
import type { GameVersion } from "../editions/editions.ts";
import type { Identification } from "./identification.ts";

/** A probability as a percentage that is never rounded to impossible or to certain: "<1%", "37%", ">99%". */
export function formatPercent(probability: number): string {
  checkType("the probability", probability, "number");
  const rounded = Math.round(100 * probability);
  if (!(rounded >= 0 && rounded <= 100)) {
    throw new InputError(`the probability is ${probability}; give a number from 0 to 1`);
  }
  return rounded === 0 ? "<1%" : rounded === 100 && probability < 1 ? ">99%" : `${rounded}%`;
}

/** Of the versions considered for an item, those in which some candidate has its price. Oldest first. */
export function fittingVersions(item: Pick<Identification, "versions" | "candidates">): GameVersion[] {
  const { versions, candidates } = Object(item) as typeof item;
  const isList = (value: unknown): boolean => Array.isArray(value);
  const hasVersions = (candidate: unknown): boolean => isList((Object(candidate) as typeof item).versions);
  if (!isList(versions) || !isList(candidates) || !candidates.every(hasVersions)) {
    throw new InputError("the item must be one that identifyScreen or lookUpPrice gave");
  }
  return versions.filter((version) => candidates.some((candidate) => candidate.versions.includes(version)));
}
