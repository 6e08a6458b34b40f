// Checks on what a caller passes, for callers whom no compiler checks.
import { InputError } from "./input-error.ts";
import { listed, quoted } from "./wording.ts";

/** What an option must be, if it is given. With "any", its value is checked where it is used. */
export type OptionType = "boolean" | "function" | "number" | "string" | "any";

/** A wrong argument as a message shows it. */
export function shownValue(value: unknown): string {
  if (typeof value === "string") return quoted(value);
  if (typeof value === "function") return "a function";
  if (typeof value === "symbol") return "a symbol";
  if (typeof value !== "object" || value === null) return String(value);
  return Array.isArray(value) ? "a list" : "an object";
}

/** Refuses an argument of another type. `what` names it: "the screen". */
export function checkType(what: string, value: unknown, type: Exclude<OptionType, "any">): void {
  if (typeof value !== type) throw new InputError(`${what} must be a ${type}, not ${shownValue(value)}`);
}

/** Whether two names differ only in case and dashes, and by one letter added, changed or swapped with the next. */
function isNearMiss(given: string, name: string): boolean {
  const [a = "", b = ""] = [given, name].map((text) => text.toLowerCase().replace(/[-_]/g, ""));
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  const restAgrees = (inA: number, inB: number): boolean => a.slice(at + inA) === b.slice(at + inB);
  const isSwap = a[at] === b[at + 1] && a[at + 1] === b[at] && restAgrees(2, 2);
  return restAgrees(1, 1) || restAgrees(0, 1) || restAgrees(1, 0) || isSwap;
}

/**
 * Refuses options that are no object, an option of the wrong type, and a misspelling of one that is then missing,
 * which would silently give an answer to another question. Any other extra field is let be.
 */
export function checkOptions(
  what: string,
  options: unknown,
  types: Readonly<Record<string, OptionType>>,
): void {
  if (typeof options !== "object" || options === null || Array.isArray(options)) {
    const fields = listed(Object.keys(types), "or");
    throw new InputError(`${what} must be an object, not ${shownValue(options)}; it may have ${fields}`);
  }
  const given = options as Readonly<Record<string, unknown>>;
  for (const name in types) {
    const type = types[name] ?? "any";
    if (type !== "any" && given[name] !== undefined) checkType(`${name} in ${what}`, given[name], type);
  }
  for (const extra in given) {
    if (Object.hasOwn(types, extra) || given[extra] === undefined) continue;
    const meant = Object.keys(types).find((name) => given[name] === undefined && isNearMiss(extra, name));
    if (meant)
      throw new InputError(`there is no ${quoted(extra)} in ${what}; did you mean ${quoted(meant)}?`);
  }
}
