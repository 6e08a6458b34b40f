// A score pad as it is printed: points and no dice, with the boxes down the side and a column for each player or game.
// It may also lie the other way, with the boxes along the top and a row for each.
import { InputError, quoted } from "@reckoner/text-io";
import type { Game } from "../game/game.ts";
import { gameFromScorecard } from "../game/score-entry.ts";
import { addUp } from "../game/scorecard.ts";
import { boxNamed, isBoxName } from "../rules/box-names.ts";
import type { Box, Rules } from "../rules/rules.ts";
import { checkPoints, possiblePoints } from "../rules/scoring.ts";
import { atPlace } from "../text/input-text.ts";
import { HAS_ROLL, IS_ROLL, indexAfter, rowsFrom, type Cell, type Heading, type Row } from "./csv-row.ts";
import type { RecordBuilder } from "./record-builder.ts";
import { sumOn } from "./record-lines.ts";
import { spelled } from "./sheet-header.ts";

interface Entry {
  readonly label: Cell;
  readonly figure: Cell;
}

/** One player's card in one game. */
interface WrittenCard {
  readonly name: string;
  /** What tells its game from the one before, if anything does. */
  readonly game: string;
  readonly line: number;
  readonly entries: readonly Entry[];
}

interface Grid {
  readonly cards: readonly WrittenCard[];
  readonly lastRow: Row;
}

const CROSSED_OUT = /^(\p{Pd}+|[x×✗✘/])$/iu;
const GAME_HEADING = /^((game|match|g)\W*\d+|\P{L}+)$/iu;
/** How the headings start of columns that may hold figures, and are nobody's card. A bare "Max" may be a player. */
const OTHER_HEADINGS = [
  "how to|possible|par|value|notes?|comments?",
  "total|sum|diff(erence)?|average|avg|mean|best",
  "maximum|max[ (]+(points|pts|possible|score)|max(?=[.])",
];
const NOT_A_CARD = new RegExp(`^(${OTHER_HEADINGS.join("|")})\\b`, "i");
const SECTION = /\b(section|upper|lower)\b/i;
/** So many boxes must be named for a table to be a pad. */
const FEWEST_BOXES = 2;

/** No pad has more rows, with all its sums and spacers. */
const MOST_ROWS = 50;

const isFigure = (text: string): boolean => /^\d+$/.test(text) || CROSSED_OUT.test(text);
/** "Full house (25)" and "Aces = 1" are printed so. */
const boxWords = (label: string): string => label.replace(/[(=].*/s, "").trim();
const isLabel = (text: string): boolean => isBoxName(boxWords(text)) || sumOn(text) !== undefined;
const countBoxes = (texts: readonly string[]): number => texts.map(boxWords).filter(isBoxName).length;
const textsOf = ({ cells }: Row): string[] => cells.map(({ text }) => text);
const hasNoWords = ({ text }: Row): boolean => !/[\p{L}\d]/u.test(text);
const hasFigures = ({ cells }: Row): boolean => cells.some(({ text }) => /^\d+$/.test(text));

/** Whether a figure is the most that its box can hold. That tells a column of maxima from a player called Max. */
function isMost({ label, figure }: Entry, rules: Rules): boolean {
  if (sumOn(label.text)) return true;
  return possiblePoints(boxNamed(rules, boxWords(label.text), label)).at(-1) === Number(figure.text);
}

/** The rows of a pad that has its boxes in the column `side`, less spacers. Turns with dice are no pad, however they line up. */
function padRows(lines: readonly string[], heading: Heading, side: number): Row[] {
  const corner = heading.cells[side]?.text;
  const rows: Row[] = [];
  for (const row of rowsFrom(lines, indexAfter(heading), heading.delimiter)) {
    if (row.line > heading.line + MOST_ROWS) break;
    const texts = textsOf(row);
    if (HAS_ROLL.test(texts.slice(0, side).join()) || texts.some((text) => IS_ROLL.test(text))) return [];
    const label = texts[side] ?? "";
    const startsNextPad = label === corner && !hasNoWords(row);
    if (startsNextPad) break;
    if (hasNoWords(row) || (SECTION.test(label) && !isLabel(label))) continue;
    if (texts.length === 1 || !(isLabel(label) || hasFigures(row))) break;
    rows.push(row);
  }
  return rows;
}

/** Whether a column is someone's card. A figure with a slip in it counts, so that it is refused and not lost. */
function isCard(title: string, entries: readonly Entry[], rules: Rules): boolean {
  const figures = entries.filter(({ figure }) => isFigure(figure.text) || /^\d/.test(figure.text));
  if (NOT_A_CARD.test(title) || 2 * figures.length <= entries.length) return false;
  return !(/^max$/i.test(title) && entries.every((entry) => isMost(entry, rules)));
}

function boxesDownTheSide(lines: readonly string[], heading: Heading, rules: Rules): Grid | undefined {
  const side = heading.samples().findIndex((texts) => countBoxes(texts) >= FEWEST_BOXES);
  const corner = heading.cells[side]?.text;
  if (corner === undefined || (isBoxName(corner) && hasFigures(heading))) return undefined;
  const rows = padRows(lines, heading, side);
  const cards = heading.cells.flatMap(({ text: title, line }, index): WrittenCard[] => {
    const entries = rows.flatMap(({ cells }) => {
      const [label, figure] = [cells[side], cells[index]];
      return label && figure && figure.text !== "" ? [{ label, figure }] : [];
    });
    if (index <= side || !isCard(title, entries, rules)) return [];
    const isGame = GAME_HEADING.test(title) || spelled(title).kind === "points";
    return [{ name: isGame ? "" : title, game: "", line, entries }];
  });
  const lastRow = rows.at(-1);
  return lastRow && cards.length > 0 ? { cards, lastRow } : undefined;
}

function boxesAlongTheTop(lines: readonly string[], heading: Heading): Grid | undefined {
  const titles = textsOf(heading);
  if (countBoxes(titles) < FEWEST_BOXES) return undefined;
  const kinds = titles.map((title) => (isLabel(title) ? "label" : spelled(title).kind));
  const nameAt = kinds.includes("player") || titles[0] !== "" ? kinds.indexOf("player") : 0;
  const cards: WrittenCard[] = [];
  let lastRow: Row | undefined;
  for (const row of rowsFrom(lines, indexAfter(heading), heading.delimiter)) {
    if (hasNoWords(row)) continue;
    const entries = heading.cells.flatMap((label, index) => {
      const figure = row.cells[index];
      return kinds[index] === "label" && figure && figure.text !== "" ? [{ label, figure }] : [];
    });
    if (!entries.some(({ figure }) => isFigure(figure.text))) break;
    lastRow = row;
    const name = row.cells[nameAt]?.text ?? "";
    if (NOT_A_CARD.test(row.cells[0]?.text ?? "")) continue;
    const marks = textsOf(row).filter((_, index) => kinds[index] === "game" || kinds[index] === "date");
    const game = marks.join(" ").trim() || (cards.at(-1)?.game ?? "");
    cards.push({ name: GAME_HEADING.test(name) ? "" : name, game, line: row.line, entries });
  }
  return lastRow && cards.length > 0 ? { cards, lastRow } : undefined;
}

function pointsIn(figure: Cell): number {
  if (isFigure(figure.text)) return CROSSED_OUT.test(figure.text) ? 0 : Number(figure.text);
  throw new InputError(`expected points, or x for none, but found ${quoted(figure.text)}`, figure);
}

function gameOn({ entries }: WrittenCard, rules: Rules): Game {
  const filled = new Map<Box, number>();
  let bonus: Cell | undefined;
  for (const { label, figure } of entries) {
    const sum = sumOn(label.text);
    if (sum?.kind === "yahtzeeBonus") bonus = figure;
    if (sum) continue;
    const box = boxNamed(rules, boxWords(label.text), label);
    if (filled.has(box)) throw new InputError(`${quoted(label.text)} is on this card twice`, label);
    filled.set(box, pointsIn(figure));
    atPlace(figure, () => checkPoints(box, pointsIn(figure)));
  }
  const boxes = rules.boxes.map((box) => ({ box: box.name, points: filled.get(box) ?? null }));
  // Some pads take a cross for each further Yahtzee.
  if (bonus && /^[x×]$/i.test(bonus.text)) {
    throw new InputError("a cross here could be one bonus or none; write the points", bonus);
  }
  return atPlace(bonus ?? {}, () => gameFromScorecard(addUp(rules, boxes, bonus ? pointsIn(bonus) : 0)));
}

/** Cards are of one game until a name comes again, or the sheet says that it is another. */
function inGames(cards: readonly WrittenCard[]): WrittenCard[][] {
  const games: WrittenCard[][] = [];
  for (const card of cards) {
    const last = games.at(-1);
    const isRival = ({ name, game }: WrittenCard): boolean =>
      game === card.game && name !== "" && card.name !== "" && name.toLowerCase() !== card.name.toLowerCase();
    if (last?.every(isRival)) last.push(card);
    else games.push([card]);
  }
  return games;
}

/** Reads the pad under a heading, and returns the index of the line after it; or nothing, if there is no pad. */
export function readCardGrid(
  lines: readonly string[],
  heading: Heading,
  record: RecordBuilder,
): number | undefined {
  const grid = boxesAlongTheTop(lines, heading) ?? boxesDownTheSide(lines, heading, record.rules);
  if (!grid) return undefined;
  const message = "a score pad does not give the order of play, so its boxes are taken from the top";
  record.warn({ line: heading.line, message });
  for (const cards of inGames(grid.cards)) {
    record.markNewGame();
    for (const card of cards) {
      record.addWholeGame(card.name, card.line, gameOn(card, record.rules));
      const last = card.entries.at(-1);
      if (last && sumOn(last.label.text)?.kind === "total" && /^\d+$/.test(last.figure.text)) {
        record.checkSum(card.name, "total", Number(last.figure.text), last.figure.line);
      }
    }
  }
  record.markNewGame();
  return indexAfter(grid.lastRow);
}
