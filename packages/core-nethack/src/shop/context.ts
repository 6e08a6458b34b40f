// What the player says beside a screen, and the check on it.
import { InputError, checkOptions, listed, quoted, shownValue } from "@reckoner/text-io";
import {
  VANILLA,
  VARIANTS,
  VARIANT_FAMILIES,
  editionOf,
  familyOf,
  type GameVersion,
  type Variant,
} from "../editions/editions.ts";
import { LEAST_CHARISMA, MOST_CHARISMA } from "./price-formula.ts";
import { checkFacts, type VariantFacts } from "./variant-facts.ts";

/** What the player knows beside the screen. */
export interface Context extends VariantFacts {
  /** What the game prints, such as "3.6.7", will do too; `parseGameVersion` gives that this type. */
  readonly version?: GameVersion | undefined;
  /** With a variant, the version is ignored. */
  readonly variant?: Variant | undefined;
  readonly charisma?: number | undefined;
  /** The hero wears a dunce cap or a visible shirt, or is a Tourist below experience level 15. */
  readonly dupe?: boolean | undefined;
  /** The shopkeeper adds the markup for anger. */
  readonly angry?: boolean | undefined;
}

const FIELDS: Readonly<Record<keyof Context, "any">> = {
  version: "any",
  variant: "any",
  charisma: "any",
  dupe: "any",
  angry: "any",
  race: "any",
  role: "any",
  intelligence: "any",
  shopkeeperRace: "any",
  blackMarket: "any",
};

/** The number in what the game prints: "3.6.7", "3.7.0-132", "Unix NetHack Version 5.0.0 - last build ...". */
const PRINTED = /^(?:[\w/ -]{0,40}?(?:NetHack|Version) +|v)?(\d\.\d)(\.\d{1,2})?(?:$|[- ]|\.(?!\d))/i;

/** The version whose rules a release follows: "3.6" for "3.6.7", and "5.0" for "NetHack Version 5.0.0". */
export function parseGameVersion(text: string): GameVersion {
  const [, line, patch] = (typeof text === "string" && PRINTED.exec(text.trim())) || [];
  const { editions, versions } = VANILLA;
  const found =
    editions.find(({ version }) => version === `${line}${patch ?? ""}`) ??
    editions.find(({ clues }) => clues.release?.test(`${line}${patch ?? "."}`));
  if (found) return found.version;
  const choices = versions.map(quoted).join(", ");
  throw new InputError(
    `the game version is ${shownValue(text)}; give one of ${choices}, or the number that the game prints`,
  );
}

/** A variant's name in any case, with or without its punctuation: "Slash'EM". */
export function parseVariant(text: unknown): Variant {
  const name = typeof text === "string" ? text.toLowerCase().replace(/[\s'’_-]/g, "") : undefined;
  const found = VARIANTS.find((variant) => variant === name);
  if (found) return found;
  const choices = listed(
    VARIANT_FAMILIES.map(({ variant = "" }) => quoted(variant)),
    "or",
  );
  throw new InputError(
    `the variant is ${shownValue(text)}; give ${choices}, or leave it out for NetHack itself`,
  );
}

export function checkWholeNumber(what: string, value: unknown, least: number, most: number): void {
  if (typeof value === "number" && Number.isInteger(value) && value >= least && value <= most) return;
  throw new InputError(`${what} is ${shownValue(value)}; give a whole number from ${least} to ${most}`);
}

/** Refuses a wrong context, and gives a right one back with its version, variant and facts as the tables spell them. */
export function checkContext(context: Context): Context {
  if (Object(context) !== context) throw new InputError("the context must be an object, or be left out");
  checkOptions("the context", context, FIELDS);
  const { version, variant, charisma } = context;
  if (charisma !== undefined) checkWholeNumber("Charisma", charisma, LEAST_CHARISMA, MOST_CHARISMA);
  for (const fact of ["dupe", "angry"] as const) {
    const value: unknown = context[fact];
    if (value !== undefined && typeof value !== "boolean") {
      throw new InputError(`${fact} is ${shownValue(value)}; give true or false, or leave it out`);
    }
  }
  if (variant !== undefined) {
    const name = parseVariant(variant);
    const facts = checkFacts(editionOf(familyOf(name)), context);
    return { variant: name, charisma, dupe: context.dupe, angry: context.angry, ...facts };
  }
  if (version === undefined || VANILLA.versions.includes(version)) return context;
  return { ...context, version: parseGameVersion(version) };
}
