// The game's arithmetic, forward and step by step, as the plain twin of src/prices.ts.
import type { GameVersion } from "../../src/index.ts";

export interface Haggle {
  version: GameVersion;
  charisma: number;
  dupe: boolean;
  angry: boolean;
  /** The surcharge when buying, or the lowball when selling. */
  unlucky: boolean;
}

const { floor } = Math;

function rounded(top: number, bottom: number) {
  return floor((floor((10 * top) / bottom) + 5) / 10);
}

function askedInSteps(value: number, { charisma, dupe, unlucky }: Haggle) {
  let price = value;
  if (unlucky) price += floor(price / 3);
  if (dupe) price += floor(price / 3);
  if (charisma > 18) return floor(price / 2);
  if (charisma === 18) return price - floor(price / 3);
  if (charisma > 15) return price - floor(price / 4);
  if (charisma < 6) return 2 * price;
  if (charisma < 8) return price + floor(price / 2);
  return charisma < 11 ? price + floor(price / 3) : price;
}

function askedAtOnce(value: number, { charisma, dupe, unlucky }: Haggle) {
  let [top, bottom] = [value, 1];
  const times = (over: number, under: number) => ([top, bottom] = [top * over, bottom * under]);
  if (unlucky) times(4, 3);
  if (dupe) times(4, 3);
  if (charisma > 18) times(1, 2);
  else if (charisma === 18) times(2, 3);
  else if (charisma > 15) times(3, 4);
  else if (charisma < 6) times(2, 1);
  else if (charisma < 8) times(3, 2);
  else if (charisma < 11) times(4, 3);
  return rounded(top, bottom);
}

export function asked(value: number, haggle: Haggle) {
  const price = Math.max(1, (haggle.version === "3.4.3" ? askedInSteps : askedAtOnce)(value || 5, haggle));
  return haggle.angry ? price + floor((price + 2) / 3) : price;
}

export function offered(value: number, { version, dupe, unlucky }: Haggle) {
  if (version === "3.4.3") {
    const offer = floor(value / (dupe ? 3 : 2));
    return unlucky ? offer - floor(offer / 4) : offer;
  }
  if (value === 0) return 0;
  return Math.max(1, rounded(value * (unlucky ? 3 : 1), (dupe ? 3 : 2) * (unlucky ? 4 : 1)));
}
