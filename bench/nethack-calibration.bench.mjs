// How often the notebook's candidates are true, by their stated probability, in simulated games with prices and uses.
import { report } from "./measure.mjs";
import { calibrate } from "./nethack-games.mjs";

const GAMES = 1000;
const percent = (share) => `${(100 * share).toFixed(1)}%`;

const { bands, lost, conflicts } = calibrate(GAMES);
for (const { from, to, count, stated, right } of bands.filter((band) => band.count > 0)) {
  const detail = `stated ${percent(stated)} on average; ${count} candidates`;
  report(`candidates stated at ${percent(from)} to ${percent(to)}`, 100 * right, "% true", { detail });
}
report(`true identities ruled out in ${GAMES} games`, lost, "", { atMost: 0 });
report("conflicts", conflicts, "", { atMost: 0 });
