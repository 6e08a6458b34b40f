// The names of the built-in rule sets. They have a file to themselves, so that a bundle can take them without the rest.

export const RULES_NAMES = Object.freeze([
  "yahtzee",
  "yahtzee-free-joker",
  "yahtzee-plain",
  "yatzy",
  "uva",
  "yacht",
] as const);

export type RulesName = (typeof RULES_NAMES)[number];
