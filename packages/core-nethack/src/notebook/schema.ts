// Checks on the fields of stored data, and the file format that each field needs.
import { quoted } from "@reckoner/text-io";
import { ITEM_CLASSES } from "../items/item.ts";
import { LEAST_CHARISMA, MOST_CHARISMA } from "../shop/price-formula.ts";

export const NEWEST_FORMAT = 2;

export interface Check {
  (value: unknown): boolean;
  /** The first format to have the field, if that is not 1. */
  readonly format?: number;
}

export type Fields = Readonly<Record<string, Check>>;

export const optional =
  (check: Check): Check =>
  (value) =>
    value === undefined || check(value);
/** An optional field whose presence makes the file format 2. */
export const since2 = (check: Check): Check => Object.assign(optional(check), { format: 2 });
export const oneOf =
  (choices: readonly unknown[]): Check =>
  (value) =>
    choices.includes(value);
export const listOf =
  (check: Check, least = 0): Check =>
  (value) =>
    Array.isArray(value) && value.length >= least && value.every((each) => check(each));
export const between =
  (least: number, most: number): Check =>
  (value) =>
    Number.isInteger(value) && Number(value) >= least && Number(value) <= most;

export const isText: Check = (value) => typeof value === "string";
export const isFlag = oneOf([true, false]);
export const isId: Check = (value) => typeof value === "string" && /^[a-z\d]{1,32}$/.test(value);
export const isClass = oneOf(ITEM_CLASSES);
export const isCharisma = between(LEAST_CHARISMA, MOST_CHARISMA);
export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;

/** What is wrong with a value's fields, as in "has an unknown field". Without a `format`, extra fields are let be. */
export function faultInFields(
  value: Readonly<Record<string, unknown>>,
  fields: Fields,
  format?: number,
): string | undefined {
  if (format !== undefined) {
    for (const name in value) {
      const isKnown = Object.hasOwn(fields, name) && (fields[name]?.format ?? 1) <= format;
      if (!isKnown) return `has an unknown field ${quoted(name)}`;
    }
  }
  for (const name in fields) {
    if (!fields[name]?.(value[name])) return `has a wrong or missing "${name}"`;
  }
  return undefined;
}

/** The oldest format that has all the fields that a value uses. */
export function formatOfFields(value: object, fields: Fields): number {
  const used = Object.entries(value).filter(([, own]) => own !== undefined);
  return Math.max(1, ...used.map(([name]) => fields[name]?.format ?? 1));
}
