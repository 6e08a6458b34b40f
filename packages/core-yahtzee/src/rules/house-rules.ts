// House rules: what a table may change in a built-in rule set, the limits of each change, and the rules that result.
import { InputError, listed, quoted, shownValue } from "@reckoner/text-io";
import {
  JOKER_KINDS,
  RULES_NAMES,
  deepFreeze,
  rulesCalled,
  rulesNamed,
  type Box,
  type HouseRules,
  type Rules,
} from "./rules.ts";

/** The least and the most of each number in house rules. The kernels are built to hold these. */
export const HOUSE_RULES_LIMITS = deepFreeze({
  upperTarget: { least: 1, most: 105 },
  upperBonus: { least: 0, most: 1000 },
  yahtzeeBonus: { least: 0, most: 1000 },
  rerolls: { least: 0, most: 9 },
  pays: { least: 0, most: 1000 },
} as const);

const NUMBERS = ["upperTarget", "upperBonus", "yahtzeeBonus", "rerolls"] as const;
const FIELDS: readonly string[] = ["extends", ...NUMBERS, "joker", "pays", "without"];

type Unchecked = Readonly<Record<string, unknown>>;
type Draft = { -readonly [Field in keyof HouseRules]: HouseRules[Field] };

function isRecord(value: unknown): value is Unchecked {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function refusal(field: string, right: string, value: unknown): InputError {
  return new InputError(`${field} in the house rules must be ${right}, not ${shownValue(value)}`);
}

function checkedNumber(field: string, value: unknown, limit: keyof typeof HOUSE_RULES_LIMITS): number {
  const { least, most } = HOUSE_RULES_LIMITS[limit];
  if (typeof value === "number" && Number.isInteger(value) && value >= least && value <= most)
    return value + 0;
  const others = limit === "pays" ? '"all", "matched" or ' : "";
  throw refusal(field, `${others}a whole number from ${least} to ${most}`, value);
}

/** The lower boxes that a field names, in the card's order. */
function lowerBoxes(base: Rules, field: string, names: readonly unknown[]): Box[] {
  const lower = base.boxes.filter(({ section }) => section === "lower");
  for (const name of names) {
    if (lower.some((box) => box.name === name)) continue;
    throw new InputError(
      `${field} in the house rules names ${shownValue(name)}, which is no lower box of ${base.name}; ` +
        `choose from ${lower.map((box) => box.name).join(", ")}`,
    );
  }
  return lower.filter((box) => names.includes(box.name));
}

function checkedWithout(base: Rules, without: unknown = []): string[] {
  if (!Array.isArray(without)) throw refusal("without", "a list of lower boxes", without);
  return lowerBoxes(base, "without", without).map(({ name }) => name);
}

function checkedPays(base: Rules, without: readonly string[], pays: unknown = {}): [string, Box["pays"]][] {
  if (!isRecord(pays)) throw refusal("pays", 'an object such as { "fullHouse": 30 }', pays);
  return lowerBoxes(base, "pays", Object.keys(pays)).flatMap(({ name, pays: usual }) => {
    const given = pays[name] === undefined ? usual : pays[name];
    const checked =
      given === "all" || given === "matched" ? given : checkedNumber(`pays.${name}`, given, "pays");
    return checked === usual || without.includes(name) ? [] : [[name, checked] as [string, Box["pays"]]];
  });
}

/**
 * Checks house rules, and returns them in one form: the fields in a fixed order, and only those that change something.
 * Rules that were written differently but say the same therefore have the same JSON.
 */
export function checkedHouseRules(given: unknown): HouseRules {
  if (!isRecord(given)) {
    throw new InputError(`the rules must be a rule set's name or house rules, not ${shownValue(given)}`);
  }
  const unknown = Object.keys(given).find((field) => !FIELDS.includes(field));
  if (unknown !== undefined) {
    throw new InputError(`house rules have no field ${quoted(unknown)}; they may have ${listed(FIELDS)}`);
  }
  if (given.extends === undefined) {
    throw new InputError('house rules must name the rule set that they change; add "extends": "yahtzee"');
  }
  const base = typeof given.extends === "string" ? rulesCalled(given.extends) : undefined;
  if (!base)
    throw refusal("extends", `the rule set that they change (${listed(RULES_NAMES, "or")})`, given.extends);
  const house: Draft = { extends: base.name };
  for (const field of NUMBERS) {
    const value = given[field] === undefined ? base[field] : checkedNumber(field, given[field], field);
    if (value !== base[field]) house[field] = value;
  }
  const joker = JOKER_KINDS.find((kind) => kind === (given.joker === undefined ? base.joker : given.joker));
  if (!joker) throw refusal("joker", listed(JOKER_KINDS.map(quoted), "or"), given.joker);
  if (joker !== base.joker) house.joker = joker;

  const without = checkedWithout(base, given.without);
  const pays = checkedPays(base, without, given.pays);
  if (pays.length > 0) house.pays = Object.fromEntries(pays);
  if (without.length > 0) house.without = without;
  if (without.includes("yahtzee")) {
    const lacksBox = (field: string): InputError =>
      new InputError(`${field} in the house rules needs the yahtzee box, which is left out`);
    if (given.yahtzeeBonus) throw lacksBox("yahtzeeBonus");
    if (given.joker && joker !== "none") throw lacksBox("joker");
    delete house.yahtzeeBonus;
    delete house.joker;
  }
  return house;
}

/** The rules that checked house rules make. */
export function applyHouseRules(houseRules: HouseRules): Rules {
  const { extends: name, pays = {}, without = [], ...traits } = houseRules;
  const base = rulesNamed(name);
  if (Object.keys(houseRules).length === 1) return base;
  return deepFreeze({
    ...base,
    label: `${base.label} with house rules`,
    boxes: base.boxes
      .filter((box) => !without.includes(box.name))
      .map((box) => ({ ...box, pays: pays[box.name] ?? box.pays })),
    ...traits,
    // Further Yahtzees are those that come after the Yahtzee box is filled.
    ...(without.includes("yahtzee") && { yahtzeeBonus: 0, joker: "none" as const }),
    houseRules,
  });
}
