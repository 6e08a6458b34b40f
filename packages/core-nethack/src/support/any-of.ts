/** The source of a pattern that matches any one of these. */
export const anyOf = (...choices: readonly string[]): string => `(?:${choices.join("|")})`;
