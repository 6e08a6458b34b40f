// How likely each identity is in a shuffle group. A dealing gives each appearance that was seen its own identity, and
// weighs the product of likelihood × generation odds over them. There are up to 41! dealings, but prices cannot tell
// apart identities of one cost, so these form a "tier", and it is enough to follow how many of each tier are taken.
// The appearances are dealt in turn, each tier is forgotten once no later appearance can take from it, and a pass
// forward and a pass back over the resulting states give every share.

/** Past this many states in one step, a weighted sample of them goes on. Prices alone stay far below it. */
const MOST_STATES = 20_000;

export interface Dealing {
  /** The logarithm of the total weight of all dealings. */
  readonly logWeight: number;
  /** For each appearance, the probability of each identity. */
  readonly chances: number[][];
}

interface Tier {
  readonly identities: number[];
  /** Each appearance's likelihood of being any one of them. */
  readonly likelihoods: readonly number[];
  /** `growth[n]` is what taking one more multiplies the weight by, when n are taken. */
  growth: number[];
  /** The value of this tier's digit in a state, which is a number in mixed radix. */
  place: number;
  firstStep: number;
  lastStep: number;
  flow: number;
}

interface Move {
  readonly from: State;
  readonly to: State;
  readonly tier: Tier;
  readonly weight: number;
}

interface State {
  readonly code: number;
  /** The weight of all ways to get here, and of all ways on from here. */
  before: number;
  after: number;
  /** What this step's scaling, and sampling if any, multiplied `before` by. */
  scale: number;
  scratch: number;
}

const newState = (code: number): State => ({ code, before: 0, after: 0, scale: 1, scratch: 0 });
const takenOf = (tier: Tier, code: number): number =>
  Math.floor(code / tier.place) % (tier.identities.length + 1);

/** Element n is the sum, over every choice of n of the odds, of their product. */
function choiceSums(odds: readonly number[]): number[] {
  return odds.reduce((sums, each) => [...sums, 0].map((sum, n) => sum + each * (sums[n - 1] ?? 0)), [1]);
}

function formTiers(likelihoods: readonly (readonly number[])[], odds: readonly number[]): Tier[] {
  const tiers: Tier[] = [];
  odds.forEach((_, identity) => {
    const column = likelihoods.map((row) => row[identity] ?? 0);
    if (!column.some(Boolean)) return;
    const tier = tiers.find((known) => known.likelihoods.every((value, row) => value === column[row]));
    if (tier) tier.identities.push(identity);
    else
      tiers.push({
        identities: [identity],
        likelihoods: column,
        growth: [],
        place: 1,
        firstStep: 0,
        lastStep: 0,
        flow: 0,
      });
  });
  let place = 1;
  for (const tier of tiers) {
    const sums = choiceSums(tier.identities.map((identity) => odds[identity] ?? 0));
    tier.growth = sums.map((sum, n) => ((n + 1) * (sums[n + 1] ?? 0)) / sum);
    tier.place = place;
    place *= tier.identities.length + 1;
  }
  return tiers;
}

/** An order of the appearances that lets tiers be forgotten early: always finish the tier nearest to done. */
function dealingOrder(tiers: readonly Tier[], appearances: number): number[] {
  const order = new Set<number>();
  let waiting = tiers.map((tier) => tier.likelihoods.flatMap((value, row) => (value ? [row] : [])));
  while (waiting.length > 0) {
    for (const row of waiting.reduce((best, rows) => (rows.length < best.length ? rows : best)))
      order.add(row);
    waiting = waiting.map((rows) => rows.filter((row) => !order.has(row))).filter((rows) => rows.length > 0);
  }
  for (let row = 0; row < appearances; row++) order.add(row);
  return [...order];
}

/**
 * Keeps about MOST_STATES states without bias (Fearnhead and Clifford's resampling): the weighty ones as they are,
 * and an evenly spaced sample of the rest, scaled up to stand for all of them.
 */
function thin(states: readonly State[], tiers: readonly Tier[], laterRows: readonly number[]): State[] {
  const later = laterRows.map((row) => Float64Array.from(tiers, (tier) => tier.likelihoods[row] ?? 0));
  for (const state of states) {
    const room = tiers.map((tier) => tier.growth[takenOf(tier, state.code)] ?? 0);
    state.scratch = state.before;
    for (const row of later) {
      let outlook = 0;
      for (let tier = 0; tier < room.length; tier++) outlook += (row[tier] ?? 0) * (room[tier] ?? 0);
      state.scratch *= outlook;
    }
  }
  const worths = Float64Array.from(states, (state) => state.scratch).sort();
  let [bar, total] = [0, 0];
  worths.forEach((worth, index) => {
    total += worth;
    const places = MOST_STATES - (worths.length - 1 - index);
    if (places > 0 && worth * places <= total) bar = total / places;
  });
  let due = bar / 2;
  return states
    .toSorted((a, b) => a.code - b.code)
    .filter((state) => {
      if (state.scratch > 0 && state.scratch >= bar) return true;
      due -= state.scratch;
      state.scale = due < 0 ? bar / state.scratch : 0;
      if (due < 0) due += bar;
      return state.scale > 0;
    });
}

/**
 * Weighs all the one-to-one dealings. `likelihoods[a][i]` is the chance of what was seen of appearance `a` if it is
 * identity `i`, and every identity's `odds` are above zero. Undefined if no dealing has any weight.
 */
export function deal(
  likelihoods: readonly (readonly number[])[],
  odds: readonly number[],
): Dealing | undefined {
  const tiers = formTiers(likelihoods, odds);
  const order = dealingOrder(tiers, likelihoods.length);
  for (const tier of tiers) {
    tier.firstStep = order.findIndex((row) => tier.likelihoods[row]);
    tier.lastStep = order.findLastIndex((row) => tier.likelihoods[row]);
  }

  const steps: Move[][] = [];
  let states = [{ ...newState(0), before: 1 }];
  let logWeight = 0;
  for (const [step, row] of order.entries()) {
    const open = tiers.filter((tier) => tier.likelihoods[row]);
    const closing = open.filter((tier) => tier.lastStep === step);
    const reached = new Map<number, State>();
    const moves: Move[] = [];
    for (const from of states) {
      let kept = from.code;
      for (const tier of closing) kept -= takenOf(tier, from.code) * tier.place;
      for (const tier of open) {
        const weight = (tier.likelihoods[row] ?? 0) * (tier.growth[takenOf(tier, from.code)] ?? 0);
        if (weight === 0) continue;
        const code = tier.lastStep === step ? kept : kept + tier.place;
        let to = reached.get(code);
        if (!to) reached.set(code, (to = newState(code)));
        to.before += from.before * weight;
        moves.push({ from, to, tier, weight });
      }
    }
    states = [...reached.values()];
    const isThinned = states.length > MOST_STATES;
    if (isThinned) states = thin(states, tiers, order.slice(step + 1));
    const total = states.reduce((sum, state) => sum + state.before * state.scale, 0);
    if (!(total > 0)) return undefined;
    for (const state of states) state.before *= state.scale /= total;
    logWeight += Math.log(total);
    steps.push(isThinned ? moves.filter((move) => move.to.scale > 0) : moves);
  }

  const chances = likelihoods.map(() => odds.map(() => 0));
  function credit(step: number, identities: readonly number[], chance: number): void {
    const row = chances[order[step] ?? 0] ?? [];
    for (const identity of identities) row[identity] = chance;
  }

  for (const state of states) state.after = 1;
  for (let step = steps.length - 1; step >= 0; step--) {
    for (const { from, to, weight, tier } of steps[step] ?? []) {
      const carried = weight * to.scale * to.after;
      from.after += carried;
      tier.flow += from.before * carried;
    }
    for (const tier of tiers) {
      credit(step, tier.identities, tier.flow / tier.identities.length);
      tier.flow = 0;
    }
  }

  // That split each tier's share evenly, which is right only where its identities have equal odds.
  for (const tier of tiers) {
    const tierOdds = tier.identities.map((identity) => odds[identity] ?? 0);
    if (new Set(tierOdds).size === 1) continue;
    const sums = choiceSums(tierOdds);
    for (const own of new Set(tierOdds)) {
      // When n of the tier are taken in the end, each taker has this identity with chance `shares[n]`.
      const others = choiceSums(tierOdds.toSpliced(tierOdds.indexOf(own), 1));
      const shares = sums.map((sum, n) => n && (own * (others[n - 1] ?? 0)) / (n * sum));
      const alike = tier.identities.filter((identity) => odds[identity] === own);
      for (const [step, chance] of flowThrough(tier, shares, steps)) credit(step, alike, chance);
    }
  }
  return { logWeight, chances };
}

/** For each step, the share of all weight that takes from `tier` there, each dealing counted at its `shares`. */
function flowThrough(tier: Tier, shares: readonly number[], steps: readonly Move[][]): Map<number, number> {
  const flows = new Map<number, number>();
  for (let step = tier.lastStep; step >= tier.firstStep; step--) {
    const moves = steps[step] ?? [];
    let flow = 0;
    for (const move of moves) move.from.scratch = 0;
    for (const { from, to, weight, tier: source } of moves) {
      const onward =
        step === tier.lastStep
          ? to.after * (shares[takenOf(tier, from.code) + (source === tier ? 1 : 0)] ?? 0)
          : to.scratch;
      const carried = weight * to.scale * onward;
      from.scratch += carried;
      if (source === tier) flow += from.before * carried;
    }
    flows.set(step, flow);
    // A state that leads nowhere has no move here, and must not keep the figure from an earlier pass.
    for (const { to } of steps[step - 1] ?? []) if (to.after === 0) to.scratch = 0;
  }
  return flows;
}
