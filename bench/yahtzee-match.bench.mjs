// Seeded two-player games between the computer's strengths, and how well the stated chances to win come true.
// The games come in pairs with the seats changed, in which each seat has the same dice, so that most luck cancels.
// It takes about three minutes. PAIRS in the environment sets the number of pairs for the champion.
import { createHash } from "node:crypto";
import * as yahtzee from "../packages/core-yahtzee/dist/index.js";
import { report } from "./measure.mjs";

const PAIRS = Number(process.env.PAIRS ?? 2000);
const PAIRS_OF_WEAKER = 200;
const BANDS = 10;

const solver = yahtzee.createSolver("yahtzee");
const meanOf = (numbers) => numbers.reduce((sum, number) => sum + number, 0) / numbers.length;

/** Half the width of the 95% interval of a mean. */
function marginOf(numbers) {
  const mean = meanOf(numbers);
  return 1.96 * Math.sqrt(meanOf(numbers.map((number) => (number - mean) ** 2)) / (numbers.length - 1));
}

/** The dice of each roll are fixed by the seed, whatever was played before. */
function roll(game, seed) {
  const turn = game.turns.filter(({ filled }) => filled).length;
  const bytes = createHash("md5")
    .update(`${seed} ${turn} ${game.turns[turn]?.rolls.length ?? 0}`)
    .digest();
  let die = 0;
  return yahtzee.rollDice(game, () => bytes.readUInt16BE(2 * die++) / 2 ** 16);
}

/** Returns the first seat's share of the win, the totals, and that seat's stated chance before the turn `askAt`. */
function play(strengths, seed, askAt) {
  let match = yahtzee.newMatch("yahtzee", ["First", "Second"]);
  let stated;
  for (let turn = 0; turn < 26; turn++) {
    if (turn === askAt) stated = yahtzee.winChances(match, solver).chances[0];
    const seat = turn % 2;
    const withGame = (game) => ({
      ...match,
      players: match.players.with(seat, { ...match.players[seat], game }),
    });
    let { game } = match.players[seat];
    do {
      game = roll(game, `${seed} ${seat}`);
      game = yahtzee.applyMove(game, yahtzee.computerMove(withGame(game), strengths[seat], solver));
    } while (!game.turns.at(-1).filled);
    match = withGame(game);
  }
  const totals = match.players.map(({ game }) => yahtzee.scorecardOf(game).total);
  return { won: (1 + Math.sign(totals[0] - totals[1])) / 2, totals, stated };
}

function againstExpert(strength, pairs) {
  const askAt = (turn) => (strength === "champion" ? turn % 26 : undefined);
  const games = Array.from({ length: pairs }, (_, seed) => [
    play([strength, "expert"], seed, askAt(seed)),
    play(["expert", strength], seed, askAt(seed + 13)),
  ]);
  const shares = games.map(([first, second]) => (first.won + 1 - second.won) / 2);
  const score = meanOf(games.flatMap(([first, second]) => [first.totals[0], second.totals[1]]));
  const [share, margin] = [100 * meanOf(shares), 100 * marginOf(shares)];
  report(`${strength} against expert, wins`, share, "%", {
    detail: `± ${margin.toFixed(2)} in ${2 * pairs} games, with a mean score of ${score.toFixed(1)}`,
  });
  return { games: games.flat(), least: share - margin };
}

againstExpert("beginner", PAIRS_OF_WEAKER);
againstExpert("casual", PAIRS_OF_WEAKER);
const { games, least } = againstExpert("champion", PAIRS);
report("champion against expert, low end of the 95% interval", least, "%", { atLeast: 50 });

// Each game gives one stated chance, and the turns take it in rotation.
let miss = 0;
for (let band = 0; band < BANDS; band++) {
  const within = games.filter(({ stated }) => Math.min(BANDS - 1, Math.floor(BANDS * stated)) === band);
  const [stated, won] = [meanOf(within.map(({ stated }) => stated)), within.map(({ won }) => won)];
  miss += (Math.abs(stated - meanOf(won)) * within.length) / games.length;
  report(`stated ${(100 * stated).toFixed(1)}% to win, and won`, 100 * meanOf(won), "%", {
    detail: `± ${(100 * marginOf(won)).toFixed(1)} in ${within.length} games`,
  });
}
report("stated chances to win, mean miss", 100 * miss, "points", { atMost: 2 });
