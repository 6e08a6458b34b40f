// Turns the evidence that is in no conflict into a puzzle for the solver to weigh.
import { oddsOf } from "../items/catalogue.ts";
import { kindOf } from "../notebook/evidence-kinds.ts";
import type { Evidence } from "../notebook/evidence.ts";
import { identitiesIn, type IdentitySet, type Member } from "../solver/constraint.ts";
import { fixedFactor, type Puzzle, type Unknown } from "../solver/puzzle.ts";
import { cached } from "../support/cache.ts";
import { hiddenVariablesIn, type HiddenVariables, type Price } from "./hidden-variables.ts";
import type { Model } from "./model.ts";
import { priceFactors } from "./price-factors.ts";
import type { Subject } from "./subject.ts";

export interface NotebookPuzzle extends Puzzle {
  readonly hidden: HiddenVariables;
  /** Each with a 1 for each identity that is possible for it, and a 0 for the rest. */
  readonly unknowns: ReadonlyMap<Subject, Unknown & { readonly possible: readonly number[] }>;
}

/** What the evidence rules out comes in through `possible`. */
export function buildPuzzle(
  { edition, clues }: Model,
  usable: readonly Evidence[],
  possible: ReadonlyMap<Member, IdentitySet>,
): NotebookPuzzle {
  const pricesOf = new Map<Subject, Price[]>();
  const weightsOf = new Map<Subject, number[]>();
  const prices = [];
  for (const piece of usable) {
    const clue = clues.get(piece);
    const own = clue && cached(pricesOf, clue.subject, (): Price[] => []);
    const weighs = clue && kindOf(piece).weighs?.(piece, edition);
    if (weighs) {
      const before = weightsOf.get(clue.subject);
      weightsOf.set(
        clue.subject,
        clue.subject.items.map(({ name }, i) => weighs(name) * (before?.[i] ?? 1)),
      );
    }
    if (!own || !clue.price) continue;
    own.push(clue.price);
    prices.push(clue.price);
  }
  const hidden = hiddenVariablesIn(prices, edition);

  const unknowns = new Map<Subject, Unknown & { possible: number[] }>();
  const groups = new Map<string, { odds: number[]; unknowns: Unknown[] }>();
  for (const [subject, own] of pricesOf) {
    const { items, look, group } = subject;
    const mask = items.map(() => 0);
    for (const identity of identitiesIn(possible.get(subject) ?? 0n)) mask[identity] = 1;
    const weights = weightsOf.get(subject)?.map((weight, i) => weight * (mask[i] ?? 0)) ?? mask;
    const unknown = {
      factors: [fixedFactor(weights), ...priceFactors(own, hidden, edition)],
      possible: mask,
    };
    unknowns.set(subject, unknown);
    cached(groups, group, () => ({
      odds: items.map((item) => oddsOf(item, look)),
      unknowns: [],
    })).unknowns.push(unknown);
  }
  return { variables: hidden.all, groups: [...groups.values()], hidden, unknowns };
}
