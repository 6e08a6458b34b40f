// The notebook's update and calibration, and `nethack replay` against the bare terminal emulator. Needs xz.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { conclude, noteScreen } from "../packages/core-nethack/dist/index.js";
import { root } from "../scripts/workspace.mjs";
import { measure, median, race, reckoner, report, workFile } from "./measure.mjs";
import { calibrate, notebookOf, thoroughGame } from "./nethack-games.mjs";

const GAMES = 60;
const CALIBRATION_GAMES = 3000;
const RECORDING_BYTES = 30e6;

/** The time to add a game's last screen and conclude, as `watch` does after each screen: the best of three. */
function updateTime(game) {
  const [earlier, last] = [game.screens.slice(0, -1), game.screens.at(-1)];
  const notebook = notebookOf({ ...game, screens: earlier });
  conclude(notebook);
  const times = Array.from({ length: 3 }, () => {
    const start = performance.now();
    conclude(noteScreen(notebook, last, { version: game.version }));
    return performance.now() - start;
  });
  return Math.min(...times);
}

function reportUpdates(work, classes, target) {
  const games = Array.from({ length: GAMES }, (_, seed) => thoroughGame(seed, classes, 1 + (seed % 10)));
  const times = games.map(updateTime);
  const detail = `slowest of ${GAMES} games; median ${median(times).toFixed(1)} ms`;
  report(work, Math.max(...times), "ms", { ...target, detail });
}

reportUpdates("update, all 41 spellbooks priced", ["spellbook"], { atMost: 50 });
reportUpdates("update, all 151 magic items priced", [
  "scroll",
  "potion",
  "ring",
  "wand",
  "spellbook",
  "amulet",
]);

const percent = (share) => `${(100 * share).toFixed(1)}%`;
const { bands, lost } = calibrate(CALIBRATION_GAMES);
for (const { from, to, count, stated, right } of bands) {
  const detail = `stated ${percent(stated)} on average; ${count} candidates`;
  report(`candidates stated at ${percent(from)} to ${percent(to)}`, 100 * right, "% true", { detail });
}
report(`true identities ruled out in ${CALIBRATION_GAMES} games`, lost, "", { atMost: 0 });

function repeated(recording, bytes) {
  const copies = Math.ceil(bytes / recording.length);
  const path = workFile("recording.ttyrec");
  writeFileSync(path, Buffer.concat(Array(copies).fill(recording)));
  return { path, megabytes: (copies * recording.length) / 1e6 };
}

/** Each copy is a new game, of which the command warns. */
const replay = (path) => ({
  command: ["bash", "-c", 'exec "$@" 2>/dev/null', "bash", ...reckoner("nethack", "replay", path).command],
});

function reportReplay(work, recording, bytes, target) {
  const { path, megabytes } = repeated(recording, bytes);
  const bare = { command: [process.execPath, join(import.meta.dirname, "peers/bare-emulator.mjs"), path] };
  const [ours, theirs] = race([replay(path), bare], 3);
  const speed = (run) => `${(megabytes / run.seconds).toFixed(1)} MB/s`;
  const detail = `${speed(ours)} against ${speed(theirs)}`;
  report(work, theirs.seconds / ours.seconds, "× bare speed", { ...target, detail });
}

// NetHack 3.7, played by random keys, with the hero moved to a shop's wares now and then.
const walk = execFileSync("xz", ["-dc", join(import.meta.dirname, "inputs/nethack-walk.ttyrec.xz")], {
  maxBuffer: 1 << 24,
});
reportReplay("replay, 30 MB of walking and shopping", walk, RECORDING_BYTES, { atLeast: 0.5 });
const [short, long] = [1, 10].map((times) => measure(replay(repeated(walk, times * RECORDING_BYTES).path)));
report("replay, peak memory at ten times the length", long.megabytes / short.megabytes, "×", {
  atMost: 1.2,
  detail: `${short.megabytes.toFixed(0)} MB, then ${long.megabytes.toFixed(0)} MB`,
});

const botGame = join(root, "../shared/public/bothack-first-10700-frames.ttyrec.gz");
if (existsSync(botGame)) {
  reportReplay("replay, 30 MB of BotHack's game", gunzipSync(readFileSync(botGame)), RECORDING_BYTES, {
    atLeast: 0.5,
  });
}
const shopping = readFileSync(join(root, "examples/nethack-game.ttyrec"));
reportReplay("replay, 3 MB with a price in every third frame", shopping, 3e6);
