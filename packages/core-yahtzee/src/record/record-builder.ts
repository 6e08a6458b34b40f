// Sorts the turns of a record into games and players. It knows nothing of how a turn is written.
import { InputError, listed, quoted, type InputWarning } from "@reckoner/text-io";
import { isOver, newGame, refuseIfOver, scorecardOf, type Game } from "../game/game.ts";
import { MOST_PLAYERS } from "../game/match.ts";
import { gameFromScorecard } from "../game/score-entry.ts";
import { sumOf } from "../rules/dice.ts";
import { formatRules, rulesFields, type RulesFields } from "../rules/resolve-rules.ts";
import type { Rules } from "../rules/rules.ts";
import { isSameName } from "./player-names.ts";
import type { SumKind } from "./record-lines.ts";

/** One game of a record, with each player's part in it. */
export interface RecordedGame extends RulesFields {
  /** In the order of their first turns, unless the record lists them. Where it names no one, the one name is "". */
  readonly players: readonly { readonly name: string; readonly game: Game }[];
  /** The line of its first turn. */
  readonly line: number;
}

interface Seat {
  readonly name: string;
  game: Game;
  lastLine: number;
}

interface Sitting {
  readonly rules: Rules;
  readonly seats: Seat[];
  readonly line: number;
  /** Whether the record listed the players, so that no other may join. */
  readonly isListed: boolean;
}

export interface StartingRules {
  /** Rules that the record may not contradict. */
  readonly asked: Rules | undefined;
  /** Rules that hold until it states others. */
  readonly usual: Rules;
}

function addSeat(seats: Seat[], seat: Seat): Seat {
  if (seats.length === MOST_PLAYERS) throw new InputError(`a game has at most ${MOST_PLAYERS} players`);
  seats.push(seat);
  return seat;
}

export class RecordBuilder {
  readonly warn: (warning: InputWarning) => void;
  readonly #games: Sitting[] = [];
  readonly #byLabel = new Map<string, Sitting>();
  readonly #asked: Rules | undefined;
  #current: Sitting | undefined;
  #rules: Rules;
  #names: readonly string[] = [];
  /** What has come since the last turn: a gap ends a game that is over, and a new game's heading ends any. */
  #since: "nothing" | "gap" | "heading" = "nothing";
  #rulesLine: number | undefined;

  constructor({ asked, usual }: StartingRules, warn: (warning: InputWarning) => void) {
    this.warn = warn;
    this.#asked = asked;
    this.#rules = asked ?? usual;
  }

  /** Whether no game is under way. */
  get isBetweenGames(): boolean {
    return this.#since === "heading" || (this.#current?.seats.every(({ game }) => isOver(game)) ?? true);
  }

  get hasGames(): boolean {
    return this.#games.length > 0;
  }

  /** Whether rules have been stated for a game that has not begun. */
  get awaitsGame(): boolean {
    return this.#rulesLine !== undefined;
  }

  get rules(): Rules {
    return this.#rules;
  }

  /** The players that the record has listed. */
  get names(): readonly string[] {
    return this.#names;
  }

  /** How many turns all the players have had in the game at hand. */
  get turnsInGame(): number {
    return sumOf(this.#current?.seats.map(({ game }) => game.turns.length) ?? []);
  }

  /** A name as the record has listed it, if it has. */
  listedName(text: string): string | undefined {
    return this.#names.find((name) => isSameName(name, text));
  }

  /** Holds a sum that the record states against a player's card, and warns if it is wrong. Returns false if there is no card. */
  checkSum(name: string, kind: SumKind, stated: number, line: number): boolean {
    const seats = this.#current?.seats ?? [];
    const seat =
      name === "" && seats.length === 1 ? seats[0] : seats.find((seat) => isSameName(seat.name, name));
    if (!seat) return false;
    const card = scorecardOf(seat.game);
    if (kind === "yahtzeeBonus" && stated !== card.yahtzeeBonus) {
      // A card without dice does not show its further Yahtzees in any other way.
      const hasDice = seat.game.turns.some(({ rolls }) => rolls.length > 0);
      if (hasDice)
        this.warn({ line, message: `the Yahtzee bonuses add up to ${card.yahtzeeBonus}, not this` });
      else seat.game = gameFromScorecard({ ...card, yahtzeeBonus: stated });
    }
    if (kind !== "total") return true;
    if (stated !== card.total) this.warn({ line, message: `the card adds up to ${card.total}, not this` });
    this.markGap();
    return true;
  }

  markGap(): void {
    if (this.#since === "nothing") this.#since = "gap";
  }

  markNewGame(): void {
    this.#since = "heading";
  }

  listPlayers(names: readonly string[]): void {
    this.#names = names;
    this.markNewGame();
  }

  /** Sets the rules of the next game, and of those after it. */
  stateRules(rules: Rules, line: number): void {
    const settled = this.#asked ?? (this.#rulesLine === undefined ? rules : this.#rules);
    if (formatRules(settled) !== formatRules(rules)) {
      const [stated, other] = [formatRules(rules), formatRules(settled)];
      throw new InputError(`this is a game of ${stated}, but ${other} was asked for; leave one of them out`);
    }
    this.#rules = rules;
    this.#rulesLine = line;
    this.markNewGame();
  }

  /** Turns to the game that a sheet calls `label`, which is new if no row has had that label. */
  turnToGame(label: string): void {
    const known = this.#byLabel.get(label);
    // A sheet may number each evening's games from 1.
    if (known && known !== this.#current && known.seats.every(({ game }) => isOver(game)))
      this.#byLabel.delete(label);
    this.#current = this.#byLabel.get(label);
    this.#since = "nothing";
  }

  /** Lets `play` make a player's next turn. `label` is as for `turnToGame`. */
  addTurn(name: string, line: number, play: (game: Game) => Game, label?: string): void {
    const startsGame = this.#since !== "nothing" && this.isBetweenGames;
    // A list of several players says nothing about turns that have no name.
    const names = name === "" && this.#names.length > 1 ? [] : this.#names;
    const sitting = this.#current && !startsGame ? this.#current : this.#startGame(names, line);
    if (label !== undefined) this.#byLabel.set(label, sitting);
    this.#since = "nothing";
    const seat = sitting.seats.find((seat) => isSameName(seat.name, name)) ?? this.#join(sitting, name);
    if (seat.game.turns.some(({ filled }) => !filled)) {
      throw new InputError("this turn fills no box; only the last turn may stop short", {
        line: seat.lastLine,
      });
    }
    refuseIfOver(seat.game);
    seat.game = play(seat.game);
    seat.lastLine = line;
  }

  /** Seats a player whose game is already played, in the game at hand unless a new one has been marked. */
  addWholeGame(name: string, line: number, game: Game): void {
    const { seats } = this.#current && this.#since !== "heading" ? this.#current : this.#startGame([], line);
    this.#since = "nothing";
    addSeat(seats, { name, game, lastLine: line });
  }

  #startGame(names: readonly string[], line: number): Sitting {
    const rules = this.#rules;
    const seats = names.map((name) => ({ name, game: newGame(rules), lastLine: line }));
    this.#current = { rules, seats, line, isListed: names.length > 0 };
    this.#games.push(this.#current);
    this.#rulesLine = undefined;
    return this.#current;
  }

  #join({ rules, seats, isListed }: Sitting, name: string): Seat {
    const [first] = seats;
    if (first && name === "" && isListed && seats.length === 1) return first;
    if (first && (name === "" || first.name === "")) {
      throw new InputError(
        'some turns have a name and some have none; start each with one, like "Ann: 11346 ones"',
      );
    }
    // A name that comes late is most likely misspelt. Players may also be written one whole card after another.
    const isLate = seats.some(({ game }) => game.turns.length > 1 && !isOver(game));
    if (isListed || isLate) {
      const players = listed(seats.map((seat) => quoted(seat.name)));
      throw new InputError(
        `${quoted(name)} is not in this game of ${players}; mend the name, or list the players first, like "players Ann, Bob"`,
      );
    }
    return addSeat(seats, { name, game: newGame(rules), lastLine: 0 });
  }

  finish(): RecordedGame[] {
    if (this.#rulesLine !== undefined && this.hasGames) {
      throw new InputError("state the rules before the first turn of their game", { line: this.#rulesLine });
    }
    if (this.#rulesLine !== undefined) this.#startGame(this.#names, this.#rulesLine);
    if (!this.hasGames) {
      throw new InputError(
        'there is no game here; write one turn a line, such as "11346 keep 11 roll 11156 ones"',
      );
    }
    return this.#games.map(({ rules, seats, line }) => ({
      ...rulesFields(rules),
      players:
        seats.length > 0
          ? seats.map(({ name, game }) => ({ name, game }))
          : [{ name: "", game: newGame(rules) }],
      line,
    }));
  }
}
