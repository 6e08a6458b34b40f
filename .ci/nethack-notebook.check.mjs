// The notebook against recordings of the real game, and its probabilities against simulated games.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { calibrate } from "../bench/nethack-games.mjs";
import { readSighting } from "../packages/core-nethack/dist/notebook/stored-price.js";
import { conclude } from "../packages/core-nethack/dist/index.js";
import { replayRecording } from "../packages/core-nethack/dist/recording.js";
import { root } from "../scripts/workspace.mjs";
import { shared } from "./shared.mjs";

const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));
const pricesIn = (notebook) => notebook.evidence.filter(({ kind }) => kind === "price");

function keyOf({ appearance, direction, price, priceIs, quantity, dungeonLevel, charisma }) {
  const figure = direction === "buy" && priceIs === "total" ? price / quantity : price;
  return [appearance, direction, figure, dungeonLevel, charisma].join();
}

test("no recorded game has an identity lost or loose", () => {
  const options = { cwd: root, encoding: "utf8" };
  const { status, stdout } = spawnSync(process.execPath, [shared("nethack/score.mjs"), "games"], options);
  assert.match(stdout, /^\d+ judged, 0 lost, 0 loose/);
  assert.equal(status, 0);
});

for (const file of readdirSync(shared("nethack/games")).filter((name) => name.endsWith(".ttyrec"))) {
  test(`${file} gives its version, and every sighting with its level and Charisma`, async () => {
    const path = shared("nethack/games", file);
    const { terminal, sightings } = readJson(path.replace(".ttyrec", ".truth.json"));
    const encoding = terminal.encoding === "cp437" ? "cp437" : "utf-8";
    const notebook = await replayRecording(readFileSync(path), { encoding });

    const { versions, conflicts } = conclude(notebook);
    assert.deepEqual({ versions, conflicts }, { versions: [file.split("-")[0]], conflicts: [] });
    // A bill repeats the price that was quoted at pickup.
    const quoted = sightings.filter(({ kind, identified }) => kind !== "inventory" && !identified);
    const noted = new Set(
      pricesIn(notebook).map((piece) => {
        const { item, per, ...quote } = readSighting(piece);
        return keyOf({ ...quote, ...piece, ...item, quantity: item.count, priceIs: per });
      }),
    );
    assert.deepEqual(
      quoted.filter((sighting) => !noted.has(keyOf(sighting))),
      [],
    );
  });
}

test("BotHack's recording yields the quotes that are listed as within it", async () => {
  const FRAMES = 10_700;
  const notebook = await replayRecording(readFileSync(shared("public/bothack-first-10700-frames.ttyrec.gz")));
  const listed = readJson(shared("public/bothack-343-floor-quotes.json")).quotes.filter(
    ({ frame }) => frame < FRAMES,
  );
  assert.ok(listed.length > 5);
  const messages = pricesIn(notebook).map(({ message }) => message);
  assert.deepEqual(
    listed.filter(({ message }) => !messages.includes(message)),
    [],
  );
  assert.deepEqual(conclude(notebook).conflicts, []);
});

test("BotHack's 28 levels replay with prices, and with no conflict or warning", async () => {
  const recording = readFileSync(shared("public/bothack-exploration.ttyrec.xz"));
  const notebook = await replayRecording(recording, { onWarning: ({ message }) => assert.fail(message) });
  const { versions, conflicts } = conclude(notebook);
  assert.deepEqual({ versions, conflicts }, { versions: ["3.4.3"], conflicts: [] });
  assert.ok(pricesIn(notebook).length > 0);
});

test("over simulated games, candidates are true as often as stated", () => {
  const { bands, lost, conflicts } = calibrate(1000);
  assert.deepEqual({ lost, conflicts }, { lost: 0, conflicts: 0 });
  const ample = bands.filter(({ count }) => count >= 1000);
  assert.ok(ample.some(({ from, to }) => from < 0.3 && to > 0.3));
  for (const { stated, right } of ample)
    assert.ok(Math.abs(stated - right) < 0.025, `${stated} is true ${right}`);
});
