// Solves a notebook once for each edition that it may be from.
import type { Edition } from "../editions/editions.ts";
import type { Evidence } from "../notebook/evidence.ts";
import { editionsIn } from "../notebook/variant-evidence.ts";
import type { IdentitySet, Member } from "../solver/constraint.ts";
import { possibleAlone, possibleIdentities } from "../solver/possible-identities.ts";
import { weigh, type Probabilities } from "../solver/probability.ts";
import { buildPuzzle } from "./build-puzzle.ts";
import { sift, type Sifted } from "./consistency.ts";
import type { HiddenVariables, Price } from "./hidden-variables.ts";
import { constraintsOf, modelsOf, type Model } from "./model.ts";
import type { Subject } from "./subject.ts";

/** How many pieces may be tested in narrowing conflicts down, in all editions together. */
const MOST_SIFTING = 150_000;

/** What follows from the evidence if the game is one edition. */
export interface Solution extends Pick<Probabilities, "share" | "chanceOf"> {
  readonly edition: Edition;
  readonly subjects: readonly Subject[];
  readonly conflicts: Sifted["conflicts"];
  readonly hidden: HiddenVariables;
  /** Those that depend on a shopkeeper's attitude. */
  readonly racialPrices: readonly { readonly subject: Subject; readonly price: Price }[];
  /** A weight for each of a subject's items, or undefined for an impossible one. None if all its evidence is set aside. */
  chancesOf(subject: Subject): readonly (number | undefined)[] | undefined;
}

interface Fitting extends Pick<Sifted, "usable" | "conflicts"> {
  readonly model: Model;
  readonly possible: ReadonlyMap<Member, IdentitySet>;
}

/** The editions in which the evidence has the fewest conflicts. */
function bestFitting(evidence: readonly Evidence[], models: readonly Model[]): Fitting[] {
  const clean = models.flatMap((model) => {
    const possible = possibleIdentities(constraintsOf(model, evidence));
    return possible ? { model, possible, usable: evidence, conflicts: [] } : [];
  });
  if (clean.length > 0) return clean;
  const sifted = models.map((model) => ({ model, ...sift(evidence, model, MOST_SIFTING / models.length) }));
  const fewest = Math.min(...sifted.map(({ faults }) => faults));
  return sifted
    .filter(({ faults }) => faults === fewest)
    .map((each) => {
      const constraints = constraintsOf(each.model, each.usable);
      // A conflict is left only where the search for one ran out of work.
      return { ...each, possible: possibleIdentities(constraints) ?? possibleAlone(constraints) };
    });
}

function racialPricesIn({ edition, clues }: Model): Solution["racialPrices"] {
  if (!edition.rules.racialPrices) return [];
  return [...clues.values()].flatMap(({ subject, price }) =>
    price?.setting?.seller ? { subject, price } : [],
  );
}

export function solveAll(evidence: readonly Evidence[]): Solution[] {
  const models = editionsIn(evidence).map(modelsOf(evidence));
  const fitting = bestFitting(evidence, models).map(({ model, possible, usable, conflicts }) => ({
    ...buildPuzzle(model, usable, possible),
    model,
    conflicts,
  }));
  return weigh(fitting).map(([{ model, conflicts, hidden, unknowns }, { share, chanceOf, identities }]) => ({
    edition: model.edition,
    subjects: model.subjects,
    conflicts,
    hidden,
    racialPrices: racialPricesIn(model),
    share,
    chanceOf,
    chancesOf(subject) {
      const unknown = unknowns.get(subject);
      const weights = unknown && identities.get(unknown);
      return unknown?.possible.map((isPossible, i) => (isPossible ? (weights?.[i] ?? 0) : undefined));
    },
  }));
}
