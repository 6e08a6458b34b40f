// The plain reading of a record: one player's game, a turn with dice on each line, and only titles above and below it.
// A title may look like a name, a header or a rule set, so the full reading can make too much of one. A record that is a
// whole plain game must not change its meaning, or be refused, for that.
import { isOver, type Game, type Turn } from "../game/game.ts";
import { withDieDigits } from "../rules/dice.ts";
import { formatRules, rulesOf } from "../rules/resolve-rules.ts";
import { atPlace } from "../text/input-text.ts";
import { HAS_ROLL, headingsAt } from "./csv-row.ts";
import { nameOn } from "./player-names.ts";
import type { RecordBuilder, RecordedGame } from "./record-builder.ts";
import { isBlank, isTitle, withoutComment } from "./record-lines.ts";
import { plainRulesOn, skippedTitle } from "./rules-line.ts";
import { recastsCells, sheetHeaderOf } from "./sheet-header.ts";
import { isMarkedScore, isScoreAlone, playTurn } from "./turn-line.ts";

const TOTAL = /^\W*(?:(?:grand |final )?total|(?:final )?score)\W*(\d+)\W*$/i;
/** A row that starts with a spreadsheet's error, which is no comment. */
const LOST_ROW = /^#(?:N\/A|[A-Z/0]+[!?])[,;\t]/;
const HOUSE_RULES = /"extends"+\s*:/;
/** Beside a game, so many lines that look like turns may still be titles and notes, such as "Best: sixes 24". */
const MOST_LOOKALIKES = 2;

/** Whether lines that could each be a title hold too much to be skipped: turns, or house rules. */
function holdPlay(titles: readonly string[], record: RecordBuilder): boolean {
  let spare = record.hasGames ? MOST_LOOKALIKES : 0;
  return titles.some((title) => {
    const content = withDieDigits(title);
    const rest = nameOn(content, [])?.rest ?? content;
    const isScore = isScoreAlone(record.rules, rest);
    if (HOUSE_RULES.test(content) || (isScore && isMarkedScore(rest))) return true;
    return (isScore || (content !== title && HAS_ROLL.test(rest))) && --spare < 0;
  });
}

/** Reads lines as they were typed. Returns false, or throws an `InputError`, if they are no plain game. */
export function readPlainGame(lines: readonly string[], record: RecordBuilder): boolean {
  const titles: string[] = [];
  for (const [index, whole] of lines.entries()) {
    const [content, line] = [withoutComment(whole), index + 1];
    if (LOST_ROW.test(whole)) return false;
    if (isBlank(content)) continue;
    const rules = plainRulesOn(content, line);
    const total = record.hasGames ? TOTAL.exec(content)?.[1] : undefined;
    if (rules) {
      if (record.hasGames) return false;
      record.stateRules(rules, line);
    } else if (total !== undefined) {
      record.checkSum("", "total", Number(total), line);
    } else if (record.isBetweenGames && isTitle(content)) {
      titles.push(content);
      record.warn(skippedTitle(content, line, record.rules));
    } else {
      if (record.hasGames && record.isBetweenGames) return false;
      atPlace({ line }, () => record.addTurn("", line, (game) => playTurn(game, content, line)));
    }
  }
  return (record.hasGames || record.awaitsGame) && !holdPlay(titles, record);
}

const gamesOf = (record: readonly RecordedGame[]): Game[] =>
  record.flatMap(({ players }) => players.map(({ game }) => game));
const boxesOf = (turns: readonly Turn[]): string => turns.map(({ filled }) => filled?.box).join();

/** Whether the full reading of a record stands, though the record can also be read as a plain game. */
export function overrulesPlainGame(
  full: readonly RecordedGame[],
  plain: readonly RecordedGame[],
  lines: readonly string[],
): boolean {
  const [games, [game]] = [gamesOf(full), gamesOf(plain)];
  if (!game || JSON.stringify(games) === JSON.stringify([game])) return true;
  const turns = games.flatMap(({ turns }) => turns);
  // Twelve turns under the title "Yacht" are a whole game of that, and not most of a game of Yahtzee.
  const hasOtherRules = games.some((other) => formatRules(rulesOf(other)) !== formatRules(rulesOf(game)));
  if (hasOtherRules) return games.every(isOver) && !isOver(game);
  // Some of the titles were turns. A stray score, though, is not a second game.
  const turnsWithDice = turns.filter(({ rolls }) => rolls.length > 0);
  if ((games.length === 1 ? turns : turnsWithDice).length > game.turns.length) return true;
  if (boxesOf(turns) !== boxesOf(game.turns)) return false;
  // Players who are yet to start are a match all the same.
  if (turns.length === 0) return true;
  return lines.some((_, at) => headingsAt(lines, at).map(sheetHeaderOf).some(recastsCells));
}
