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
import { VARIANT_FACTS, checkFacts, type VariantFacts } from "./variant-facts.ts";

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

const FIELDS = { version: "any", variant: "any", charisma: "any", dupe: "any", angry: "any" } as const;
/** Without a variant these mean nothing, so a caller's own field that is spelled much like one is no error. */
const VARIANT_FIELDS = Object.fromEntries(VARIANT_FACTS.map((fact) => [fact, "any" as const]));
/** What a caller may write for no variant. */
const NO_VARIANT: readonly unknown[] = [undefined, null, "nethack", "vanilla"];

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
    `the game version is ${shownValue(text)}; give one of ${choices}, or the number that the game prints, as text`,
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
  if (!NO_VARIANT.includes(variant)) {
    checkOptions("the context", context, VARIANT_FIELDS);
    const name = parseVariant(variant);
    const facts = checkFacts(editionOf(familyOf(name)), context);
    return { variant: name, charisma, dupe: context.dupe, angry: context.angry, ...facts };
  }
  const isSpelledRight = version === undefined || VANILLA.versions.includes(version);
  if (isSpelledRight && variant === undefined) return context;
  return { ...context, variant: undefined, version: isSpelledRight ? version : parseGameVersion(version) };
}
