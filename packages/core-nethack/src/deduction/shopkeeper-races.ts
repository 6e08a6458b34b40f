// What the prices say of each shopkeeper's race, and which one question would narrow the items most.
import { shopkeeperTitle } from "../notebook/evidence-text.ts";
import { groupBy, sum } from "../support/collection.ts";
import type { Price } from "./hidden-variables.ts";
import type { Solution } from "./solve-versions.ts";
import type { Subject } from "./subject.ts";
import type { Seller } from "./variant-setting.ts";

/** A shopkeeper in a game where his race bears on prices. */
export interface Shopkeeper {
  /** "Akalapi on Dlvl 3". `stateSentence` takes it, followed by "is a gnome". */
  readonly title: string;
  /** Null where no screen named him. */
  readonly name: string | null;
  readonly dungeonLevel: number | null;
  /** Most likely first. Races that give the hero the same prices cannot be told apart. */
  readonly races: readonly { readonly race: string; readonly probability: number }[];
}

/** A question that would remove less doubt than this, in bits, is not worth asking. */
const LEAST_GAIN = 0.1;
const LEAST_LISTED = 1e-9;

function chancesOf(seller: Seller, { hidden, chanceOf }: Solution): number[] {
  const variable = hidden.attitudeOf(seller);
  return seller.attitudes.map(({ chance }, i) => (variable ? chanceOf(variable, i) : chance));
}

const titleOf = ({ name, dungeonLevel }: Seller): string =>
  shopkeeperTitle({ shopkeeper: name, dungeonLevel });

const sellersIn = ({ racialPrices }: Solution): Seller[] => [
  ...new Set(racialPrices.flatMap(({ price }) => price.setting?.seller ?? [])),
];

export function shopkeepersIn(solution: Solution): Shopkeeper[] {
  return sellersIn(solution).map((seller) => {
    const chances = chancesOf(seller, solution);
    const shares = seller.attitudes.flatMap(({ races }, i) =>
      races.map(([race, share]) => ({ race, share: share * (chances[i] ?? 0) })),
    );
    const races = Array.from(
      groupBy(shares, ({ race }) => race),
      ([race, own]) => ({
        race,
        probability: sum(own.map(({ share }) => share)),
      }),
    );
    return {
      title: titleOf(seller),
      name: seller.name ?? null,
      dungeonLevel: seller.dungeonLevel ?? null,
      races: races
        .filter(({ probability }) => probability > LEAST_LISTED)
        .sort((a, b) => b.probability - a.probability),
    };
  });
}

/** In bits, the doubt between base prices that these weights leave. */
function doubtIn(weights: readonly number[], { items }: Subject): number {
  const total = sum(weights);
  const byCost = groupBy(weights.keys(), (i) => items[i]?.cost);
  const shares = Array.from(byCost.values(), (own) => sum(own.map((i) => weights[i] ?? 0)) / total);
  return -sum(shares.map((share) => (share > 0 ? share * Math.log2(share) : 0)));
}

/** How much doubt of one item's base price is expected to go once the seller's attitude is known. */
function gainFor(
  subject: Subject,
  { likelihood }: Price,
  chances: readonly number[],
  solution: Solution,
): number {
  const now = solution.chancesOf(subject)?.map((chance) => chance ?? 0) ?? [];
  const perAttitude = likelihood.rolls.length / chances.length;
  const fits = chances.map((_, attitude) => {
    const own = likelihood.rolls.slice(attitude * perAttitude, (attitude + 1) * perAttitude).flat();
    return now.map((_, i) => sum(own.map((weights) => weights[i] ?? 0)));
  });
  // Each identity's chance is shared out among the attitudes under which it gives this price.
  const totals = now.map((_, i) =>
    sum(fits.map((fit, attitude) => (fit[i] ?? 0) * (chances[attitude] ?? 0))),
  );
  const left = fits.map((fit, attitude) => {
    const joint = now.map(
      (chance, i) => (chance * (fit[i] ?? 0) * (chances[attitude] ?? 0)) / (totals[i] || 1),
    );
    return sum(joint) * doubtIn(joint, subject);
  });
  return doubtIn(now, subject) - sum(left);
}

/** Null if no answer would help. The hero's race comes first, since it costs nothing and bears on every shop. */
export function bestQuestion(solution: Solution, heroRace: string | undefined): string | null {
  const gains = sellersIn(solution).map((seller) => {
    const chances = chancesOf(seller, solution);
    const own = new Map(
      solution.racialPrices
        .filter(({ price }) => price.setting?.seller === seller)
        .map(({ subject, price }) => [subject, price]),
    );
    return {
      seller,
      gain: sum(Array.from(own, ([subject, price]) => gainFor(subject, price, chances, solution))),
    };
  });
  const helpful = gains.filter(({ gain }) => gain >= LEAST_GAIN).sort((a, b) => b.gain - a.gain);
  const { seller } = helpful.find((each) => each.seller.race === undefined) ?? {};
  if (helpful.length > 0 && heroRace === undefined) return "what is the hero's race? Ctrl-X shows it";
  return seller ? `what race is ${titleOf(seller)}? Farlook (;) shows it` : null;
}
