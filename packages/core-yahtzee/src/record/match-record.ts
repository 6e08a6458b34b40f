// The record of a match: a game record with a name before each turn, and a comment for each computer player.
import { InputError } from "@reckoner/text-io";
import {
  checkSeats,
  newMatch,
  rulesOfMatch,
  turnsInOrder,
  type Match,
  type Strength,
} from "../game/match.ts";
import { formatRules, rulesOf } from "../rules/resolve-rules.ts";
import { atPlace } from "../text/input-text.ts";
import { parseRecord, type RecordOptions } from "./record.ts";
import { formatTurn } from "./turn-line.ts";

const COMPUTER = /^#\s*computer ([^:]+):\s*(\S+)\s*$/;
/** The name of a lone player whom the record does not name. */
const UNNAMED = "Player";

/** The record of a match, finished or not, as `parseMatch` reads it. */
export function formatMatch(match: Match): string {
  const rules = rulesOfMatch(match);
  const { players } = match;
  checkSeats(players);
  const turns = turnsInOrder(match).flatMap(({ seat, turn }) => {
    const played = players[seat]?.game.turns[turn];
    return played ? [`${players[seat]?.name ?? ""}: ${formatTurn(rules, played)}`] : [];
  });
  return [
    `rules ${formatRules(rules)}`,
    `players ${players.map(({ name }) => name).join(", ")}`,
    ...players.flatMap(({ name, computer }) => (computer ? [`# computer ${name}: ${computer}`] : [])),
    ...turns,
    "",
  ].join("\n");
}

/** Reads a record that holds one game, of one player or more. */
export function parseMatch(text: string, options: RecordOptions = {}): Match {
  const [recorded, second] = parseRecord(text, options);
  if (!recorded) throw new Error("a record without a game was read");
  if (second)
    throw new InputError("a second game starts here, but one match was asked for", { line: second.line });
  const computers = new Map<string, Strength>();
  for (const [index, line] of text
    .normalize()
    .split(/\r\n?|\n/)
    .entries()) {
    const [, name, strength] = COMPUTER.exec(line) ?? [];
    if (name === undefined || !recorded.players.some((player) => player.name === name)) continue;
    const computer = strength as Strength;
    atPlace({ line: index + 1 }, () => checkSeats([{ name, computer }]));
    computers.set(name, computer);
  }
  const seats = recorded.players.map(({ name }) => ({
    name: name || UNNAMED,
    computer: computers.get(name),
  }));
  const match = atPlace({ line: recorded.line }, () => newMatch(rulesOf(recorded), seats));
  const players = match.players.map((player, seat) => ({
    ...player,
    game: recorded.players[seat]?.game ?? player.game,
  }));
  return { ...match, players };
}
