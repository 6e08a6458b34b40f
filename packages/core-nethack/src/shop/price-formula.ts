// The game's arithmetic from an item's value to an asking price or an offer.
import type { Edition } from "../editions/editions.ts";
import type { Ratio } from "../editions/rules.ts";
import type { Markup } from "./markup.ts";

/** The values of Charisma that give the same prices. */
export interface CharismaBand {
  /** Its place among the bands, from 0. */
  readonly index: number;
  readonly least: number;
  readonly most: number;
}

export const LEAST_CHARISMA = 3;
export const MOST_CHARISMA = 25;

const BEST_BAND: CharismaBand = { index: 6, least: 19, most: MOST_CHARISMA };
export const CHARISMA_BANDS: readonly CharismaBand[] = [
  { index: 0, least: LEAST_CHARISMA, most: 5 },
  { index: 1, least: 6, most: 7 },
  { index: 2, least: 8, most: 10 },
  { index: 3, least: 11, most: 15 },
  { index: 4, least: 16, most: 17 },
  { index: 5, least: 18, most: 18 },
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

const NONE: Ratio = [1, 1];

/** To the nearest whole number, halves up. */
const nearest = (top: number, bottom: number): number => Math.floor((2 * top + bottom) / (2 * bottom));

/** What bears on both an asking price and an offer. */
interface Factors {
  readonly dupe: boolean;
  readonly markup?: Markup | undefined;
  /** The value of the object's material over that of its type's own. */
  readonly material?: Ratio | undefined;
}

interface AskingFactors extends Factors {
  readonly charisma: number;
  readonly surcharge: boolean;
  readonly angry: boolean;
  readonly artifact?: boolean;
  /** The black market does not count it as magical. */
  readonly mundane?: boolean;
}

/** A discount for Charisma does not come on top of one for race. */
function charismaFactor({ rules }: Edition, band: CharismaBand, markup: Markup | undefined): Ratio {
  const factor = rules.askingByCharisma[band.index] ?? NONE;
  if (!markup) return factor;
  const areTwoDiscounts = factor[0] < factor[1] && markup.racial[0] < markup.racial[1];
  return markup.ignoresCharisma || areTwoDiscounts ? NONE : factor;
}

/** What a shop asks for one item of this value [get_cost]. */
export function buyPrice(edition: Edition, value: number, factors: AskingFactors): number {
  const { markup, material = NONE } = factors;
  const band = bandOf(factors.charisma);
  const [top, bottom] = charismaFactor(edition, band, markup);
  const thirds = Number(factors.surcharge) + Number(factors.dupe);
  let price = value || WORTHLESS;
  if (edition.rules.roundsOnce) {
    const racial = markup?.racial ?? NONE;
    price = nearest(
      price * top * 4 ** thirds * racial[0] * material[0],
      bottom * 3 ** thirds * racial[1] * material[1],
    );
  } else {
    for (let step = 0; step < thirds; step++) price += Math.floor(price / 3);
    // What is added or taken off is rounded down, but halving rounds the result down.
    price =
      band === BEST_BAND ? Math.floor(price / 2) : price + Math.trunc((price * (top - bottom)) / bottom);
  }
  price = Math.max(1, price) * (factors.artifact ? 4 : 1) * (markup?.roleFactor ?? 1);
  if (factors.angry) price += Math.ceil(price / 3);
  return price * (markup?.market?.[factors.mundane ? "mundane" : "magical"] ?? 1);
}

interface OfferFactors extends Factors {
  readonly lowball: boolean;
  readonly charisma?: number | undefined;
}

/** What a shop offers for a stack of this value in all, before any cap; 0 is no offer [set_cost]. */
export function sellPrice({ rules }: Edition, value: number, factors: OfferFactors): number {
  const { dupe, lowball, markup, material = NONE, charisma } = factors;
  const share = dupe ? 3 : 2;
  if (!rules.roundsOnce) {
    const offer = Math.floor(value / share);
    return lowball ? offer - Math.floor(offer / 4) : offer;
  }
  const racial = markup?.racial ?? NONE;
  const isCharmed = charisma !== undefined && !markup?.ignoresCharisma;
  const charm = (isCharmed ? rules.offersByCharisma?.[bandOf(charisma).index] : undefined) ?? NONE;
  const quarters = lowball && value > 1 ? 3 : 4;
  const top = value * quarters * racial[1] * material[0] * charm[0];
  return value && Math.max(1, nearest(top, 4 * share * racial[0] * material[1] * charm[1]));
}

/** What a shopkeeper with no gold offers in place of cash [sellobj]. */
export function creditFor(offer: number): number {
  return offer === 1 ? 1 : Math.floor((offer * 9) / 10);
}
