// Which identities are possible, exactly. Only shopkeepers tie one group to another, so the search tries each as a
// lowballer and as not. It leaves a branch as soon as no dealing fits, or none could add to what is already possible.
import { feasibleOptions } from "./matching.ts";
import { weightsIn, type Factor, type Group, type Puzzle, type Unknown, type World } from "./puzzle.ts";

/** Past this many branches, shopkeepers still open are allowed to be either, which can only keep more identities. */
const MOST_BRANCHES = 2000;

type Options = Map<Unknown, readonly number[]>;

/** What a group's unknowns can be, when the shopkeepers in `settled` are as in `world` and the rest are open. */
function optionsIn(group: Group, settled: World, world: World): number[][] | undefined {
  const allows = (term: Factor): ((identity: number) => boolean) => {
    const one = weightsIn(world, term);
    const other = term.lowball & ~settled ? weightsIn(term.lowball, term) : one;
    return (identity) => one[identity] !== 0 || other[identity] !== 0;
  };
  const all = group.odds.map((_, identity) => identity);
  return feasibleOptions(
    group.unknowns.map(({ terms }) => terms.reduce((left, term) => left.filter(allows(term)), all)),
  );
}

const shopkeepersOf = (unknowns: readonly Unknown[]): World =>
  unknowns.flatMap(({ terms }) => terms).reduce((bits, term) => bits | term.lowball, 0n);

/** Visits the options under each way to settle the shopkeepers, so long as some unknown there `isWanted`. */
function search(
  { groups }: Puzzle,
  isWanted: (unknown: Unknown, identities: readonly number[]) => boolean,
  visit: (options: Options) => void,
): void {
  const shopkeepers = groups.map((group) => shopkeepersOf(group.unknowns));
  const everyone = shopkeepers.reduce((bits, own) => bits | own, 0n);
  let branches = 0;

  function explore(inherited: Options, settled: World, world: World, latest: World): void {
    const options = new Map(inherited);
    for (const [index, group] of groups.entries()) {
      if (latest && !(latest & (shopkeepers[index] ?? 0n))) continue;
      const found = optionsIn(group, settled, world);
      if (!found) return;
      group.unknowns.forEach((unknown, row) => options.set(unknown, found[row] ?? []));
    }
    const wanted = [...options].flatMap(([unknown, identities]) =>
      isWanted(unknown, identities) ? [unknown] : [],
    );
    if (wanted.length === 0) return;
    const open = shopkeepersOf(wanted) & ~settled || everyone & ~settled;
    if (!open || branches++ > MOST_BRANCHES) {
      visit(options);
      return;
    }
    const next = open & -open;
    explore(options, settled | next, world, next);
    explore(options, settled | next, world | next, next);
  }
  explore(new Map(), 0n, 0n, 0n);
}

/** Whether anything at all fits. */
export function isSolvable(puzzle: Puzzle): boolean {
  let isSolved = puzzle.groups.length === 0;
  search(
    puzzle,
    () => !isSolved,
    () => (isSolved = true),
  );
  return isSolved;
}

/** The identities that each unknown can be. */
export function possibleIdentities(puzzle: Puzzle): Map<Unknown, Set<number>> {
  const possible = new Map(
    puzzle.groups.flatMap((group) => group.unknowns.map((one) => [one, new Set<number>()])),
  );
  search(
    puzzle,
    (unknown, identities) => identities.some((identity) => !possible.get(unknown)?.has(identity)),
    (options) =>
      options.forEach((found, unknown) => found.forEach((identity) => possible.get(unknown)?.add(identity))),
  );
  return possible;
}
