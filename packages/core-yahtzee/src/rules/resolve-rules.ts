// From the ways in which a caller, a game or a file says which rules hold, to the one value that the engine uses.
import { InputError, checkOptions, checkType, quoted, shownValue, type OptionType } from "@reckoner/text-io";
import { applyHouseRules, checkedHouseRules } from "./house-rules.ts";
import {
  RULES_NAMES,
  rulesCalled,
  rulesNamed,
  type HouseRules,
  type Rules,
  type RulesName,
} from "./rules.ts";

/** A built-in set's name, house rules, or what `resolveRules` made of either. */
export type RulesChoice = RulesName | HouseRules | Rules;

/** How plain data, such as a game or a card, says which rules it is under. */
export interface RulesFields {
  /** The built-in set, or the one that the house rules change. */
  readonly rules: RulesName;
  /** Absent under a built-in set as it is. */
  readonly houseRules?: HouseRules;
}

/** The rules for each frozen object that was handed out: a `Rules`, or its `houseRules`. */
const handedOut = new WeakMap<object, Rules>(RULES_NAMES.map((name) => [rulesNamed(name), rulesNamed(name)]));
/** The latest house rules by their JSON, so that equal ones share the tables that are made for them. */
const recent = new Map<string, Rules>();
const MOST_RECENT = 16;

/** The boxes and traits under a name or house rules. House rules that are out of range are refused. */
export function resolveRules(choice: RulesChoice): Rules {
  if (typeof choice === "string") return rulesNamed(choice);
  const known = handedOut.get(choice);
  if (known) return known;
  const houseRules = checkedHouseRules(choice);
  const key = JSON.stringify(houseRules);
  const rules = recent.get(key) ?? applyHouseRules(houseRules);
  recent.set(key, rules);
  const [oldest = key] = recent.keys();
  if (recent.size > MOST_RECENT) recent.delete(oldest);
  handedOut.set(rules, rules).set(rules.houseRules ?? rules, rules);
  return rules;
}

/** Fields that can only be meant for `rules`, though they are too far from it to pass for a slip of the hand. */
const LIKE_RULES_FIELD = /^(ruleset|rules?name|houserules)$/i;

/** `games.map(bestCard)` puts each game's index where the options go, and means no options by it. */
export const isMapIndex = (options: unknown): boolean => Number.isInteger(options);

/**
 * Checks a caller's options, which may have `rules` and these others, and returns the rules if there are any.
 * The name of the `usual` rules in place of the options is let be, since it asks for what is answered.
 */
export function rulesOption(
  options: { readonly rules?: RulesChoice | undefined },
  usual: RulesName,
  others: Readonly<Record<string, OptionType>>,
): Rules | undefined {
  if (isMapIndex(options) || Object.is(options, usual)) return undefined;
  checkOptions("the options", options, { rules: "any", ...others });
  // A game or a card may stand for the options, and has its house rules beside the name.
  if (typeof options.rules === "string") return rulesOf(options as RulesFields);
  if (options.rules !== undefined) return resolveRules(options.rules);
  if ("extends" in options || "boxes" in options) {
    throw new InputError("a rule set or house rules go in the options' field rules, as in { rules }");
  }
  for (const [field, value] of Object.entries<unknown>(options)) {
    if (!LIKE_RULES_FIELD.test(field) || value === undefined || value === usual) continue;
    throw new InputError(`there is no ${quoted(field)} in the options; did you mean "rules"?`);
  }
  return undefined;
}

/** The rules of a game, a card, a match or a solver. */
export function rulesOf(holder: RulesFields): Rules {
  const given: unknown = holder;
  if (typeof given !== "object" || given === null || !("rules" in given)) {
    throw new InputError(`expected a game or a card, with its rules, but got ${shownValue(given)}`);
  }
  if (holder.houseRules === undefined) return rulesNamed(holder.rules);
  const rules = resolveRules(holder.houseRules);
  if (rules.name === holder.rules) return rules;
  throw new InputError(`houseRules extend ${rules.name}, but rules is ${shownValue(holder.rules)}`);
}

export function rulesFields({ name, houseRules }: Rules): RulesFields {
  return houseRules ? { rules: name, houseRules } : { rules: name };
}

/** The name of a built-in set, or house rules as one line of JSON. Equal rules give equal text. */
export function formatRules(choice: RulesChoice): string {
  const { name, houseRules } = resolveRules(choice);
  return houseRules ? JSON.stringify(houseRules) : name;
}

/** Reads a name, in any letter case, or house rules in JSON. */
export function parseRules(text: string): Rules {
  checkType("the rules' text", text, "string");
  const trimmed = text.trim();
  if (trimmed === "")
    throw new InputError("there are no rules here; write a rule set's name, or house rules in JSON");
  if (!/[{[]/.test(trimmed)) return rulesCalled(trimmed) ?? rulesNamed(trimmed as RulesName);
  let json: unknown;
  try {
    json = JSON.parse(trimmed);
  } catch (error) {
    const right = 'write them like {"extends": "yahtzee", "rerolls": 3}';
    throw new InputError(`these house rules are not JSON (${(error as Error).message}); ${right}`);
  }
  return resolveRules(json as HouseRules);
}
