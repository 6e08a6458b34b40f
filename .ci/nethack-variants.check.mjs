// The variants' tables and prices against those of the real games.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { editionOf, familyOf } from "../packages/core-nethack/dist/editions/editions.js";
import {
  VARIANTS,
  conclude,
  emptyNotebook,
  inspectScreen,
  noteScreen,
} from "../packages/core-nethack/dist/index.js";
import { replayRecording } from "../packages/core-nethack/dist/recording.js";
import { root } from "../scripts/workspace.mjs";
import { assertSameTable, readScreens } from "./nethack-truth.mjs";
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
  const records = readScreens(shared(`nethack/variants/screens-${variant}.jsonl.gz`));

  test(`the table of ${variant} is the game's`, () => {
    const table = JSON.parse(readFileSync(shared(`nethack/variants/items-${variant}.json`), "utf8"));
    assertSameTable(editionOf(familyOf(variant)), table, ({ material }, row) => {
      if (material) assert.match(material, WORDS[row.material] ?? new RegExp(`^${row.material}$`), row.name);
    });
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
