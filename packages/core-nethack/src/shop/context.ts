// What the player says beside a screen, and the check on it.
import { InputError, quoted } from "@reckoner/text-io";
import { GAME_VERSIONS, type GameVersion } from "../editions/editions.ts";
import { LEAST_CHARISMA, MOST_CHARISMA } from "./price-formula.ts";

/** What the player knows beside the screen. */
export interface Context {
  readonly version?: GameVersion | undefined;
  readonly charisma?: number | undefined;
  /** The hero wears a dunce cap or a visible shirt, or is a Tourist below experience level 15. */
  readonly dupe?: boolean | undefined;
  /** The shopkeeper adds the markup for anger. */
  readonly angry?: boolean | undefined;
}

export function shown(value: unknown): string {
  return typeof value === "string" ? quoted(value) : typeof value === "number" ? String(value) : typeof value;
}

export function checkWholeNumber(what: string, value: unknown, least: number, most: number): void {
  if (typeof value === "number" && Number.isInteger(value) && value >= least && value <= most) return;
  throw new InputError(`${what} is ${shown(value)}; give a whole number from ${least} to ${most}`);
}

export function checkContext(context: Context): void {
  if (Object(context) !== context) throw new InputError("the context must be an object, or be left out");
  const { version, charisma } = context;
  if (version !== undefined && !GAME_VERSIONS.includes(version)) {
    const versions = GAME_VERSIONS.map(quoted).join(", ");
    throw new InputError(`the game version is ${shown(version)}; give one of ${versions}`);
  }
  if (charisma !== undefined) checkWholeNumber("Charisma", charisma, LEAST_CHARISMA, MOST_CHARISMA);
  for (const fact of ["dupe", "angry"] as const) {
    const value: unknown = context[fact];
    if (value !== undefined && typeof value !== "boolean") {
      throw new InputError(`${fact} is ${shown(value)}; give true or false, or leave it out`);
    }
  }
}
