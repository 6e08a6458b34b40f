import { RULES, type GameVersion } from "../items/game-version.ts";

export interface CharismaBand {
  readonly least: number;
  readonly most: number;
  /** Prices are multiplied by `top / bottom`. */
  readonly top: number;
  readonly bottom: number;
}

export const LEAST_CHARISMA = 3;
export const MOST_CHARISMA = 25;

const BEST_BAND: CharismaBand = { least: 19, most: MOST_CHARISMA, top: 1, bottom: 2 };
export const CHARISMA_BANDS: readonly CharismaBand[] = [
  { least: LEAST_CHARISMA, most: 5, top: 2, bottom: 1 },
  { least: 6, most: 7, top: 3, bottom: 2 },
  { least: 8, most: 10, top: 4, bottom: 3 },
  { least: 11, most: 15, top: 1, bottom: 1 },
  { least: 16, most: 17, top: 3, bottom: 4 },
  { least: 18, most: 18, top: 2, bottom: 3 },
  BEST_BAND,
];

export function bandOf(charisma: number): CharismaBand {
  return CHARISMA_BANDS.find((band) => charisma <= band.most) ?? BEST_BAND;
}

/** "8-10", "18". */
export function bandName({ least, most }: CharismaBand): string {
  return least === most ? `${least}` : `${least}-${most}`;
}

/** What a shop charges for something of no value. */
export const WORTHLESS = 5;

/** To the nearest whole number, halves up. */
const nearest = (top: number, bottom: number): number => Math.floor((2 * top + bottom) / (2 * bottom));

interface Markups {
  readonly charisma: number;
  readonly surcharge: boolean;
  readonly dupe: boolean;
  readonly angry: boolean;
  readonly artifact?: boolean;
}

/** What a shop asks for one item of this value [get_cost]. */
export function buyPrice(version: GameVersion, value: number, markups: Markups): number {
  const band = bandOf(markups.charisma);
  const { top, bottom } = band;
  const thirds = Number(markups.surcharge) + Number(markups.dupe);
  let price = value || WORTHLESS;
  if (RULES[version].roundsOnce) {
    price = nearest(price * top * 4 ** thirds, bottom * 3 ** thirds);
  } else {
    for (let step = 0; step < thirds; step++) price += Math.floor(price / 3);
    // What is added or taken off is rounded down, but halving rounds the result down.
    price =
      band === BEST_BAND ? Math.floor(price / 2) : price + Math.trunc((price * (top - bottom)) / bottom);
  }
  price = Math.max(1, price) * (markups.artifact ? 4 : 1);
  return markups.angry ? price + Math.ceil(price / 3) : price;
}

/** What a shop offers for a stack of this value in all; 0 is no offer [set_cost]. */
export function sellPrice(
  version: GameVersion,
  value: number,
  { dupe, lowball }: { readonly dupe: boolean; readonly lowball: boolean },
): number {
  const share = dupe ? 3 : 2;
  if (RULES[version].roundsOnce) {
    return value && Math.max(1, lowball ? nearest(3 * value, 4 * share) : nearest(value, share));
  }
  const offer = Math.floor(value / share);
  return lowball ? offer - Math.floor(offer / 4) : offer;
}

/** What a shopkeeper with no gold offers in place of cash [sellobj]. */
export function creditFor(offer: number): number {
  return offer === 1 ? 1 : Math.floor((offer * 9) / 10);
}
