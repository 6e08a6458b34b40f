// The chance that using an unknown item does harm, and what harm.
import { sum } from "../support/collection.ts";
import type { Effects } from "./harm-table.ts";
import { someOf, type Chance } from "./open-item.ts";

export interface Harm {
  /** "drinking it" */
  readonly action: string;
  readonly probability: number;
  /** The likeliest causes in a few words: "paralysis or sleeping". */
  readonly summary: string;
  /** Most likely first. */
  readonly causes: readonly {
    readonly identity: string;
    readonly effect: string;
    readonly probability: number;
  }[];
}

/** Null if no candidate does any. */
export function harmOf(candidates: readonly Chance[], action: string, effects: Effects = {}): Harm | null {
  const causes = candidates
    .filter(({ identity }) => Object.hasOwn(effects, identity))
    .map(({ identity, probability }) => ({ identity, effect: effects[identity] ?? "", probability }))
    .sort((a, b) => b.probability - a.probability);
  if (causes.length === 0) return null;
  const probability = causes.length === candidates.length ? 1 : sum(causes.map((cause) => cause.probability));
  return { action, probability, summary: someOf(causes.map(({ identity }) => identity)), causes };
}
