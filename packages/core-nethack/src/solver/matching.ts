// Which identities are possible in one group, where no two unknowns are the same identity.

/** For each unknown, the identities that it could be on its own. */
type Options = readonly (readonly number[])[];

/** One assignment, found by augmenting paths, as the holder of each identity. Undefined if there is none. */
export function findAssignment(options: Options): (number | undefined)[] | undefined {
  const holders: (number | undefined)[] = [];
  /** For each identity, the last unknown on whose behalf its holder was asked to move. */
  const askedFor: number[] = [];

  function place(unknown: number, newcomer: number): boolean {
    const own = options[unknown] ?? [];
    const taken =
      own.find((identity) => holders[identity] === undefined) ??
      own.find((identity) => {
        if (askedFor[identity] === newcomer) return false;
        askedFor[identity] = newcomer;
        return place(holders[identity] ?? 0, newcomer);
      });
    if (taken === undefined) return false;
    holders[taken] = unknown;
    return true;
  }
  return options.every((_, unknown) => place(unknown, unknown)) ? holders : undefined;
}

/**
 * Keeps each option that some assignment uses; undefined if there is no assignment at all. From one assignment, an
 * unknown can take another identity exactly when that identity's holder can move on in turn, in a chain that ends at
 * an identity nobody holds or at the one given up.
 */
export function feasibleOptions(options: Options): number[][] | undefined {
  const holders = findAssignment(options);
  if (!holders) return undefined;

  // Every identity that nobody holds is given one more holder, who can move anywhere.
  const nobody = options.length;
  const takers = Array.from({ length: nobody + 1 }, () => [nobody]);
  options.forEach((own, unknown) => {
    for (const identity of own) takers[holders[identity] ?? nobody]?.push(unknown);
  });

  return options.map((own, unknown) => {
    const canMove = new Uint8Array(nobody + 1);
    const queue = [unknown];
    canMove[unknown] = 1;
    for (const leaver of queue) {
      for (const taker of takers[leaver] ?? []) {
        if (!canMove[taker]) queue.push(taker);
        canMove[taker] = 1;
      }
    }
    return own.filter((identity) => canMove[holders[identity] ?? nobody]);
  });
}
