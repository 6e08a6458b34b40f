// Identities that the evidence cannot tell apart are counted together, which keeps the sum over assignments small.
import type { Likelihoods } from "./puzzle.ts";

/** Identities that the evidence cannot tell apart, such as those of one cost. */
export interface IdentityClass {
  readonly identities: readonly number[];
  readonly odds: readonly number[];
  /** Each unknown's likelihood of being any one of them. */
  readonly likelihoods: Float64Array;
  /** What taking one more of them multiplies an assignment's weight by, when n are taken. */
  readonly growth: Float64Array;
  /** The value of this class's digit in a number, in mixed radix, that says how many of each class are taken. */
  readonly place: number;
}

/** Element n is the sum, over every choice of n of the odds, of their product. */
function choiceSums(odds: readonly number[]): number[] {
  const sums = [1];
  for (const each of odds) {
    for (let n = sums.push(0) - 1; n > 0; n--) sums[n] = (sums[n] ?? 0) + each * (sums[n - 1] ?? 0);
  }
  return sums;
}

/** Identities that no unknown can be are left out. */
export function formIdentityClasses(likelihoods: Likelihoods, allOdds: readonly number[]): IdentityClass[] {
  const alike: { column: number[]; identities: number[] }[] = [];
  for (const identity of allOdds.keys()) {
    const column = likelihoods.map((row) => row[identity] ?? 0);
    const known = alike.find((other) => other.column.every((value, row) => value === column[row]));
    if (known) known.identities.push(identity);
    else if (column.some(Boolean)) alike.push({ column, identities: [identity] });
  }
  let nextPlace = 1;
  return alike.map(({ column, identities }) => {
    const odds = identities.map((identity) => allOdds[identity] ?? 0);
    const sums = choiceSums(odds);
    const growth = sums.map((sum, n) => ((n + 1) * (sums[n + 1] ?? 0)) / sum);
    const place = nextPlace;
    nextPlace *= identities.length + 1;
    return {
      identities,
      odds,
      likelihoods: new Float64Array(column),
      growth: new Float64Array(growth),
      place,
    };
  });
}

export function takenOf({ place, identities }: IdentityClass, counts: number): number {
  return Math.floor(counts / place) % (identities.length + 1);
}

/** For each identity of a class, and each n: the chance that a given taker has it, when n of the class are taken. */
export function sharesOf({ odds }: IdentityClass): number[][] {
  const sums = choiceSums(odds);
  const byOdds = new Map<number, number[]>();
  for (const own of new Set(odds)) {
    const others = choiceSums(odds.toSpliced(odds.indexOf(own), 1));
    byOdds.set(
      own,
      sums.map((sum, n) => (n === 0 ? 0 : (own * (others[n - 1] ?? 0)) / (n * sum))),
    );
  }
  return odds.map((own) => byOdds.get(own) ?? []);
}

/** An order of `rows` that finishes classes early: always those of the class nearest to done. */
export function assignmentOrder(classes: readonly IdentityClass[], rows: readonly number[]): number[] {
  const order = new Set<number>();
  let waiting = classes.map(({ likelihoods }) => rows.filter((row) => likelihoods[row]));
  while (waiting.length > 0) {
    const nearest = waiting.reduce((best, own) => (own.length < best.length ? own : best));
    for (const row of nearest) order.add(row);
    waiting = waiting.map((own) => own.filter((row) => !order.has(row))).filter((own) => own.length > 0);
  }
  for (const row of rows) order.add(row);
  return [...order];
}

/** The set of unknowns with equal likelihoods that would keep the most classes open, such as those never priced. */
export function vaguestAlike(classes: readonly IdentityClass[], rows: readonly number[]): number[] {
  let [best, bestSpread]: [number[], number] = [[], 0];
  for (const row of rows) {
    const reach = classes.filter(({ likelihoods }) => likelihoods[row]).length;
    if (reach < 3) continue;
    const alike = rows.filter((other) => classes.every(({ likelihoods: own }) => own[other] === own[row]));
    if (alike.length * reach * reach > bestSpread) [best, bestSpread] = [alike, alike.length * reach * reach];
  }
  return best;
}
