// Finds what on a screen shows that the game is not vanilla NetHack. The player's own text is never a clue.
import { quoted } from "@reckoner/text-io";
import type { Clues } from "../editions/edition.ts";
import { VANILLA, VARIANT_FAMILIES, type Edition, type Family } from "../editions/editions.ts";
import { OTHER_VARIANTS } from "../editions/other-variants.ts";
import { roleWithVariantRank } from "../editions/roles.ts";
import { OPENING_SCREEN, SCROLL_LABEL, type VariantClue } from "../editions/variant-clue.ts";
import type { WindowRow } from "../messages/events.ts";
import { FREE_TEXT, hasFreeText, parseItemName } from "../names/item-name.ts";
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
/** Any other message that holds a pet's name starts with one of these words, or with the name. */
const HELLO = String.raw`^ *(?!(?:You|Your|The|It) )[A-Z][a-z]+ `;
/** What may follow a greeting on its row. A hero's name that copies one is followed by more of the real one. */
const AFTER_GREETING = String.raw`(?: {2}| You are an? | *$| *--More--| *>>| *[│|])`;
const GREETING = new RegExp(`${HELLO}[^!]*, welcome (?:back )?to ${GAME_NAME}!${AFTER_GREETING}`);
const VERSION_LINE = new RegExp(
  String.raw`^ *(?!(?:You|Your|The|Hello) )(?:\w+ )?${GAME_NAME} (?:\w+ )?Version \d\S*(?:(?<![.!]) *(?:--More--)?$|.* last (?:build|revision) .*\d)`,
);
const MESSAGE_OF_ANOTHER = /"|\b(?:called|named) /;
/** A hero's name goes on to a rank or an alignment, and a pet's to the end of a sentence. */
const AFTER_A_NAME = / the [A-Z]|, (?:lawful|neutral|chaotic) |[a-z][.!?](?: {2}| *--More--| *>>| *$)/;
const TITLE_ROW = /^[ │|]*\S.* the [A-Z]/;
const WEIGHT_ON_STATUS = / Wt:\d+\/\d/;
const WEIGHT_AFTER_NAME = / (?:\{\d+\}|\(\d+ aum\))$/;
/** A row of the pack that may have a look which only a variant has. */
const SHUFFLED_ROW = /^(?:an?|\d+) [a-z -]+ (?:potion|ring|wand|spellbook|amulet)s?$/;
const DISCOVERED_LABEL = /^(?:\* )?scrolls? of [a-z ]+ \(([A-Z][A-Z\d' ]+)\)$/;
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

const WEIGHT_CLUE = weak("the weight after an item's name");

/** The rows below the attributes. A menu may leave only the start of the hero's title, and of the row below. */
export function lowerStatusRows({ status, gameRows }: ScreenReading): string[] {
  const mayBeCovered = status.charisma === undefined && gameRows.length > MAP_ROWS;
  const [title = "", ...below] = mayBeCovered ? gameRows.filter((row) => row !== "").slice(-2) : [];
  const isCovered = TITLE_ROW.test(title) && !AFTER_A_NAME.test(below.join());
  const rows = isCovered ? below : (status.rows?.slice(1) ?? []);
  return rows.filter((row) => !FREE_TEXT.test(row)).map((row) => row.replace(/^[ │|]+/, ""));
}

function inBanner(row: string): VariantClue[] {
  const game = GAMES.find(({ banner }) => banner?.test(row.trimStart()));
  return game && !AFTER_A_NAME.test(row) ? [sure(game.title, OPENING_SCREEN)] : [];
}

function inGreetingOrVersion(row: string): VariantClue[] {
  const greeted = GREETING.exec(row)?.[1];
  const name = greeted ?? VERSION_LINE.exec(row)?.[1];
  if (name === undefined || name === VANILLA.title) return [];
  const game = GAMES.find(
    ({ title, greeting }) => name === greeting || name.toLowerCase() === title.toLowerCase(),
  );
  return [sure(game?.title ?? name, greeted ? "its greeting" : "its version line")];
}

/** The rows that name the game. */
function inNames({ status, quotes, gameRows, wordRows }: ScreenReading): VariantClue[] {
  const mayBeOpening = status.charisma === undefined && quotes.length === 0;
  const clues: VariantClue[] = [];
  for (const i of wordRows) {
    const row = gameRows[i] ?? "";
    if (!NAMES_A_GAME.test(row) || MESSAGE_OF_ANOTHER.test(`${gameRows[i - 1] ?? ""} ${row}`)) continue;
    clues.push(...(mayBeOpening ? inBanner(row) : []), ...inGreetingOrVersion(row));
  }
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

/** Whether it is one of the family's own labels, cut short by a window or followed by a question's end. */
function isMisread(label: string, family: Family): boolean {
  // A screen caught while it is redrawn can run two messages together. No real label has a small letter.
  if (/[a-z]|\.$/.test(label)) return true;
  const start = label.replace(/ *[?:![].*/, "");
  return labelsIn(family).some((own) => own.startsWith(start));
}

function inLabel(label: string, family: Family): VariantClue[] {
  if (isMisread(label, family)) return [];
  const sign = `${SCROLL_LABEL} ${quoted(label)}`;
  const families = VARIANT_FAMILIES.filter((other) => hasLabel(labelsIn(other), label));
  const [game, another] = [...families, ...OTHER_VARIANTS.filter(({ labels }) => hasLabel(labels, label))];
  return [game && !another ? sure(game.title, sign) : weak(sign, families)];
}

/** A name that is no item's in this family. */
function inUnknownItem(text: string, family: Family): VariantClue[] {
  const families = VARIANT_FAMILIES.filter((other) => other !== family && parseItemName(text, other));
  return families.length > 0 ? [weak(`the item ${quoted(text)}`, families)] : [];
}

function inQuote({ item, text, weight, shopkeeper, message }: Quote, family: Family): VariantClue[] {
  if (item === null) return inUnknownItem(text, family);
  if (shopkeeper === BLACK_MARKETEER) {
    const withMarket = variantsWhere(({ rules }) => rules.blackMarket);
    return [weak(BLACK_MARKETEER, withMarket)];
  }
  const insult = RACIAL_INSULT.exec(message)?.[1];
  if (insult) {
    const insulting = variantsWhere(({ wordings }) => wordings.has("insults-by-race"));
    return [weak(`the word ${quoted(insult)}`, insulting)];
  }
  return weight === undefined || hasFreeText(item) ? [] : [WEIGHT_CLUE];
}

/** A row of the pack or of the discoveries, which need have no price. */
function inListRow({ letter, text }: WindowRow, family: Family): VariantClue[] {
  if (FREE_TEXT.test(text)) return [];
  const label = DISCOVERED_LABEL.exec(text)?.[1];
  if (label !== undefined) return inLabel(label, family);
  if (letter === undefined) return [];
  const name = text.replace(WEIGHT_AFTER_NAME, "");
  if (SHUFFLED_ROW.test(name) && !parseItemName(name, family)) return inUnknownItem(name, family);
  return name !== text && parseItemName(name, family) ? [WEIGHT_CLUE] : [];
}

/** The clues on a screen that was read as of this family, the surest kinds first. */
export function variantCluesIn(reading: ScreenReading): VariantClue[] {
  const { family } = reading;
  const clues = [...inNames(reading), ...onStatus(reading)];
  for (const event of reading.events) {
    if (event.kind === "item" && hasStrangeLabel(event.item, family)) {
      clues.push(...inLabel(event.item.appearance ?? "", family));
    } else if (event.kind === "window") {
      for (const row of event.rows) clues.push(...inListRow(row, family));
    }
  }
  for (const quote of reading.quotes) clues.push(...inQuote(quote, family));
  return clues;
}
