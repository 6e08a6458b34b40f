/**
 * Which identities are possible in a shuffle group. `options[a]` lists those that appearance `a` could be on its own.
 * The result keeps each one that some one-to-one dealing gives it, and is undefined if there is no dealing at all.
 *
 * One dealing is found by augmenting paths. An appearance can then take another identity exactly when that
 * identity's holder can move on in turn, in a chain that ends at an identity nobody holds or at the one given up.
 */
export function feasibleOptions(options: readonly (readonly number[])[]): number[][] | undefined {
  const holders: (number | undefined)[] = [];

  function seat(appearance: number, tried: Set<number>): boolean {
    const own = options[appearance] ?? [];
    const taken =
      own.find((identity) => holders[identity] === undefined) ??
      own.find((identity) => !tried.has(identity) && seat(holders[identity] ?? 0, tried.add(identity)));
    if (taken === undefined) return false;
    holders[taken] = appearance;
    return true;
  }
  if (!options.every((_, appearance) => seat(appearance, new Set()))) return undefined;

  // Every identity that nobody holds is given one more holder, who can move anywhere.
  const nobody = options.length;
  const takers = Array.from({ length: nobody + 1 }, () => [nobody]);
  options.forEach((own, appearance) => {
    for (const identity of own) takers[holders[identity] ?? nobody]?.push(appearance);
  });

  return options.map((own, appearance) => {
    const canMove = new Uint8Array(nobody + 1);
    const queue = [appearance];
    canMove[appearance] = 1;
    for (const leaver of queue) {
      for (const taker of takers[leaver] ?? []) {
        if (!canMove[taker]) queue.push(taker);
        canMove[taker] = 1;
      }
    }
    return own.filter((identity) => canMove[holders[identity] ?? nobody]);
  });
}
