/** Control characters, line separators, and the marks that reorder the text around them. */
const UNPRINTABLE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;
const LONGEST_QUOTE = 40;

/** Spells out each control character as `\u001b`, so that the text cannot act on a terminal. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** A piece of the input as a message shows it: in quotes, printable, and cut short if it is long. */
export function quoted(text: string): string {
  const characters = Array.from(text.slice(0, 2 * LONGEST_QUOTE + 1));
  const ellipsis = characters.length > LONGEST_QUOTE ? "…" : "";
  return `"${printable(characters.slice(0, LONGEST_QUOTE).join(""))}${ellipsis}"`;
}

/** "1 roll", "2 rolls". */
export function plural(count: number, one: string, many: string = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** "a", "a and b", "a, b and c". */
export function listed(words: readonly string[], conjunction: string = "and"): string {
  return words.length < 2
    ? words.join("")
    : `${words.slice(0, -1).join(", ")} ${conjunction} ${words.at(-1) ?? ""}`;
}
