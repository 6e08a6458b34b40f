// What changes a match at the terminal: a typed line, a roll of the seeded dice, and undo.
import {
  DICE_IN_ROLL,
  InputError,
  applyMove,
  boxNamed,
  enterDice,
  enterScore,
  lastToMove,
  legalMoves,
  parseRoll,
  positionOf,
  rollDice,
  rulesNamed,
  rulesOf,
  stepMatch,
  undo,
  type Box,
  type Dice,
  type Game,
  type Match,
  type Rules,
} from "@reckoner/core-yahtzee";
import { plural, quoted } from "@reckoner/text-io";
import { createHash } from "node:crypto";
import { withRecordWords } from "./record-words.ts";

const KEEP = /^(?:k|keep|hold)(?![a-z])\s*/;
const PICK_UP = /^(?:r|(?:re-?)?roll|drop)(?![a-z])\s*/;
/** "roll 2" might mean two dice, or the second roll. */
const MAY_BE_COUNT = /^r(?:oll)? ?[1-6]$/;
const DICE = /^[\d\s,-]+$/;
const REROLL_ALL = /^(?:r|roll|reroll|(?:re)?roll all|(?:(?:k|keep|hold) )?(?:none|nothing))$/;
const KEEP_ALL = /^(?:stand|stay|(?:k|keep|hold) all)$/;
const BOX = String.raw`(?<name>.*?[a-z])`;
const POINTS = String.raw`(?<points>\d+)`;
const BONUS = String.raw`(?:,?\s+bonus\s*(?<bonus>\d+))?`;
/** "12 in fours"; and "fours", "fours 12" or "fours for 12". */
const BOX_ENTRIES = [
  `${POINTS} in ${BOX}${BONUS}`,
  String.raw`${BOX}(?:(?: for |[\s=:]+)${POINTS}${BONUS})?`,
].map((entry) => new RegExp(`^(?:score )?${entry}$`));
/** "yahtzee x", "yahtzee -", "x yahtzee" and "scratch yahtzee". */
const CROSSED_OUT = /^(?:(?<before>.*[a-z]):? [x-]|(?:x|scratch|zero) (?<after>.+))$/;
/** Five dice with a move after them, as in "44451 fours". */
const ROLL_AND_MOVE = /^((?:\d ?){5}),? (.*[a-z].*)$/;

/** Each roll has dice of its own, so that undo or a resumed game brings the same ones again. */
export function rollSeeded(game: Game, seed: number, seat: number): Game {
  const turn = game.turns.filter(({ filled }) => filled).length;
  const roll = game.turns[turn]?.rolls.length ?? 0;
  const bytes = createHash("sha256").update([seed, seat, turn, roll].join()).digest();
  let die = 0;
  const rolled = rollDice(game, () => bytes.readUInt32BE(4 * die++) / 2 ** 32);
  // The record and any refusal then give the dice in the order in which they are shown.
  return enterDice(game, positionOf(rolled)?.dice.toSorted() ?? []);
}

/** The dice that are held while the next roll is awaited. */
export function heldDice({ turns }: Game): Dice {
  const turn = turns.at(-1);
  return turn && !turn.filled ? (turn.keeps[turn.rolls.length - 1] ?? []) : [];
}

const digitsOf = (text: string): number[] => Array.from(text.replace(/\D/g, ""), Number);

function withTypedRoll(game: Game, text: string): Game {
  const [held, typed] = [heldDice(game), digitsOf(text)];
  const thrown = DICE_IN_ROLL - held.length;
  if (typed.length !== thrown && typed.length !== DICE_IN_ROLL && held.length > 0) {
    throw new InputError(`type the ${plural(thrown, "die", "dice")} that you threw, or all five`);
  }
  return enterDice(game, parseRoll((typed.length === thrown ? [...held, ...typed] : typed).join("")));
}

/** A line that was not understood, as against a move that is not allowed. */
class UnknownMove extends InputError {}

function hasBox(rules: Rules, name: string): boolean {
  try {
    return Boolean(boxNamed(rules, name));
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** Yatzy's card has every box, so a box that these rules leave out is refused as that. */
function typedBox(game: Game, name: string): Box {
  const rules = rulesOf(game);
  if (hasBox(rules, name) || hasBox(rulesNamed("yatzy"), name)) return boxNamed(rules, name);
  throw new UnknownMove(
    `${quoted(name)} is no move and no box; type help for the moves, or card for the boxes`,
  );
}

function withTypedBox(game: Game, text: string): Game {
  const withPoints = text.replace(CROSSED_OUT, "$<before>$<after> 0");
  const entry = BOX_ENTRIES.map((pattern) => pattern.exec(withPoints)?.groups).find(Boolean);
  const { name = text, points, bonus } = entry ?? {};
  const box = typedBox(game, name);
  if (!positionOf(game)) {
    if (heldDice(game).length > 0) throw new InputError("type the dice that you threw first");
    if (points === undefined) throw new InputError(`type the dice first, or the points too, like ${name} 0`);
    return enterScore(game, box.name, Number(points), bonus === undefined ? undefined : Number(bonus));
  }
  const move = legalMoves(game).find((move) => "score" in move && move.score === box.name);
  if (move && "points" in move && points !== undefined && Number(points) !== move.points) {
    throw new InputError(`these dice score ${move.points} in ${box.label.toLowerCase()}, not ${points}`);
  }
  return applyMove(game, { score: box.name });
}

/** The dice that stay when those typed are picked up. */
function keptWithout(game: Game, text: string): Dice {
  const dice = positionOf(game)?.dice;
  if (!dice) throw new UnknownMove("type your roll first");
  if (!DICE.test(text)) throw new UnknownMove("type the dice to roll again, like reroll 346, or just roll");
  const kept = [...dice];
  for (const face of digitsOf(text)) {
    if (!kept.includes(face)) throw new InputError(`cannot reroll ${text} from the roll ${dice.join("")}`);
    kept.splice(kept.indexOf(face), 1);
  }
  return kept;
}

/** Digits are a roll while one is awaited, and otherwise the dice to keep. */
function withShortMove(game: Game, text: string): Game {
  if (REROLL_ALL.test(text)) return applyMove(game, { keep: [] });
  if (KEEP_ALL.test(text)) throw new InputError("to keep all five dice, name the box to fill");
  if (!positionOf(game)) {
    if (DICE.test(text)) return withTypedRoll(game, text);
    const [, roll, move] = ROLL_AND_MOVE.exec(text) ?? [];
    if (roll && move) return withShortMove(withTypedRoll(game, roll), move);
  }
  if (MAY_BE_COUNT.test(text))
    throw new InputError(`to roll a ${text.at(-1)} again, type reroll ${text.at(-1)}`);
  if (PICK_UP.test(text)) return applyMove(game, { keep: keptWithout(game, text.replace(PICK_UP, "")) });
  const kept = text.replace(KEEP, "");
  if (DICE.test(kept) && /\d/.test(kept)) return applyMove(game, { keep: digitsOf(kept) });
  if (KEEP.test(text)) throw new UnknownMove("type the dice to keep, like keep 55, or keep none");
  return withTypedBox(game, text);
}

/** `text` is in lower case. */
export function withTypedMove(game: Game, text: string, ownDice: boolean): Game {
  try {
    return withShortMove(game, text);
  } catch (error) {
    const after = error instanceof UnknownMove ? withRecordWords(game, text, ownDice) : undefined;
    if (after) return after;
    throw error;
  }
}

/** The match before the last thing that a person typed, or undefined if they have typed nothing. */
export function undoTyped(match: Match, ownDice: boolean): Match | undefined {
  const seat = lastToMove(match) ?? -1;
  const player = match.players[seat];
  if (!player) return undefined;
  const wasTyped = !player.computer && (ownDice || !positionOf(player.game));
  const earlier = stepMatch(match, undo, seat);
  return wasTyped ? earlier : undoTyped(earlier, ownDice);
}
