// Solves a notebook once for each edition that it may be from.
import { VANILLA, editionsOf, type Edition } from "../editions/editions.ts";
import type { Evidence } from "../notebook/evidence.ts";
import { versionsIn } from "../notebook/version-evidence.ts";
import { isSolvable, possibleIdentities } from "../solver/possible-identities.ts";
import { weigh, type Probabilities } from "../solver/probability.ts";
import { buildPuzzle } from "./build-puzzle.ts";
import { sift, type Sifted } from "./consistency.ts";
import type { HiddenVariables } from "./hidden-variables.ts";
import { buildModel, constraintsOf, type Model } from "./model.ts";
import type { Subject } from "./subject.ts";

/** How many pieces may be tested in narrowing conflicts down, in all editions together. */
const MOST_SIFTING = 250_000;

/** What follows from the evidence if the game is one edition. */
export interface Solution extends Pick<Probabilities, "share" | "chanceOf"> {
  readonly edition: Edition;
  readonly subjects: readonly Subject[];
  readonly conflicts: Sifted["conflicts"];
  readonly hidden: HiddenVariables;
  /** A weight for each of a subject's items, or undefined for an impossible one. None if all its evidence is set aside. */
  chancesOf(subject: Subject): readonly (number | undefined)[] | undefined;
}

/** The editions in which the evidence has the fewest conflicts. */
function bestFitting(evidence: readonly Evidence[], models: readonly Model[]): (Sifted & { model: Model })[] {
  const clean = models.filter((model) => isSolvable(constraintsOf(model, evidence)));
  if (clean.length > 0) return clean.map((model) => ({ model, usable: evidence, conflicts: [], faults: 0 }));
  const sifted = models.map((model) => ({ model, ...sift(evidence, model, MOST_SIFTING / models.length) }));
  const fewest = Math.min(...sifted.map(({ faults }) => faults));
  return sifted.filter(({ faults }) => faults === fewest);
}

export function solveAll(evidence: readonly Evidence[]): Solution[] {
  const models = editionsOf(VANILLA, versionsIn(evidence)).map((edition) => buildModel(evidence, edition));
  const fitting = bestFitting(evidence, models).map(({ model, usable, conflicts }) => {
    const possible = possibleIdentities(constraintsOf(model, usable));
    return { ...buildPuzzle(model, usable, possible), model, conflicts };
  });
  return weigh(fitting).map(([{ model, conflicts, hidden, unknowns }, { share, chanceOf, identities }]) => ({
    edition: model.edition,
    subjects: model.subjects,
    conflicts,
    hidden,
    share,
    chanceOf,
    chancesOf(subject) {
      const unknown = unknowns.get(subject);
      const weights = unknown && identities.get(unknown);
      return unknown?.possible.map((isPossible, i) => (isPossible ? (weights?.[i] ?? 0) : undefined));
    },
  }));
}
