// The notebooks that take longest to conclude from: late in a game, and at the limit of 5,000 pieces.
import { emptyNotebook, mergeNotebooks, stateFact } from "../packages/core-nethack/dist/index.js";
import { createDice, notebookOf, resultOf, thoroughGame } from "./nethack-games.mjs";

export const MAGIC = ["scroll", "potion", "ring", "wand", "spellbook", "amulet"];
const LIMIT = 5000;
const FACTS = 12;
const TESTS = { wand: ["engrave"], potion: ["dip-horn", "dip-darts", "dip-poisoned-darts"], ring: ["wear"] };

const withoutVersion = (notebook) => ({
  ...notebook,
  evidence: notebook.evidence.filter(({ kind }) => kind !== "version"),
});

/** Two in three magic items priced, half of those that have tests tested, and a dozen facts stated in one group. */
export function lateGame(seed) {
  const { types, dice, version, screens } = thoroughGame(seed, MAGIC, 2 + (seed % 9));
  const results = Object.entries(TESTS).flatMap(([itemClass, tests]) =>
    types[itemClass].flatMap((type) =>
      tests.flatMap((test) => (dice.chance(0.5) ? resultOf(type, version, dice, test) : [])),
    ),
  );
  const priced = screens.filter(() => dice.chance(2 / 3));
  const group = types[MAGIC[seed % 5]];
  const facts = dice
    .shuffled(group)
    .slice(0, FACTS)
    .map((type) => {
      const others = dice.shuffled(group.filter((other) => other !== type));
      const { name } = others.find(({ cost }) => cost === type.cost) ?? others[0];
      return { class: type.class, appearance: type.appearance, identity: name, holds: false };
    });
  const notebook = facts.reduce(stateFact, notebookOf({ version, screens: priced.slice(0, -1), results }));
  return { notebook, version, lastScreen: priced.at(-1) };
}

function mixedGames(count) {
  const games = Array.from({ length: count }, (_, seed) =>
    withoutVersion(notebookOf(thoroughGame(seed, MAGIC, 6))),
  );
  return games.reduce(mergeNotebooks);
}

/** A full notebook of prices, each from `priceOf(dice)`, on so many levels. */
function pricesOnly(levels, priceOf) {
  const dice = createDice(levels);
  const evidence = Array.from({ length: LIMIT }, (_, i) => {
    const { item, asked, offered } = priceOf(dice);
    const shopkeeper = ["Akalapi", "Annootok", "Kinojevis"][dice.between(0, 2)];
    const message = dice.chance(0.5)
      ? `You see here a ${item} (for sale, ${asked} zorkmids).`
      : `${shopkeeper} offers ${offered} gold pieces for your ${item}.  Sell it?`;
    return {
      id: `p${i}`,
      kind: "price",
      message,
      dungeonLevel: 1 + Math.floor((i * levels) / LIMIT),
      charisma: 12,
    };
  });
  return { ...emptyNotebook(), evidence };
}

const SHARED = [
  ["lamp", 10],
  ["lamp", 50],
  ["bag", 100],
  ["whistle", 10],
  ["horn", 50],
  ["flute", 36],
  ["harp", 50],
];

function sharedLook(dice) {
  const [item, cost] = SHARED[dice.between(0, SHARED.length - 1)];
  return { item, asked: cost, offered: cost / 2 };
}

const ODDMENTS = ["lamp", "gray stone", "oak wand", "ruby potion"];
/** Each of these may have many prices, by its enchantment. */
const GEAR = [
  "plumed helmet",
  "pair of snow boots",
  "tattered cape",
  "plate mail",
  "conical hat",
  "long sword",
];

const nonsense = (items) => (dice) => ({
  item: items[dice.between(0, items.length - 1)],
  asked: dice.between(1, 5000),
  offered: dice.between(1, 5000),
});

/** Every appearance is said not to be each of many identities, all truly. */
function factsOnly() {
  const { types, dice } = thoroughGame(0, MAGIC, 1);
  const facts = Object.values(types).flatMap((group) =>
    group.flatMap((type) =>
      group
        .filter((other) => other !== type && dice.chance(0.5))
        .map(({ name }) => ({
          class: type.class,
          appearance: type.appearance,
          identity: name,
          holds: false,
        })),
    ),
  );
  return facts.reduce(stateFact, emptyNotebook());
}

/** None says its version, so each is solved five times. */
export const HARD_NOTEBOOKS = {
  "two games mixed": () => mixedGames(2),
  "thirty games mixed": () => mixedGames(30),
  "5,000 prices of shared looks": () => pricesOnly(50, sharedLook),
  "the same, on 2,500 levels": () => pricesOnly(2500, sharedLook),
  "5,000 prices that fit nothing": () => pricesOnly(50, nonsense(ODDMENTS)),
  "the same, for armor and weapons": () => pricesOnly(50, nonsense(GEAR)),
  "2,000 facts in six groups": factsOnly,
};
