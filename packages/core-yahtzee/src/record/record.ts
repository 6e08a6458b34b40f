// The game record: one turn a line, or the rows of a score sheet. It may hold several games, and several players.
import { InputError, LineSplitter, decodeText, plural, type InputWarning } from "@reckoner/text-io";
import { rulesOfGame, type Game } from "../game/game.ts";
import { withDieDigits } from "../rules/dice.ts";
import { formatRules, resolveRules, rulesOption, type RulesChoice } from "../rules/resolve-rules.ts";
import { MAX_LINE_BYTES, checkedText } from "../text/input-text.ts";
import { overrulesPlainGame, readPlainGame } from "./plain-game.ts";
import { RecordBuilder, type RecordedGame, type StartingRules } from "./record-builder.ts";
import { RecordReader } from "./record-reader.ts";
import { formatTurn } from "./turn-line.ts";

export interface RecordOptions {
  /** The rules of a record that states none: `yahtzee` unless others are given. They may not contradict it. */
  readonly rules?: RulesChoice | undefined;
  /** Like `rules`, but a record may state others. */
  readonly defaultRules?: RulesChoice | undefined;
  readonly onWarning?: ((warning: InputWarning) => void) | undefined;
}

/** In characters. A game needs under a thousand. */
const MAX_LENGTH = { oneGame: 100_000, manyGames: 1_000_000 };

function linesOf(text: string): string[] {
  const lines: string[] = [];
  const splitter = new LineSplitter(MAX_LINE_BYTES, (bytes, start, end, line) => {
    lines.push(decodeText(bytes.subarray(start, end), { line }));
  });
  splitter.push(text);
  splitter.end();
  return lines;
}

/** One way to read a record. Its warnings are held back until it is chosen. */
interface Reading {
  readonly warnings: readonly InputWarning[];
  /** Undefined if the record is not of the kind that this way reads. */
  readonly result: RecordedGame[] | InputError | undefined;
}

function attempt(rules: StartingRules, read: (record: RecordBuilder) => boolean): Reading {
  const warnings: InputWarning[] = [];
  const record = new RecordBuilder(rules, (warning) => warnings.push(warning));
  try {
    return { warnings, result: read(record) ? record.finish() : undefined };
  } catch (error) {
    if (error instanceof InputError) return { warnings, result: error };
    throw error;
  }
}

function bestReading(typed: readonly string[], rules: StartingRules): Reading {
  // Dice become digits, and an accented name is spelled one way, whichever device typed it.
  const lines = typed.map((line) => withDieDigits(line).normalize());
  const full = attempt(rules, (record) => {
    new RecordReader(lines, record).read();
    return true;
  });
  const plain = attempt(rules, (record) => readPlainGame(typed, record));
  if (!Array.isArray(plain.result)) return full;
  return Array.isArray(full.result) && overrulesPlainGame(full.result, plain.result, lines) ? full : plain;
}

function gamesIn(text: string, options: RecordOptions, limit: number): RecordedGame[] {
  if (checkedText(text).length > limit) {
    throw new InputError(`this record is longer than the limit of ${limit} characters`);
  }
  const asked = rulesOption(options, "yahtzee", { defaultRules: "any", onWarning: "function" });
  const usual = resolveRules(options.defaultRules ?? "yahtzee");
  const { warnings, result = [] } = bestReading(linesOf(text), { asked, usual });
  for (const warning of warnings) options.onWarning?.(warning);
  if (result instanceof InputError) throw result;
  return result;
}

/** Reads every game of a record, finished or not, with each player's turns. Every move is checked against the rules. */
export function parseRecord(text: string, options: RecordOptions = {}): RecordedGame[] {
  return gamesIn(text, options, MAX_LENGTH.manyGames);
}

/** Reads a record that holds one game of one player. */
export function parseGame(text: string, options: RecordOptions = {}): Game {
  const [first, second] = gamesIn(text, options, MAX_LENGTH.oneGame);
  if (second)
    throw new InputError("a second game starts here, but just one was asked for", { line: second.line });
  const players = first?.players ?? [];
  if (players[0] && players.length === 1) return players[0].game;
  throw new InputError(
    `this is a match of ${plural(players.length, "player")}, but one player's game was asked for`,
  );
}

/** The record of a game, finished or not, as `parseGame` reads it. */
export function formatGame(game: Game): string {
  const rules = rulesOfGame(game);
  return [`rules ${formatRules(rules)}`, ...game.turns.map((turn) => formatTurn(rules, turn)), ""].join("\n");
}
