// How likely each identity is in one group. There are up to 41! assignments, but it is enough to follow how many of
// each class of identities are taken. The unknowns take their turns, each class is closed and forgotten once no later
// unknown can take from it, and a pass forward and a pass back over the resulting states give every share.
// One set of alike unknowns, the pool, takes no turns: as a class closes, any number of them may take what it has left.
import {
  assignmentOrder,
  formIdentityClasses,
  sharesOf,
  takenOf,
  vaguestAlike,
  type IdentityClass,
} from "./identity-classes.ts";
import type { Likelihoods, Marginals } from "./puzzle.ts";

/** A move with less than this share of all weight is lost in rounding anyway. */
const NO_SHARE = 1e-16;

/** All the ways to get this far that leave the same choices. */
interface State {
  /** How many of each open class are taken. */
  readonly counts: number;
  /** How many of the pool have no identity yet. */
  readonly waiting: number;
  /** How many more identities may be left over. */
  readonly spare: number;
  /** The weight of all ways to get here, and of all ways on from here. */
  before: number;
  after: number;
  /** The part of `after` that `takersWhen` is counting. */
  partAfter: number;
}

interface Move {
  readonly from: State;
  readonly to: State;
  readonly identityClass: IdentityClass;
  readonly weight: number;
}

/** One unknown's turn, or the closing of one class. */
interface Step {
  readonly row: number | undefined;
  readonly closes: IdentityClass | undefined;
  moves: Move[];
  /** The sum of `before` over the states reached, by which they were then divided to keep clear of underflow. */
  total: number;
}

function planSteps(classes: readonly IdentityClass[], rows: readonly number[]): Step[] {
  const order = assignmentOrder(classes, rows);
  const lastRows = classes.map(({ likelihoods }) => order.findLast((row) => likelihoods[row]));
  const closingAfter = (row: number | undefined): Step[] =>
    classes
      .filter((_, i) => lastRows[i] === row)
      .map((closes) => ({ row: undefined, closes, moves: [], total: 0 }));
  return [
    ...order.flatMap((row) => [{ row, closes: undefined, moves: [], total: 0 }, ...closingAfter(row)]),
    ...closingAfter(undefined),
  ];
}

/** Fills in a step's moves, and returns the states reached. `open` is the classes that its unknown may take from. */
function takeStep(
  step: Step,
  states: readonly State[],
  open: readonly IdentityClass[],
  pool: readonly number[],
): State[] {
  const { row = 0, closes } = step;
  const reached = new Map<number, State>();
  function move(
    from: State,
    identityClass: IdentityClass,
    weight: number,
    counts: number,
    pooled: number,
    unused: number,
  ): void {
    const [waiting, spare] = [from.waiting - pooled, from.spare - unused];
    if (weight === 0 || spare < 0) return;
    const key = counts * (pool.length + 1) + waiting;
    let to = reached.get(key);
    if (!to) reached.set(key, (to = { counts, waiting, spare, before: 0, after: 0, partAfter: 0 }));
    to.before += from.before * weight;
    step.total += from.before * weight;
    step.moves.push({ from, to, identityClass, weight });
  }

  for (const from of states) {
    for (const each of open) {
      const weight = (each.likelihoods[row] ?? 0) * (each.growth[takenOf(each, from.counts)] ?? 0);
      move(from, each, weight, from.counts + each.place, 0, 0);
    }
    if (!closes) continue;
    const taken = takenOf(closes, from.counts);
    const left = closes.identities.length - taken;
    const likelihood = closes.likelihoods[pool[0] ?? 0] ?? 0;
    for (let pooled = 0, weight = 1; weight > 0; pooled++) {
      move(from, closes, weight, from.counts - taken * closes.place, pooled, left - pooled);
      weight *= (likelihood * (closes.growth[taken + pooled] ?? 0) * (from.waiting - pooled)) / (pooled + 1);
    }
  }
  for (const state of reached.values()) state.before /= step.total;
  return [...reached.values()];
}

const shareOf = ({ from, to, weight }: Move, step: Step): number =>
  (from.before * weight * to.after) / step.total;

/** For a move that closes a class: how many of it the pool takes, and how many are taken in all. */
const pooledBy = ({ from, to }: Move): number => from.waiting - to.waiting;
const countBy = (move: Move): number => takenOf(move.identityClass, move.from.counts) + pooledBy(move);

/** Fills in `after`, and drops the many moves that carry no weight. */
function passBack(steps: readonly Step[]): void {
  for (const step of steps.toReversed()) {
    step.moves = step.moves.filter((move) => shareOf(move, step) > NO_SHARE);
    for (const { from, to, weight } of step.moves) from.after += (weight * to.after) / step.total;
  }
}

/**
 * For each unknown, the share of all weight in which it takes from a class, and in which `count` of the class are taken
 * in the end (any number, if that is undefined). `span` is the steps from the class's first to its closing.
 */
function takersWhen(
  count: number | undefined,
  identityClass: IdentityClass,
  span: readonly Step[],
  pool: readonly number[],
): Map<number, number> {
  const takers = new Map<number, number>();
  for (const step of span.toReversed()) {
    const isLast = step.closes === identityClass;
    if (count === undefined && !isLast && !identityClass.likelihoods[step.row ?? -1]) continue;
    let share = 0;
    if (count !== undefined) for (const { from } of step.moves) from.partAfter = 0;
    for (const move of step.moves) {
      const isCounted = count === undefined || (isLast && countBy(move) === count);
      const after = isCounted ? move.to.after : isLast ? 0 : move.to.partAfter;
      const carried = (move.weight * after) / step.total;
      move.from.partAfter += carried;
      if (move.identityClass === identityClass)
        share += move.from.before * carried * (isLast ? pooledBy(move) : 1);
    }
    if (step.row !== undefined) takers.set(step.row, share);
    if (isLast) for (const row of pool) takers.set(row, share / pool.length);
  }
  return takers;
}

/** Adds a class's identities to `chances`. The more of a class are taken, the less their odds matter. */
function shareOut(
  identityClass: IdentityClass,
  steps: readonly Step[],
  pool: readonly number[],
  chances: readonly number[][],
): void {
  const { identities, odds, likelihoods } = identityClass;
  const last = steps.findIndex(({ closes }) => closes === identityClass);
  const first = steps.findIndex(({ row }, i) => i === last || likelihoods[row ?? -1]);
  const isEven = odds.every((own) => own === odds[0]);
  const shares = sharesOf(identityClass);
  for (const count of isEven ? [undefined] : new Set(steps[last]?.moves.map(countBy))) {
    if (count === 0) continue;
    for (const [row, share] of takersWhen(count, identityClass, steps.slice(first, last + 1), pool)) {
      const own = chances[row] ?? [];
      identities.forEach((identity, i) => {
        own[identity] = (own[identity] ?? 0) + share * (shares[i]?.[count ?? 1] ?? 0);
      });
    }
  }
}

/**
 * Weighs all the assignments, and counts the moves that this took. Every identity's `odds` are above zero. There are no
 * `marginals` if it would take more than `mostMoves`, which happens where many facts each split a class.
 */
export function exactMarginals(
  likelihoods: Likelihoods,
  odds: readonly number[],
  mostMoves: number,
): { readonly marginals?: Marginals; readonly moves: number } {
  const classes = formIdentityClasses(likelihoods, odds);
  const rows = [...likelihoods.keys()];
  const pool = vaguestAlike(classes, rows);
  const keys = classes.reduce((count, { identities }) => count * (identities.length + 1), pool.length + 1);
  if (keys > Number.MAX_SAFE_INTEGER) return { moves: 0 };
  const steps = planSteps(
    classes,
    rows.filter((row) => !pool.includes(row)),
  );
  const spare = classes.reduce((sum, { identities }) => sum + identities.length, 0) - rows.length;

  let states: State[] = [{ counts: 0, waiting: pool.length, spare, before: 1, after: 0, partAfter: 0 }];
  let moves = 0;
  for (const step of steps) {
    const open = classes.filter((each) => step.row !== undefined && each.likelihoods[step.row]);
    if (moves + states.length * open.length > mostMoves) return { moves };
    states = takeStep(step, states, open, pool);
    moves += step.moves.length;
    if (!(step.total > 0)) return { marginals: { logWeight: -Infinity, chances: [] }, moves };
  }
  for (const state of states) state.after = 1;
  passBack(steps);

  const chances = likelihoods.map(() => odds.map(() => 0));
  for (const identityClass of classes) shareOut(identityClass, steps, pool, chances);
  const logWeight = steps.reduce((sum, { total }) => sum + Math.log(total), 0);
  return { marginals: { logWeight, chances }, moves };
}
