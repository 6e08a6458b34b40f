// The names of the traps in hard-games.ts. They have a file to themselves, so that a bundle can take them without the rest.

export const TRAPS = Object.freeze([
  "greedy",
  "bonus-worth-a-loss",
  "bonus-not-worth-it",
  "bonus-just-earned",
  "bonus-just-missed",
  "short-straight",
  "five-alike",
] as const);

/** A way in which programs for UVa 10149 often go wrong. */
export type Trap = (typeof TRAPS)[number];
