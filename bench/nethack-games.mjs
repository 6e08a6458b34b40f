// Simulated games of NetHack, as the screens that a shopper would see, with the truth behind them.
import { createHash } from "node:crypto";
import { catalogue } from "../packages/core-nethack/dist/items/catalogue.js";
import { VANILLA, editionOf } from "../packages/core-nethack/dist/editions/editions.js";
import {
  GAME_VERSIONS,
  conclude,
  emptyNotebook,
  noteScreen,
  stateResult,
} from "../packages/core-nethack/dist/index.js";
import { describe } from "../packages/core-nethack/dist/names/lexicon.js";
import { buyPrice, sellPrice } from "../packages/core-nethack/dist/shop/price-formula.js";
import { testsFor } from "../packages/core-nethack/dist/uses/item-tests.js";

/** How often the game makes an item of each class [mkobjprobs]. */
const CLASS_ODDS = { scroll: 16, potion: 16, wand: 4, spellbook: 4, ring: 3, amulet: 1 };
/** The safe test that a player makes of each class. */
const TESTS = { wand: "engrave", ring: "sink", potion: "dip-horn" };
const SHOPKEEPERS = ["Asidonhopo", "Kinojevis", "Akalapi", "Upernavik", "Wonotobo", "Annootok"];

export function createDice(seed) {
  let rolls = 0;
  const random = () => createHash("md5").update(`${seed} ${rolls++}`).digest().readUInt32LE() / 2 ** 32;
  return {
    chance: (odds) => random() < odds,
    between: (least, most) => least + Math.floor(random() * (most - least + 1)),
    shuffled: (values) =>
      values
        .map((value) => ({ value, rank: random() }))
        .sort((a, b) => a.rank - b.rank)
        .map(({ value }) => value),
    pick(values, oddsOf) {
      let left = random() * values.reduce((sum, value) => sum + oddsOf(value), 0);
      return values.find((value) => (left -= oddsOf(value)) < 0);
    },
  };
}

/** Each class's items, with the appearances that this game deals them. */
function deal(version, dice) {
  const types = {};
  for (const itemClass of Object.keys(CLASS_ODDS)) {
    const { items, appearances } = catalogue(editionOf(VANILLA, version)).groups.get(itemClass);
    const looks = dice.shuffled(appearances);
    types[itemClass] = items.map((item, i) => ({ ...item, appearance: looks[i] }));
  }
  return types;
}

function screenOf(type, { version, level, charisma, dupe, shopkeeper, lowballs }, dice) {
  const name = describe(type, type.appearance);
  let message;
  if (dice.chance(2 / 3)) {
    const surcharge = dice.chance(1 / 4);
    const price = buyPrice(editionOf(VANILLA, version), type.cost, {
      charisma,
      surcharge,
      dupe,
      angry: false,
    });
    const money = version === "3.4.3" ? price : `${price} zorkmids`;
    message = `"For you, good sir; only ${money} for this ${name}."`;
  } else {
    const lowball = editionOf(VANILLA, version).rules.lowballPerShopkeeper ? lowballs : dice.chance(1 / 4);
    const offer = sellPrice(editionOf(VANILLA, version), type.cost, { dupe, lowball });
    message = `${shopkeeper} offers ${offer} gold pieces for your ${name}.  Sell it?`;
  }
  const status = `Hero the Digger  St:12 Dx:12 Co:12 In:12 Wi:12 Ch:${charisma} Neutral\nDlvl:${level} $:0 HP:9(9)`;
  return `${message}\n\n${status}`;
}

/** What a type's safe test shows, if it has one. Where an empty wand writes like any other, one in ten is empty. */
export function resultOf(type, version, dice, test = TESTS[type.class]) {
  const look = { class: type.class, appearance: type.appearance };
  const { outcomes = [] } = testsFor(editionOf(VANILLA, version), look).find(({ id }) => id === test) ?? {};
  const fitting = outcomes
    .filter(({ isUsual, identities }) => isUsual && identities.includes(type.name))
    .sort((a, b) => a.identities.length - b.identities.length);
  const outcome = fitting.at(dice.chance(0.1) ? -1 : 0);
  return outcome ? [{ kind: "result", ...look, test, outcome: outcome.id }] : [];
}

/** `stockOf(types, shop, dice)` says which types are priced in each shop. Dupe, which no screen shows, may change. */
function play(seed, version, shops, stockOf) {
  const dice = createDice(seed);
  const types = deal(version, dice);
  const screens = [];
  let [charisma, dupe] = [dice.between(6, 18), dice.chance(0.15)];
  for (let shop = 0; shop < shops; shop++) {
    if (dice.chance(0.1)) charisma++;
    if (dice.chance(0.1)) dupe = dice.chance(0.15);
    const shopkeeper = SHOPKEEPERS[shop % SHOPKEEPERS.length];
    const visit = { version, level: shop + 2, charisma, dupe, shopkeeper, lowballs: dice.chance(1 / 4) };
    for (const type of stockOf(types, shop, dice)) screens.push(screenOf(type, visit, dice));
  }
  return { version, types, screens, dice, results: [] };
}

function anyType(types, dice) {
  const itemClass = dice.pick(Object.keys(CLASS_ODDS), (name) => CLASS_ODDS[name]);
  return dice.pick(types[itemClass], (type) => type.odds);
}

/** A game of one to six shops, stocked by the game's own odds. Some wares, and some items found, are tested. */
function ordinaryGame(seed) {
  const version = GAME_VERSIONS[seed % GAME_VERSIONS.length];
  const met = [];
  const game = play(seed, version, 1 + (seed % 6), (types, _, dice) => {
    const stock = Array.from({ length: dice.between(4, 20) }, () => anyType(types, dice));
    met.push(...stock);
    return stock;
  });
  const { types, dice } = game;
  const found = Array.from({ length: dice.between(4, 20) }, () => anyType(types, dice));
  const tested = [...new Set([...met, ...found])].filter(() => dice.chance(0.6));
  return { ...game, results: tested.flatMap((type) => resultOf(type, version, dice)) };
}

/** A game of 5.0 in which every type of these classes is priced once. */
export function thoroughGame(seed, classes, shops) {
  let all;
  return play(seed, "5.0", shops, (types, shop, dice) => {
    all ??= dice.shuffled(classes.flatMap((itemClass) => types[itemClass]));
    return all.filter((_, i) => i % shops === shop);
  });
}

export function notebookOf({ version, screens, results }) {
  const priced = screens.reduce(
    (notebook, screen) => noteScreen(notebook, screen, { version }),
    emptyNotebook(),
  );
  return results.reduce(stateResult, priced);
}

const BAND_TOPS = [0.01, 0.05, 0.15, 0.25, 0.35, 0.45, 0.55, 0.65, 0.75, 0.85, 0.95, 1];

/** Sorts every candidate of many games by its stated probability, and counts how many were true. */
export function calibrate(games) {
  const bands = BAND_TOPS.map((to, i) => ({
    from: BAND_TOPS[i - 1] ?? 0,
    to,
    count: 0,
    stated: 0,
    right: 0,
  }));
  let [lost, conflicts] = [0, 0];
  for (let seed = 0; seed < games; seed++) {
    const game = ordinaryGame(seed);
    const conclusions = conclude(notebookOf(game));
    conflicts += conclusions.conflicts.length;
    for (const { class: itemClass, appearance, candidates } of conclusions.appearances) {
      const truth = game.types[itemClass].find((type) => type.appearance === appearance).name;
      if (!candidates.some(({ identity }) => identity === truth)) lost++;
      for (const { identity, probability } of candidates) {
        const band = bands.find(({ to }) => probability <= to);
        band.count++;
        band.stated += probability;
        band.right += Number(identity === truth);
      }
    }
  }
  const shares = bands.map((band) => ({
    ...band,
    stated: band.stated / band.count,
    right: band.right / band.count,
  }));
  return { bands: shares, lost, conflicts };
}
