// How often the notebook's candidates are true, by their stated probability, in simulated games.
import { report } from "./measure.mjs";
import { calibrate } from "./nethack-games.mjs";

const GAMES = 3000;
const percent = (share) => `${(100 * share).toFixed(1)}%`;

for (const withTests of [false, true]) {
  const evidence = withTests ? "prices and uses" : "prices";
  const { bands, lost, conflicts } = calibrate(GAMES, withTests);
  for (const { from, to, count, stated, right } of bands.filter((band) => band.count > 0)) {
    const detail = `stated ${percent(stated)} on average; ${count} candidates`;
    report(`${evidence}: stated at ${percent(from)} to ${percent(to)}`, 100 * right, "% true", { detail });
  }
  report(`${evidence}: true identities ruled out`, lost, "", { atMost: 0, detail: `in ${GAMES} games` });
  report(`${evidence}: conflicts`, conflicts, "", { atMost: 0 });
}
