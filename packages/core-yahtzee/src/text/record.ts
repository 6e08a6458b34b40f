import { InputError, LineSplitter, decodeText, type InputWarning } from "@reckoner/text-io";
import { isOver, newGame, refuseIfOver, scorecardOf, type Game } from "../game/game.ts";
import { FIELD } from "../rules/dice.ts";
import { formatRules, parseRules, rulesOf, type RulesChoice } from "../rules/resolve-rules.ts";
import { RULES_NAMES, type RulesName } from "../rules/rules.ts";
import { isHeading, skippedHeading } from "./heading.ts";
import { MAX_LINE_BYTES, checkedText } from "./input-text.ts";
import { atPlace, formatTurn, playTurn } from "./turn-line.ts";

export interface RecordOptions {
  /** The rule set of a record that states none: `yahtzee` unless another is named. It may not contradict one. */
  readonly rules?: RulesChoice | undefined;
  readonly onWarning?: ((warning: InputWarning) => void) | undefined;
}

/** In characters. A game needs under a thousand. */
const MAX_RECORD_LENGTH = 100_000;

const DEFAULT_RULES: RulesName = "yahtzee";

const COMMENT = /#.*/s;
/** Nothing, or a spreadsheet's empty row, or a line drawn across the page. */
const BLANK = /^[\s\p{P}|=+`~]*$/u;
const RULES_KEYWORD = /^[\s"]*rules?\b[\s:=,;"]*/i;
const TOTAL_LINE = /^\W*(?:(?:grand |final )?total|(?:final )?score)\W*(\d+)\W*$/i;
const DATE_OR_TIME = /\d{1,4}[-/.]\d\d?[-/.]\d{2,4}|\d\d?:\d\d|\b(19|20)\d\d\b/g;
const LIKE_A_ROLL = /^\W*\d{3}|\d(\W?\d){3}/;

function linesOf(text: string): string[] {
  const lines: string[] = [];
  const splitter = new LineSplitter(MAX_LINE_BYTES, (bytes, start, end, line) => {
    lines.push(decodeText(bytes.subarray(start, end), { line }));
  });
  splitter.push(text);
  splitter.end();
  return lines;
}

/** Reads a game, finished or not, that is written one turn a line. Every move is checked against the rules. */
export function parseGame(text: string, { rules, onWarning }: RecordOptions = {}): Game {
  if (checkedText(text).length > MAX_RECORD_LENGTH) {
    throw new InputError(`this record is longer than the limit of ${MAX_RECORD_LENGTH} characters`);
  }
  let game = newGame(rules ?? DEFAULT_RULES);
  let statesRules = false;
  let lastTurnLine = 0;
  for (const [index, whole] of linesOf(text).entries()) {
    const line = index + 1;
    const content = whole.replace(COMMENT, "");
    if (BLANK.test(content)) continue;
    const statedRules = rulesOn(content, line);
    const statedTotal = TOTAL_LINE.exec(content)?.[1];
    if (statedRules) {
      game = atPlace({ line }, () => gameUnder(statedRules, game, statesRules || rules !== undefined));
      statesRules = true;
    } else if (statedTotal !== undefined && game.turns.length > 0) {
      const { total } = scorecardOf(game);
      if (total !== Number(statedTotal))
        onWarning?.({ line, message: `the card adds up to ${total}, not this` });
    } else if ((game.turns.length === 0 || isOver(game)) && isTitle(content)) {
      onWarning?.(skippedHeading(content, line));
    } else if (game.turns.some(({ filled }) => !filled)) {
      throw new InputError("this turn fills no box; only the last turn may stop short", {
        line: lastTurnLine,
      });
    } else {
      atPlace({ line }, () => refuseIfOver(game));
      game = playTurn(game, content, line);
      lastTurnLine = line;
    }
  }
  if (game.turns.length > 0 || statesRules) return game;
  throw new InputError(
    'there is no game here; write one turn a line, such as "11346 keep 11 roll 11156 ones"',
  );
}

/** A turn with a slip in its first roll must not pass for a title. */
function isTitle(content: string): boolean {
  const undated = content.replace(DATE_OR_TIME, "date");
  return isHeading(undated) && !LIKE_A_ROLL.test(undated);
}

/** The rule set that a line states: "rules yatzy", or just "Yatzy". A bare "Yahtzee" may head any game. */
function rulesOn(content: string, line: number): RulesChoice | undefined {
  const keyword = RULES_KEYWORD.exec(content)?.[0] ?? "";
  const words = content.slice(keyword.length).toLowerCase().match(FIELD) ?? [];
  const name = words.join("-");
  if (keyword === "") return RULES_NAMES.find((known) => known === name && known !== DEFAULT_RULES);
  return atPlace({ line, column: keyword.length + 1 }, () =>
    parseRules(content.includes("{") ? content.slice(keyword.length) : name),
  );
}

function gameUnder(stated: RulesChoice, sofar: Game, isRulesSettled: boolean): Game {
  if (sofar.turns.length > 0) {
    throw new InputError("state the rules before the first turn; a record holds one game");
  }
  if (!isRulesSettled || formatRules(stated) === formatRules(rulesOf(sofar))) return newGame(stated);
  throw new InputError(
    `this is a game of ${formatRules(stated)}, but ${formatRules(rulesOf(sofar))} was asked for; leave one of them out`,
  );
}

/** The record of a game, finished or not, as `parseGame` reads it. */
export function formatGame(game: Game): string {
  const rules = rulesOf(game);
  return [`rules ${formatRules(rules)}`, ...game.turns.map((turn) => formatTurn(rules, turn)), ""].join("\n");
}
