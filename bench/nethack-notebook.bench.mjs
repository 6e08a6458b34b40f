// The time that the notebook takes: for an update late in a game, and for the hardest notebooks within its limit.
import { writeFileSync } from "node:fs";
import { conclude, formatNotebook, noteScreen } from "../packages/core-nethack/dist/index.js";
import { median, race, reckoner, report, workFile } from "./measure.mjs";
import { notebookOf, thoroughGame } from "./nethack-games.mjs";
import { HARD_NOTEBOOKS, MAGIC, lateGame } from "./nethack-hard-notebooks.mjs";

const GAMES = 60;
/** Games in which all is priced differ less from one another. */
const THOROUGH_GAMES = 20;
const ROUNDS = 3;

/** The CPU time to add a game's last screen and conclude, as `watch` does after each screen: the best of three. */
function updateTime({ notebook, lastScreen, version }) {
  conclude(notebook);
  const times = Array.from({ length: ROUNDS }, () => {
    const start = process.cpuUsage();
    conclude(noteScreen(notebook, lastScreen, { version }));
    const { user, system } = process.cpuUsage(start);
    return (user + system) / 1000;
  });
  return Math.min(...times);
}

function reportUpdates(work, gameOf, games, atMost) {
  const times = Array.from({ length: games }, (_, seed) => updateTime(gameOf(seed)));
  const detail = `slowest of ${games} games; median ${median(times).toFixed(1)} ms`;
  report(work, Math.max(...times), "ms", { atMost, detail });
}

const allPriced = (classes) => (seed) => {
  const game = thoroughGame(seed, classes, 1 + (seed % 10));
  const notebook = notebookOf({ ...game, screens: game.screens.slice(0, -1) });
  return { notebook, lastScreen: game.screens.at(-1), version: game.version };
};

reportUpdates("update, all 41 spellbooks priced", allPriced(["spellbook"]), THOROUGH_GAMES, 50);
reportUpdates("update, all 151 magic items priced", allPriced(MAGIC), THOROUGH_GAMES, 100);
reportUpdates("update, with prices, tests and a dozen facts", lateGame, GAMES, 100);

// A new process for each, so that nothing is remembered or compiled yet.
for (const [name, build] of Object.entries(HARD_NOTEBOOKS)) {
  const [path, notebook] = [workFile("notebook.json"), build()];
  writeFileSync(path, formatNotebook(notebook));
  const [{ seconds }] = race([reckoner("nethack", "notebook", "show", path)], ROUNDS);
  report(`notebook show, ${name}`, seconds, "s", { atMost: 1, detail: `${notebook.evidence.length} pieces` });
}
