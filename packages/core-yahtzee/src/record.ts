import { InputError, quoted, splitLines, type InputWarning } from "@reckoner/text-io";
import { newGame, type Game } from "./game.ts";
import { isHeading } from "./heading.ts";
import { MAX_LINE_BYTES, checkedText } from "./rolls.ts";
import { rulesNamed, type RulesName } from "./rules.ts";
import { atPlace, formatTurn, playTurn } from "./turn-line.ts";

export interface RecordOptions {
  /** The rule set of a record that states none: `yahtzee` unless another is named. It may not contradict one. */
  readonly rules?: RulesName | undefined;
  readonly onWarning?: (warning: InputWarning) => void;
}

/** In characters. A game needs under a thousand. */
const MAX_RECORD_LENGTH = 100_000;

const RULES_LINE = /^([\s"]*rules?\b[\s:=,;"]*)(.*)/i;
const BLANK = /^[\s,;"]*$/;
/** A turn with a slip in its first roll must not pass for a title. */
const LIKE_A_TURN = /^[\s"]*\d+(?![^\s,;"])|\bk(eep)?\W*\d/i;

/** Reads a game, finished or not, that is written one turn a line. Every move is checked against the rules. */
export function parseGame(text: string, { rules, onWarning }: RecordOptions = {}): Game {
  if (checkedText(text).length > MAX_RECORD_LENGTH) {
    throw new InputError(`this record is longer than the limit of ${MAX_RECORD_LENGTH} characters`);
  }
  let game = newGame(rules ?? "yahtzee");
  let statesRules = false;
  let lastTurnLine = 0;
  for (const [index, whole] of splitLines(text, MAX_LINE_BYTES).entries()) {
    const line = index + 1;
    const content = whole.replace(/#.*/s, "");
    const [, keyword, name = ""] = RULES_LINE.exec(content) ?? [];
    if (BLANK.test(content)) continue;
    if (keyword !== undefined) {
      if (statesRules || game.turns.length > 0) {
        throw new InputError("state the rules once, before the first turn; a record holds one game", {
          line,
        });
      }
      game = atPlace({ line, column: keyword.length + 1 }, () => newGame(statedRules(name, rules)));
      statesRules = true;
    } else if (game.turns.length === 0 && isHeading(content) && !LIKE_A_TURN.test(content)) {
      onWarning?.({ line, message: `skipped the heading ${quoted(content.trim())}` });
    } else if (game.turns.some(({ filled }) => !filled)) {
      throw new InputError("this turn fills no box; only the last line may stop short", {
        line: lastTurnLine,
      });
    } else {
      game = playTurn(game, content, line);
      lastTurnLine = line;
    }
  }
  if (game.turns.length > 0 || statesRules) return game;
  throw new InputError(
    'there is no game here; write one turn a line, such as "11346 keep 11 roll 11156 ones"',
  );
}

function statedRules(text: string, asked: RulesName | undefined): RulesName {
  const words = text.toLowerCase().match(/[^\s,;"]+/g) ?? [];
  const { name } = rulesNamed(words.join("-") as RulesName);
  if (asked === undefined || asked === name) return name;
  throw new InputError(`this is a game of ${name}, but ${asked} was asked for; leave one of them out`);
}

/** The record of a game, finished or not, as `parseGame` reads it. */
export function formatGame(game: Game): string {
  const rules = rulesNamed(game.rules);
  return [`rules ${rules.name}`, ...game.turns.map((turn) => formatTurn(rules, turn)), ""].join("\n");
}
