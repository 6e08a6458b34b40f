// Reads a screen as the game that it is from, along with the facts that a variant's prices turn on.
import { VANILLA, type Edition } from "../editions/editions.ts";
import { roleWithVariantRank } from "../editions/roles.ts";
import { chosenFamily, type VariantClue } from "../editions/variant-clue.ts";
import { FREE_TEXT } from "../names/item-name.ts";
import { factsFor, type VariantFacts } from "../shop/variant-facts.ts";
import type { Screen } from "./byte-grid.ts";
import { readScreen, type ReadOptions, type ScreenReading } from "./screen.ts";
import type { Status } from "./status.ts";
import { lowerStatusRows, variantCluesIn } from "./variant-signs.ts";

export interface VariantReading extends ScreenReading {
  readonly clues: readonly VariantClue[];
}

/** Reads it as the family that is known already, or else as the one that its own clues choose. */
export function readAnyVariant(screen: Screen, options: ReadOptions): VariantReading {
  const { family = VANILLA } = options;
  const reading = readScreen(screen, family.variant ? { ...options, version: undefined } : options);
  const clues = variantCluesIn(reading);
  const chosen = family.variant || clues.length === 0 ? family : chosenFamily(clues);
  if (chosen === family) return Object.assign(reading, { clues });
  const again = readScreen(screen, { ...options, family: chosen, version: undefined });
  return Object.assign(again, { clues: [...clues.filter(({ isSure }) => isSure), ...variantCluesIn(again)] });
}

const RACE = "(dark elven|[a-z]+)";
const ALIGNED = "(?:lawful|neutral|chaotic|unaligned)";
/** The greetings of a new and of a restored game, and the first line of Ctrl-X. */
const HERO_RACES = [
  new RegExp(
    String.raw`^You are (?:actually )?an? (?:[\w -]+, a level \d+|${ALIGNED}) (?:(?:fe)?male )?${RACE} [A-Z]`,
  ),
  new RegExp(String.raw`^[A-Z].*, the (?:${ALIGNED} )?(?:(?:fe)?male )?${RACE} [A-Z][\w ]+, welcome back to`),
];
const SHOPKEEPER = new RegExp(
  String.raw`(?:^|\((?:[a-z]+ )*)([A-Z][\w' -]*?) the (?:invisible )?${RACE} shopkeeper\b`,
);

/** A pattern for the words that make a recording look at the screen for a clue or a race. */
export const VARIANT_CUES = String.raw`You are an? ${ALIGNED}|, a level \d| shopkeeper| Version \d`;

/** The game's own sentences and rows. */
function textsIn({ panes }: ScreenReading): string[] {
  return panes
    .flatMap(({ entries }) => entries.map(({ text }) => text.trim()))
    .filter((text) => !FREE_TEXT.test(text));
}

/** The facts that the screen shows, of those that the edition asks about. */
export function shownFacts(reading: ScreenReading, status: Status, edition: Edition): VariantFacts {
  if (edition.variant === undefined) return {};
  const { clues } = edition;
  const place = lowerStatusRows({ ...reading, status }).find((row) => clues.status?.test(row));
  const races = textsIn(reading).flatMap((text) =>
    HERO_RACES.flatMap((pattern) => pattern.exec(text)?.[1] ?? []),
  );
  return factsFor(edition, {
    race: races.at(-1),
    role: status.isPolymorphed ? undefined : (status.role ?? roleWithVariantRank(status.rank ?? "")),
    intelligence: status.intelligence,
    blackMarket: place === undefined ? undefined : clues.blackMarket?.test(place),
  });
}

/** The race of each shopkeeper whom the screen names with one, as farlook does. */
export function shopkeepersShown(reading: ScreenReading, edition: Edition): Map<string, string> {
  const races = new Map<string, string>();
  if (!edition.rules.racialPrices) return races;
  for (const text of textsIn(reading)) {
    const [, name, word] = (text.includes(" shopkeeper") && SHOPKEEPER.exec(text)) || [];
    const { shopkeeperRace } = factsFor(edition, { shopkeeperRace: word });
    if (name !== undefined && shopkeeperRace !== undefined) races.set(name, shopkeeperRace);
  }
  return races;
}
