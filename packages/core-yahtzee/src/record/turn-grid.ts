// A table with a row for each round and a column for each player, in which a cell holds a whole turn.
import { InputError } from "@reckoner/text-io";
import type { Game } from "../game/game.ts";
import { indexAfter, rowsFrom, type Cell, type Heading } from "./csv-row.ts";
import type { RecordBuilder } from "./record-builder.ts";
import { sumOn } from "./record-lines.ts";
import { spelled } from "./sheet-header.ts";
import { playTurn } from "./turn-line.ts";

/** A turn has a box's name, and dice or points apart from it. */
const LIKE_A_TURN = /\d\W+\p{L}|\p{L}\W+\d/u;

function playCell(game: Game, cell: Cell): Game {
  try {
    return playTurn(game, cell.text, cell.line, true);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(error.message, { line: cell.line, column: cell.column + (error.column ?? 1) - 1 });
  }
}

/** Reads the table under a heading, and returns the index of the line after it; or nothing, if it is no such table. */
export function readTurnGrid(
  lines: readonly string[],
  heading: Heading,
  record: RecordBuilder,
): number | undefined {
  const [first, ...others] = heading.cells.map(({ text }) => spelled(text));
  if (first?.kind !== "turn") return undefined;
  const samples = heading.samples();
  const players = others.flatMap(({ heading: name, kind }, other) => {
    const index = other + 1;
    const isPlayer = name !== "" && (kind === "unknown" || kind === "player");
    return isPlayer && LIKE_A_TURN.test(samples[index]?.[0] ?? "") ? [{ name, index }] : [];
  });
  if (players.length < 2) return undefined;
  let next = indexAfter(heading);
  for (const row of rowsFrom(lines, next, heading.delimiter)) {
    const round = row.cells[0]?.text ?? "";
    const sum = sumOn(round);
    if (!sum && (row.cells.length === 1 || !/^\d+$/.test(round))) break;
    if (round === "1") record.markNewGame();
    for (const { name, index } of players) {
      const cell = row.cells[index];
      if (!cell || cell.text === "") continue;
      if (sum) record.checkSum(name, sum.kind, Number(cell.text), row.line);
      else record.addTurn(name, row.line, (game) => playCell(game, cell));
    }
    next = indexAfter(row);
  }
  return next;
}
