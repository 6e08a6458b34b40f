import type { GameVersion } from "../editions/editions.ts";
import type { Evidence } from "../notebook/evidence.ts";
import { versionsIn } from "../notebook/version-evidence.ts";
import { possibleIdentities } from "../solver/possible-identities.ts";
import { weigh, type Probabilities } from "../solver/probability.ts";
import { backgroundOf, buildModel, type Model } from "./build-puzzle.ts";
import { isConsistent, sift, type Sifted } from "./consistency.ts";

/** What follows from the evidence if the game is one version. */
export interface Solution {
  readonly version: GameVersion;
  readonly clashes: Sifted["clashes"];
  readonly model: Model;
  readonly probabilities: Probabilities;
  /** By subject key, a weight for each of its items; undefined for those that are impossible. */
  readonly chances: ReadonlyMap<string, readonly (number | undefined)[]>;
}

function solve(version: GameVersion, { usable, clashes }: Sifted): Solution {
  const model = buildModel(usable, version, backgroundOf(usable));
  const possible = possibleIdentities(model);
  const probabilities = weigh(model, possible);
  const chances = new Map(
    Array.from(model.unknowns, ([{ key, items }, unknown]) => {
      const [own, weights] = [possible.get(unknown), probabilities.identities.get(unknown)];
      return [key, items.map((_, i) => (own?.has(i) ? (weights?.[i] ?? 0) : undefined))];
    }),
  );
  return { version, clashes, model, probabilities, chances };
}

/** A solution for each of the versions in which the evidence has the fewest clashes. */
export function solveAll(evidence: readonly Evidence[]): Solution[] {
  const versions = versionsIn(evidence);
  const clean = versions.filter((version) => isConsistent(evidence, version));
  if (clean.length > 0) return clean.map((version) => solve(version, { usable: evidence, clashes: [] }));
  const sifted = versions.map((version) => ({ version, ...sift(evidence, version) }));
  const fewest = Math.min(...sifted.map(({ clashes }) => clashes.length));
  return sifted.filter(({ clashes }) => clashes.length === fewest).map((each) => solve(each.version, each));
}
