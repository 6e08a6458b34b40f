// The variants' tables and prices against those of the real games.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";
import { editionOf, familyOf } from "../packages/core-nethack/dist/editions/editions.js";
import {
  ITEM_CLASSES,
  VARIANTS,
  conclude,
  emptyNotebook,
  inspectScreen,
  noteScreen,
} from "../packages/core-nethack/dist/index.js";
import { catalogue } from "../packages/core-nethack/dist/items/catalogue.js";
import { replayRecording } from "../packages/core-nethack/dist/recording.js";
import { root } from "../scripts/workspace.mjs";
import { shared } from "./shared.mjs";

const identities = (found) => found?.candidates.map((candidate) => candidate.identity) ?? [];
/** The game's words for the materials that its table spells otherwise. */
const WORDS = {
  wood: /wooden/,
  mineral: /stone/,
  gemstone: /crystal|gemstone/,
  dragon_hide: /dragonhide/,
  spider_silk: /spider silk/,
};

test("no identity is lost, and most prices are sure of their base cost", () => {
  const score = spawnSync(process.execPath, [shared("nethack/score-more.mjs"), "variants"], {
    cwd: root,
    encoding: "utf8",
  });
  assert.match(score.stdout, /^0 lost, sure of the cost/m);
  assert.equal(score.status, 0, score.stdout);
});

test("no recording of vanilla NetHack shows a sign of a variant", async () => {
  const games = readdirSync(shared("nethack/games")).filter((file) => file.endsWith(".ttyrec"));
  assert.ok(games.length > 0);
  for (const file of games) {
    const notebook = await replayRecording(readFileSync(shared(`nethack/games/${file}`)));
    const { variant, warnings } = conclude(notebook);
    assert.deepEqual([variant, warnings], [undefined, undefined], file);
  }
});

for (const variant of VARIANTS) {
  const records = gunzipSync(readFileSync(shared(`nethack/variants/screens-${variant}.jsonl.gz`)))
    .toString()
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

  test(`the table of ${variant} is the game's`, () => {
    const { items, shuffleGroups } = JSON.parse(
      readFileSync(shared(`nethack/variants/items-${variant}.json`), "utf8"),
    );
    for (const itemClass of ITEM_CLASSES) {
      const ours = catalogue(editionOf(familyOf(variant)), itemClass);
      const theirs = items.filter((row) => row.class === itemClass);
      assert.deepEqual(ours.items.map((item) => item.name).sort(), theirs.map((row) => row.name).sort());
      for (const row of theirs) {
        const item = ours.items.find(({ name }) => name === row.name);
        assert.equal(item.cost, row.cost, row.name);
        const looks = ours.groups.get(item.shuffleGroup)?.appearances;
        assert.deepEqual(
          looks?.toSorted(),
          shuffleGroups[row.shuffleGroup]?.appearances.toSorted(),
          row.name,
        );
        if (!looks) assert.equal(item.appearances[0], row.appearance ?? undefined, row.name);
        if (item.material)
          assert.match(item.material, WORDS[row.material] ?? new RegExp(`^${row.material}$`), row.name);
      }
    }
  });

  test(`told only that it is ${variant}, each screen keeps its item and draws no warning`, () => {
    for (const {
      id,
      screen,
      items: [item],
    } of records) {
      const { items, warnings } = inspectScreen(screen, { variant });
      assert.ok(identities(items[0]).includes(item.identity), id);
      assert.deepEqual(warnings, [], id);
    }
  });

  test(`told nothing, no screen of ${variant} is taken for another variant`, () => {
    for (const { id, screen } of records) assert.equal(inspectScreen(screen).variant ?? variant, variant, id);
  });

  test(`a notebook of each game of ${variant} keeps every item, with no conflict`, () => {
    for (const game of new Set(records.map((record) => record.game))) {
      const own = records.filter((record) => record.game === game);
      const notebook = own.reduce(
        (book, { screen }) => noteScreen(book, screen, { variant }),
        emptyNotebook(),
      );
      const { appearances, conflicts } = conclude(notebook);
      assert.deepEqual(conflicts, [], `game ${game}`);
      for (const {
        id,
        items: [item],
      } of own) {
        const entries = appearances.filter(
          (each) => each.class === item.class && each.appearance === item.appearance,
        );
        assert.ok(entries.flatMap(identities).includes(item.identity), id);
      }
    }
  });
}
