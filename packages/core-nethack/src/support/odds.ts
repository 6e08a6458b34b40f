// What an unknown fact may be, and how likely each value is.

/** The values that a fact may have, each with its chance. */
export type Odds<Value> = readonly (readonly [value: Value, chance: number])[];

export const EVEN_ODDS: Odds<boolean> = [
  [false, 0.5],
  [true, 0.5],
];

/** The one value, if it is known. */
export const oddsFor = <Value>(known: Value | undefined, odds: Odds<Value>): Odds<Value> =>
  known === undefined ? odds : [[known, 1]];
