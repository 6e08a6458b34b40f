// A chance as text.
import { InputError, shownValue } from "@reckoner/text-io";

/** A sum of chances that is this close to 1 is 1. */
const ROUNDING = 1e-9;
const MOST_DECIMALS = 10;

/** A chance from 0 to 1, in percent. One that is neither nil nor sure does not look so: "<0.01%", ">99.99%". */
export function formatChance(chance: number, decimals: number = 2): string {
  if (!Number.isFinite(chance) || chance < -ROUNDING || chance > 1 + ROUNDING) {
    throw new InputError(`the chance must be a number from 0 to 1, not ${shownValue(chance)}`);
  }
  if (!Number.isInteger(decimals) || decimals < 0 || decimals > MOST_DECIMALS) {
    throw new InputError(
      `decimals must be a whole number from 0 to ${MOST_DECIMALS}, not ${shownValue(decimals)}`,
    );
  }
  const least = 10 ** -decimals;
  const percent = 100 * Math.max(chance, 0);
  if (percent > 0 && percent < least) return `<${least.toFixed(decimals)}%`;
  if (chance < 1 - ROUNDING && percent > 100 - least) return `>${(100 - least).toFixed(decimals)}%`;
  return `${percent.toFixed(decimals)}%`;
}
