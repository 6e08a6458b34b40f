// The file that `play` keeps: a match's record, with a comment that says where the dice come from.
import {
  InputError,
  RULES_NAMES,
  STRENGTHS,
  formatMatch,
  newMatch,
  parseMatch,
  rulesOf,
  type Match,
  type Seat,
  type Strength,
} from "@reckoner/core-yahtzee";
import { randomInt } from "node:crypto";
import { existsSync } from "node:fs";
import { withInput } from "../../io/input.ts";
import { replaceFile } from "../../io/replace-file.ts";
import { loadRules } from "../load-rules.ts";

export interface MatchFlags {
  readonly rules?: string;
  readonly players?: string;
  readonly computer?: string[];
  readonly ownDice?: boolean;
  readonly seed?: number;
}

export interface SavedMatch {
  readonly match: Match;
  readonly seed: number;
  /** Whether the people type their dice. A computer player always rolls its own. */
  readonly ownDice: boolean;
  /** Where it is saved. Without one, the first save takes a name that is free. */
  readonly file: string | undefined;
}

const MAX_RECORD_BYTES = 100_000;
const DICE_LINE = /^# played with seed (\d{1,16})( and own dice)?\s*$/m;

function seatsFrom({ players = "You", computer = [] }: MatchFlags): (string | Seat)[] {
  const computers = computer.map((strength, index) => ({
    name: computer.length > 1 ? `Computer ${index + 1}` : "Computer",
    computer: strength.toLowerCase() as Strength,
  }));
  return [...players.split(",").filter((name) => name.trim() !== ""), ...computers];
}

const anySeed = (): number => randomInt(1e9);

function resumed(text: string, match: Match, file: string, flags: MatchFlags): SavedMatch {
  const [line, seed, ownDice] = DICE_LINE.exec(text) ?? [];
  const seats = (players: readonly Seat[]): string =>
    JSON.stringify(players.map(({ name, computer }) => [name, computer]));
  const isReseated =
    (flags.players ?? flags.computer) !== undefined &&
    seats(newMatch(rulesOf(match), seatsFrom(flags)).players) !== seats(match.players);
  if (isReseated || (seed !== undefined && flags.seed !== undefined && flags.seed !== Number(seed))) {
    const what = isReseated ? "other players" : "another seed";
    throw new InputError(
      `this holds a game with ${what}; name a new file, or resume this one without those options`,
    );
  }
  return {
    match,
    seed: seed === undefined ? (flags.seed ?? anySeed()) : Number(seed),
    ownDice: flags.ownDice ?? ownDice !== undefined,
    // Saving would lose the notes and layout of a record that someone wrote, so that goes on in a new file.
    file: line === undefined ? undefined : file,
  };
}

/** A word that has lost its option would name a new file, and the game would start without it. */
function refuseStrayWord(file: string, { players }: MatchFlags): void {
  const isIn = (names: readonly string[]): boolean => names.includes(file.toLowerCase());
  let meant: string | undefined;
  if (isIn(RULES_NAMES)) meant = `--rules ${file}`;
  else if (isIn(STRENGTHS)) meant = `--computer ${file}`;
  else if (players !== undefined && /^\p{Lu}\p{L}*$/u.test(file))
    meant = `--players ${players.replace(/,$/, "")},${file}`;
  if (meant)
    throw new InputError(`did you mean ${meant}? To save in a new file of that name, write ./${file}`);
}

/** The match in a file, if there is one, or else a new match. */
export async function openMatch(file: string | undefined, flags: MatchFlags): Promise<SavedMatch> {
  if (file === "-")
    throw new InputError("the moves are read from standard input, so name a file for the record");
  const rules = flags.rules === undefined ? undefined : await loadRules(flags.rules);
  const saved =
    file !== undefined && existsSync(file)
      ? await withInput(file, "", async (input) => {
          const text = await input.text(MAX_RECORD_BYTES);
          if (text.trim() === "") return undefined;
          return resumed(text, parseMatch(text, { rules, onWarning: input.warn }), file, flags);
        })
      : undefined;
  if (saved) return saved;
  if (file !== undefined && !existsSync(file)) refuseStrayWord(file, flags);
  const match = newMatch(rules ?? "yahtzee", seatsFrom(flags));
  return { match, seed: flags.seed ?? anySeed(), ownDice: flags.ownDice ?? false, file };
}

function freeName(): string {
  for (let number = 1; ; number++) if (!existsSync(`yahtzee-${number}.txt`)) return `yahtzee-${number}.txt`;
}

/** Returns the name of the file. */
export async function saveMatch({ match, seed, ownDice, file = freeName() }: SavedMatch): Promise<string> {
  const text = `# played with seed ${seed}${ownDice ? " and own dice" : ""}\n${formatMatch(match)}`;
  await replaceFile(file, (write) => write(text));
  return file;
}
