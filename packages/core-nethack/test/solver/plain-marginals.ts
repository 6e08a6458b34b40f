/** The plain twin of `deal`: it tries every identity for every appearance, remembering only which are taken. */
export function everyDealing(likelihoods: number[][], odds: number[]) {
  const before = new Float64Array(1 << odds.length);
  const after = new Float64Array(1 << odds.length);
  const rowOf = (taken: number) => taken.toString(2).replaceAll("0", "").length;
  function eachChoice(taken: number, visit: (next: number, weight: number, identity: number) => void) {
    likelihoods[rowOf(taken)]?.forEach((likelihood, i) => {
      if (!(taken & (1 << i))) visit(taken | (1 << i), likelihood * (odds[i] ?? 0), i);
    });
  }

  for (let taken = after.length - 1; taken >= 0; taken--) {
    let sum = rowOf(taken) === likelihoods.length ? 1 : 0;
    eachChoice(taken, (next, weight) => (sum += weight * (after[next] ?? 0)));
    after[taken] = sum;
  }

  const total = after[0] ?? 0;
  const chances = likelihoods.map(() => odds.map(() => 0));
  before[0] = 1;
  before.forEach((reached, taken) => {
    const row = chances[rowOf(taken)] ?? [];
    eachChoice(taken, (next, weight, i) => {
      before[next] = (before[next] ?? 0) + reached * weight;
      row[i] = (row[i] ?? 0) + (reached * weight * (after[next] ?? 0)) / total;
    });
  });
  return { weight: total, chances };
}
