// `yahtzee play`: a match at the terminal, one typed line a move.
import {
  InputError,
  applyMove,
  computerMove,
  playerToMove,
  positionOf,
  rulesOf,
  scorecardOf,
  stepMatch,
  type Game,
  type Match,
  type Player,
  type Solver,
} from "@reckoner/core-yahtzee";
import { printable } from "@reckoner/text-io";
import { createInterface } from "node:readline";
import { printLines } from "../../io/output.ts";
import { paint } from "../../io/terminal.ts";
import { sentence, solverWithProgress } from "../actions.ts";
import { resultLine } from "../review/match-lines.ts";
import { rollSeeded, undoTyped, withTypedMove } from "./moves.ts";
import { openMatch, saveMatch, type MatchFlags, type SavedMatch } from "./saved-match.ts";
import { cardLines, helpLines, hintLines, oddsLines, playedLine, turnLines } from "./view.ts";

export interface PlayFlags extends MatchFlags {
  readonly hints?: boolean;
}

const QUIT = /^(q|quit|exit)$/;
const UNDO = /^(u|undo|back)$/;

/** A match while it is being played at the terminal. */
class Session {
  #saved: SavedMatch;
  readonly #solver: Solver;
  readonly #showsHints: boolean;

  constructor(saved: SavedMatch, showsHints: boolean) {
    this.#saved = saved;
    this.#solver = solverWithProgress(rulesOf(saved.match));
    this.#showsHints = showsHints;
  }

  get #match(): Match {
    return this.#saved.match;
  }

  isOver(): boolean {
    return playerToMove(this.#match) === null;
  }

  get #mover(): Player | undefined {
    return this.#match.players[playerToMove(this.#match) ?? -1];
  }

  async #save(): Promise<void> {
    this.#saved = { ...this.#saved, file: await saveMatch(this.#saved) };
  }

  /** Takes a step for the player to move, and tells of the turn if that ends it. */
  async #step(step: (game: Game, seat: number) => Game): Promise<void> {
    const seat = playerToMove(this.#match);
    if (seat === null) throw new InputError("the match is over");
    this.#saved = { ...this.#saved, match: stepMatch(this.#match, (game) => step(game, seat)) };
    const player = this.#match.players[seat];
    if (player?.game.turns.at(-1)?.filled) await printLines([playedLine(player)]);
  }

  /** Rolls, and plays the computers' turns, until a person must type or the match is over. */
  async #playOn(): Promise<void> {
    const { seed, ownDice } = this.#saved;
    for (let mover = this.#mover; mover; mover = this.#mover) {
      const { computer, game } = mover;
      if (!positionOf(game) && (computer || !ownDice))
        await this.#step((game, seat) => rollSeeded(game, seed, seat));
      else if (computer)
        await this.#step((game) => applyMove(game, computerMove(this.#match, computer, this.#solver)));
      else return;
    }
  }

  async #showTurn(): Promise<void> {
    const mover = this.#mover;
    const totals = this.#match.players.map(({ name, game }) => ({ name, total: scorecardOf(game).total }));
    if (!mover) return printLines(["", ...cardLines(this.#match), "", paint("bold", resultLine(totals))]);
    const last = mover.game.turns.at(-1);
    const isNewTurn = this.#saved.ownDice ? !last || Boolean(last.filled) : last?.keeps.length === 0;
    await printLines([...(isNewTurn ? ["", ...cardLines(this.#match), ""] : []), ...turnLines(mover)]);
    if (this.#showsHints && positionOf(mover.game)) await printLines(hintLines(this.#match, this.#solver));
  }

  async begin(): Promise<void> {
    const { file, ownDice } = this.#saved;
    // A file that cannot be written should stop the game before it starts.
    if (file !== undefined) await this.#save();
    if (!this.isOver()) await printLines(helpLines(ownDice));
    await this.#playOn();
    if (file !== undefined || this.#match.players.every(({ computer }) => computer)) await this.#save();
    await this.#showTurn();
  }

  #answer(text: string): string[] | undefined {
    if (/^(\?|help|)$/.test(text)) return helpLines(this.#saved.ownDice);
    if (/^(h|hints?)$/.test(text)) return hintLines(this.#match, this.#solver);
    if (/^(o|odds)$/.test(text)) return oddsLines(this.#match, this.#solver);
    return /^(cards?|scores?|totals?)$/.test(text) ? cardLines(this.#match) : undefined;
  }

  #undo(): void {
    const match = undoTyped(this.#match, this.#saved.ownDice);
    if (!match) throw new InputError("there is nothing to undo");
    this.#saved = { ...this.#saved, match };
  }

  /** A slip is answered, and the game goes on. */
  async hear(text: string): Promise<void> {
    try {
      const answer = this.#answer(text);
      if (answer) {
        await printLines(answer);
        return;
      }
      if (UNDO.test(text)) this.#undo();
      else await this.#step((game) => withTypedMove(game, text, this.#saved.ownDice));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return printLines([paint("red", sentence(printable(error.message)))]);
    }
    await this.#save();
    const typed = this.#match;
    await this.#playOn();
    if (this.#match !== typed) await this.#save();
    await this.#showTurn();
  }

  partingLines(): string[] {
    const { file } = this.#saved;
    if (file === undefined) return [];
    const name = printable(/^[\w./-]+$/.test(file) ? file : JSON.stringify(file));
    return [
      this.isOver()
        ? `Saved. To review it: reckoner yahtzee review ${name}`
        : `Saved. To go on: reckoner yahtzee play ${name}`,
    ];
  }
}

export async function play(file: string | undefined, flags: PlayFlags): Promise<void> {
  const session = new Session(await openMatch(file, flags), flags.hints ?? false);
  await session.begin();
  if (session.isOver()) return printLines(session.partingLines());

  const isTyped = process.stdin.isTTY && process.stdout.isTTY;
  const lines = createInterface({ input: process.stdin, output: isTyped ? process.stdout : undefined });
  let isOpen = true;
  lines.on("close", () => (isOpen = false));
  function prompt(): void {
    if (isOpen) lines.prompt();
  }
  try {
    prompt();
    for await (const line of lines) {
      const text = line.trim().toLowerCase().replace(/\s+/g, " ");
      if (QUIT.test(text)) break;
      if (session.isOver() && !UNDO.test(text)) break;
      await session.hear(text);
      if (session.isOver() && isTyped) await printLines(["Press Enter to finish, or type undo."]);
      prompt();
    }
  } finally {
    lines.close();
  }
  await printLines(session.partingLines());
}
