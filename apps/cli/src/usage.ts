// What the declarations of all subcommands share: examples for the help, and parsers of flags' values.
import { InvalidArgumentError } from "commander";

/** The end of a help page, from command lines given without the leading `reckoner`. */
export function examples(...lines: string[]): string {
  return `\n${lines.length === 1 ? "Example" : "Examples"}:\n${lines.map((line) => `  reckoner ${line}`).join("\n")}`;
}

/** Parses an option that takes a whole number. */
export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}
