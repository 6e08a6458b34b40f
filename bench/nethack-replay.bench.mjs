// `nethack replay` against the bare terminal emulator. Needs xz.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { root } from "../scripts/workspace.mjs";
import { measure, race, reckoner, report, workFile } from "./measure.mjs";

const RECORDING_BYTES = 30e6;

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
// A message that comes again is read only once, so the copies of one game are quicker than as many games would be.
reportReplay("replay, 3 MB with a price in every third frame", shopping, 3e6, { atLeast: 0.3 });
