/** For each appearance that was seen, the chance of what was seen of it if it is each identity. */
export type Likelihoods = readonly (readonly number[])[];

/** Identities that the evidence cannot tell apart, such as those of one cost. */
export interface IdentityClass {
  readonly identities: readonly number[];
  readonly odds: readonly number[];
  /** Each appearance's likelihood of being any one of them. */
  readonly likelihoods: readonly number[];
  /** What taking one more of them multiplies a dealing's weight by, when n are taken. */
  readonly growth: readonly number[];
  /** The value of this tier's digit in a number, in mixed radix, that says how many of each tier are taken. */
  readonly place: number;
}

/** Element n is the sum, over every choice of n of the odds, of their product. */
function choiceSums(odds: readonly number[]): number[] {
  return odds.reduce((sums, each) => [...sums, 0].map((sum, n) => sum + each * (sums[n - 1] ?? 0)), [1]);
}

/** Identities that no appearance can be are left out. */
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
    return { identities, odds, likelihoods: column, growth, place };
  });
}

export function takenOf(tier: IdentityClass, counts: number): number {
  return Math.floor(counts / tier.place) % (tier.identities.length + 1);
}

/** For each identity of a tier, and each n: the chance that a given taker has it, when n of the tier are taken. */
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

/** An order of the appearances that finishes tiers early: always those of the tier nearest to done. */
export function dealingOrder(tiers: readonly IdentityClass[], appearances: number): number[] {
  const order = new Set<number>();
  let waiting = tiers.map((tier) => tier.likelihoods.flatMap((value, row) => (value ? [row] : [])));
  while (waiting.length > 0) {
    const nearest = waiting.reduce((best, rows) => (rows.length < best.length ? rows : best));
    for (const row of nearest) order.add(row);
    waiting = waiting.map((rows) => rows.filter((row) => !order.has(row))).filter((rows) => rows.length > 0);
  }
  for (let row = 0; row < appearances; row++) order.add(row);
  return [...order];
}
