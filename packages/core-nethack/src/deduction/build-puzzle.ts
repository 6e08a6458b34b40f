// Turns the evidence that is in no conflict into a puzzle for the solver to weigh.
import { oddsOf } from "../items/catalogue.ts";
import type { Item } from "../items/item.ts";
import { kindOf } from "../notebook/evidence-kinds.ts";
import type { Evidence } from "../notebook/evidence.ts";
import { identitiesIn, type IdentitySet, type Member } from "../solver/constraint.ts";
import { fixedFactor, type Factor, type Group, type Puzzle, type Unknown } from "../solver/puzzle.ts";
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

/** What the usable evidence says of one subject. */
interface Seen {
  readonly prices: Price[];
  /** How well its results fit each identity, if not all alike. */
  weights: readonly number[] | undefined;
}

/** What subjects with the same items share, so that the solver can see which are alike. */
interface Start {
  readonly odds: readonly number[];
  readonly masks: Map<IdentitySet, { readonly mask: readonly number[]; readonly factor: Factor }>;
}

function maskOf({ items }: Subject, set: IdentitySet): { mask: number[]; factor: Factor } {
  const mask = items.map(() => 0);
  for (const identity of identitiesIn(set)) mask[identity] = 1;
  return { mask, factor: fixedFactor(mask) };
}

/** What the evidence rules out comes in through `possible`. */
export function buildPuzzle(
  model: Model,
  usable: readonly Evidence[],
  possible: ReadonlyMap<Member, IdentitySet>,
): NotebookPuzzle {
  const { edition, clues } = model;
  const seenOf = new Map<Subject, Seen>();
  const prices = [];
  let usableClues = 0;
  for (const piece of usable) {
    const clue = clues.get(piece);
    if (!clue) continue;
    usableClues++;
    const { subject, price } = clue;
    let seen = seenOf.get(subject);
    if (!seen) seenOf.set(subject, (seen = { prices: price ? [price] : [], weights: undefined }));
    else if (price) seen.prices.push(price);
    if (price) prices.push(price);
    const weighs = kindOf(piece).weighs?.(piece, edition);
    const before = seen.weights;
    if (weighs) seen.weights = subject.items.map(({ name }, i) => weighs(name) * (before?.[i] ?? 1));
  }
  const hidden = usableClues === clues.size ? model.hidden : hiddenVariablesIn(prices, edition);

  const starts = new Map<readonly Item[], Start>();
  const unknowns = new Map<Subject, Unknown & { possible: readonly number[] }>();
  const groups: Group[] = [];
  const dealt = new Map<string, Unknown[]>();
  seenOf.forEach(({ prices: own, weights }, subject) => {
    const { items, look, group } = subject;
    const { odds, masks } = cached(starts, items, (): Start => ({
      odds: items.map((item) => oddsOf(item, look)),
      masks: new Map(),
    }));
    const set = possible.get(subject) ?? 0n;
    const { mask, factor } = cached(masks, set, () => maskOf(subject, set));
    const fixed = weights ? fixedFactor(weights.map((weight, i) => weight * (mask[i] ?? 0))) : factor;
    const unknown = { factors: [fixed].concat(priceFactors(own, hidden, edition)), possible: mask };
    unknowns.set(subject, unknown);
    const others = group === undefined ? undefined : dealt.get(group);
    if (others) others.push(unknown);
    else {
      const members = [unknown];
      groups.push({ odds, unknowns: members });
      if (group !== undefined) dealt.set(group, members);
    }
  });
  return { variables: hidden.all, groups, hidden, unknowns };
}
