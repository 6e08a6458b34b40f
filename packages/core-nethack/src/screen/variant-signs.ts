// Finds what on a screen shows that the game is not vanilla NetHack. The player's own text is never a clue.
import { quoted } from "@reckoner/text-io";
import type { Clues } from "../editions/edition.ts";
import { VANILLA, VARIANT_FAMILIES, type Edition, type Family } from "../editions/editions.ts";
import { OTHER_VARIANTS } from "../editions/other-variants.ts";
import { roleWithVariantRank } from "../editions/roles.ts";
import { OPENING_SCREEN, type VariantClue } from "../editions/variant-clue.ts";
import { hasFreeText, parseItemName } from "../names/item-name.ts";
import { labelsIn } from "../names/lexicon.ts";
import { hasStrangeLabel } from "../names/shown-look.ts";
import type { Quote } from "../shop/quote.ts";
import { MAP_ROWS } from "./pane.ts";
import type { ScreenReading } from "./screen.ts";

/** Every variant that is known by name, with the clues that only it has. */
const GAMES: readonly (Pick<Clues, "banner" | "greeting" | "status"> & { readonly title: string })[] = [
  ...VARIANT_FAMILIES.map(({ title, editions }) => ({ title, ...editions[0].clues })),
  ...OTHER_VARIANTS,
];

const GAME_NAME = String.raw`([\w']{0,20}(?:[Hh]ack|EM)[\w']{0,20})`;
const NAMES_A_GAME = /[Hh]ack|EM\b/;
/** A hero's name comes first, so only the last of these words are the game's. */
const GREETING = new RegExp(String.raw`^ *[A-Z][a-z]+ .*, welcome (?:back )?to ${GAME_NAME}!`);
const VERSION_LINE = new RegExp(
  String.raw`^ *(?:\w+ )?${GAME_NAME} (?:\w+ )?Version \d\S*(?: *(?:--More--)?$|.* last (?:build|revision) .*\d)`,
);
const MESSAGE_OF_ANOTHER = /"|\b(?:called|named) /;
const WEIGHT_ON_STATUS = / Wt:\d+\/\d/;
const RACIAL_INSULT = /^"?For you, (vermin|peasant|scalawag|wretch|miscreant|maggot|lowlife);/;
const BLACK_MARKETEER = "One-eyed Sam";

const sure = (title: string, sign: string): VariantClue => ({ sign, titles: [title], isSure: true });
const weak = (sign: string, families: readonly Family[] = []): VariantClue => ({
  sign,
  titles: families.map(({ title }) => title),
  isSure: false,
});
const variantsWhere = (holds: (edition: Edition) => unknown): Family[] =>
  VARIANT_FAMILIES.filter(({ editions }) => holds(editions[0]));

/** The rows below the attributes. A menu may leave only the start of the last rows. */
export function lowerStatusRows({ status, gameRows }: ScreenReading): string[] {
  const mayBeCovered = status.charisma === undefined && gameRows.length > MAP_ROWS;
  const rows = mayBeCovered ? gameRows.filter((row) => row !== "").slice(-2) : (status.rows?.slice(1) ?? []);
  return rows.map((row) => row.replace(/^[ │|]+/, ""));
}

/** A banner, a version line or a greeting. */
function namedIn(reading: ScreenReading): VariantClue[] {
  const isOpening = reading.status.charisma === undefined && reading.quotes.length === 0;
  const clues: VariantClue[] = [];
  reading.gameRows.forEach((row, i) => {
    if (!NAMES_A_GAME.test(row) || MESSAGE_OF_ANOTHER.test(`${reading.gameRows[i - 1] ?? ""} ${row}`)) return;
    const opened = isOpening && GAMES.find(({ banner }) => banner?.test(row.trimStart()));
    if (opened) clues.push(sure(opened.title, OPENING_SCREEN));
    const [greeted, numbered] = [GREETING.exec(row)?.[1], VERSION_LINE.exec(row)?.[1]];
    const name = greeted ?? numbered;
    if (name === undefined || name === VANILLA.title) return;
    const game = GAMES.find(
      ({ title, greeting }) => name === greeting || name.toLowerCase() === title.toLowerCase(),
    );
    clues.push(sure(game?.title ?? name, greeted ? "its greeting" : "its version line"));
  });
  return clues;
}

function onStatus(reading: ScreenReading): VariantClue[] {
  const clues: VariantClue[] = [];
  for (const row of lowerStatusRows(reading)) {
    const game = GAMES.find(({ status }) => status?.test(row));
    if (game) clues.push(sure(game.title, "its status line"));
    else if (WEIGHT_ON_STATUS.test(row)) clues.push(weak("the weight on the status line"));
  }
  const { rank, role, isPolymorphed } = reading.status;
  if (rank !== undefined && role === undefined && !isPolymorphed && roleWithVariantRank(rank)) {
    clues.push(weak(`the rank ${quoted(rank)}`));
  }
  return clues;
}

/** A prompt that is cut in mid-word may have left a space in a label, or taken one out. */
const hasLabel = (labels: readonly string[] = [], shown: string): boolean =>
  labels.some((label) => label.replaceAll(" ", "") === shown.replaceAll(" ", ""));

function inLabel(label: string): VariantClue[] {
  // A screen caught while it is redrawn can run two messages together. No real label has a small letter.
  if (/[a-z]/.test(label)) return [];
  const sign = `the scroll label ${quoted(label)}`;
  const families = VARIANT_FAMILIES.filter((family) => hasLabel(labelsIn(family), label));
  const [game, another] = [...families, ...OTHER_VARIANTS.filter(({ labels }) => hasLabel(labels, label))];
  return [game && !another ? sure(game.title, sign) : weak(sign, families)];
}

function inQuote({ item, text, weight, shopkeeper, message }: Quote, family: Family): VariantClue[] {
  if (item === null) {
    const families = VARIANT_FAMILIES.filter((other) => other !== family && parseItemName(text, other));
    return families.length > 0 ? [weak(`the item ${quoted(text)}`, families)] : [];
  }
  if (shopkeeper?.startsWith(BLACK_MARKETEER)) {
    return [
      weak(
        BLACK_MARKETEER,
        variantsWhere(({ rules }) => rules.blackMarket),
      ),
    ];
  }
  const insult = RACIAL_INSULT.exec(message)?.[1];
  if (insult) {
    return [
      weak(
        `the word ${quoted(insult)}`,
        variantsWhere(({ wordings }) => wordings.has("insults-by-race")),
      ),
    ];
  }
  return weight === undefined || hasFreeText(item) ? [] : [weak("the weight after an item's name")];
}

/** The clues on a screen that was read as of this family, the surest kinds first. */
export function variantCluesIn(reading: ScreenReading): VariantClue[] {
  const { family } = reading;
  const clues = [...namedIn(reading), ...onStatus(reading)];
  for (const event of reading.events) {
    if (event.kind === "item" && hasStrangeLabel(event.item, family))
      clues.push(...inLabel(event.item.appearance ?? ""));
  }
  for (const quote of reading.quotes) clues.push(...inQuote(quote, family));
  return clues;
}
