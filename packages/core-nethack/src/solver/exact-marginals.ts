// How likely each identity is in a shuffle group. A dealing gives each appearance that was seen its own identity, and
// weighs the product of likelihood × generation odds over them. There are up to 41! dealings, but it is enough to
// follow how many of each tier are taken. The appearances are dealt in turn, each tier is forgotten once no later
// appearance can take from it, and a pass forward and a pass back over the resulting states give every share.
import {
  dealingOrder,
  formIdentityClasses,
  sharesOf,
  takenOf,
  type IdentityClass,
  type Likelihoods,
} from "./identity-classes.ts";
import { sampleMarginals, type Marginals } from "./sampled-marginals.ts";

/** Past this many moves, dealings are sampled instead. It takes many facts, each of which splits a tier. */
const MOST_MOVES = 60_000;
/** A move with less than this share of all weight is lost in rounding anyway. */
const NO_SHARE = 1e-16;

/** All the ways to deal the appearances so far that leave the same choices. */
interface State {
  /** How many of each unfinished tier are taken. */
  readonly counts: number;
  /** How many identities of finished tiers are left over. */
  readonly unused: number;
  /** The weight of all ways to get here, and of all ways on from here. */
  before: number;
  after: number;
  /** The part of `after` that `takersWhen` is counting. */
  partAfter: number;
}

interface Move {
  readonly from: State;
  readonly to: State;
  readonly tier: IdentityClass;
  readonly weight: number;
}

/** The dealing of one appearance. */
interface Step {
  readonly row: number;
  /** The tiers that no later appearance can take from. */
  readonly finished: readonly IdentityClass[];
  moves: Move[];
  /** The sum of `before` over the states reached, by which they were then divided to keep clear of underflow. */
  total: number;
}

/** `spare` is how many identities every dealing leaves over. Returns the states reached. */
function takeStep(
  step: Step,
  states: readonly State[],
  open: readonly IdentityClass[],
  spare: number,
): State[] {
  const reached = new Map<number, State>();
  for (const from of states) {
    let { counts: kept, unused: left } = from;
    for (const tier of step.finished) {
      const taken = takenOf(tier, from.counts);
      kept -= taken * tier.place;
      left += tier.identities.length - taken;
    }
    for (const tier of open) {
      const weight = (tier.likelihoods[step.row] ?? 0) * (tier.growth[takenOf(tier, from.counts)] ?? 0);
      const isFinished = step.finished.includes(tier);
      const unused = isFinished ? left - 1 : left;
      if (weight === 0 || unused > spare) continue;
      const counts = isFinished ? kept : kept + tier.place;
      let to = reached.get(counts);
      if (!to) reached.set(counts, (to = { counts, unused, before: 0, after: 0, partAfter: 0 }));
      to.before += from.before * weight;
      step.total += from.before * weight;
      step.moves.push({ from, to, tier, weight });
    }
  }
  for (const state of reached.values()) state.before /= step.total;
  return [...reached.values()];
}

const shareOf = ({ from, to, weight }: Move, step: Step): number =>
  (from.before * weight * to.after) / step.total;

const countAfter = (move: Move, tier: IdentityClass): number =>
  takenOf(tier, move.from.counts) + Number(move.tier === tier);

/** Fills in `after`, and drops the many moves that carry no weight. */
function passBack(steps: readonly Step[]): void {
  for (const step of steps.toReversed()) {
    step.moves = step.moves.filter((move) => shareOf(move, step) > NO_SHARE);
    for (const { from, to, weight } of step.moves) from.after += (weight * to.after) / step.total;
  }
}

/**
 * For each appearance that may take from a tier, the share of all weight in which it does, and in which `count` of
 * the tier are taken in the end. `span` is the steps from the tier's first to its last.
 */
function takersWhen(count: number, tier: IdentityClass, span: readonly Step[]): Map<number, number> {
  const takers = new Map<number, number>();
  for (const step of span.toReversed()) {
    const isLast = step === span.at(-1);
    let share = 0;
    for (const { from } of step.moves) from.partAfter = 0;
    for (const move of step.moves) {
      const whole = isLast && countAfter(move, tier) === count ? move.to.after : 0;
      const carried = (move.weight * (isLast ? whole : move.to.partAfter)) / step.total;
      move.from.partAfter += carried;
      if (move.tier === tier) share += move.from.before * carried;
    }
    takers.set(step.row, share);
  }
  return takers;
}

/** Adds a tier's identities to `chances`. The more of a tier are taken, the less their odds matter. */
function shareOut(tier: IdentityClass, steps: readonly Step[], chances: readonly number[][]): void {
  const first = steps.findIndex(({ row }) => tier.likelihoods[row]);
  const last = steps.findIndex(({ finished }) => finished.includes(tier));
  const shares = sharesOf(tier);
  const counts = new Set(steps[last]?.moves.map((move) => countAfter(move, tier)));
  for (const count of counts) {
    for (const [row, share] of takersWhen(count, tier, steps.slice(first, last + 1))) {
      const own = chances[row] ?? [];
      tier.identities.forEach((identity, i) => {
        own[identity] = (own[identity] ?? 0) + share * (shares[i]?.[count] ?? 0);
      });
    }
  }
}

/**
 * Weighs all the one-to-one dealings; undefined if none has any weight. Every identity's `odds` are above zero.
 * `share` is the most that the result will count for in an average.
 */
export function marginals(
  likelihoods: Likelihoods,
  odds: readonly number[],
  share = 1,
): Marginals | undefined {
  const tiers = formIdentityClasses(likelihoods, odds);
  const order = dealingOrder(tiers, likelihoods.length);
  const lastRows = tiers.map((tier) => order.findLast((row) => tier.likelihoods[row]));
  const steps = order.map((row): Step => {
    return { row, finished: tiers.filter((_, i) => lastRows[i] === row), moves: [], total: 0 };
  });
  const spare = tiers.reduce((sum, tier) => sum + tier.identities.length, 0) - likelihoods.length;

  let states: State[] = [{ counts: 0, unused: 0, before: 1, after: 0, partAfter: 0 }];
  let moves = 0;
  for (const step of steps) {
    const open = tiers.filter((tier) => tier.likelihoods[step.row]);
    moves += states.length * open.length;
    if (moves > MOST_MOVES) return sampleMarginals(likelihoods, odds, order, share);
    states = takeStep(step, states, open, spare);
    if (!(step.total > 0)) return undefined;
  }
  for (const state of states) state.after = 1;
  passBack(steps);

  const chances = likelihoods.map(() => odds.map(() => 0));
  for (const tier of tiers) shareOut(tier, steps, chances);
  return { logWeight: steps.reduce((sum, { total }) => sum + Math.log(total), 0), chances };
}
