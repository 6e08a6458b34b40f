// What the checks of vanilla and of the variants share: the real games' screens, and the test of an item table.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { ITEM_CLASSES } from "../packages/core-nethack/dist/index.js";
import { catalogue } from "../packages/core-nethack/dist/items/catalogue.js";

/** The records in a gzipped file of JSON lines. */
export function readScreens(path) {
  const lines = gunzipSync(readFileSync(path)).toString().trim().split("\n");
  return lines.map((line) => JSON.parse(line));
}

/** Asserts that an edition has the game's items, costs and looks. `assertMore` gets each of our items, and their row. */
export function assertSameTable(edition, { items, shuffleGroups }, assertMore) {
  for (const itemClass of ITEM_CLASSES) {
    const ours = catalogue(edition, itemClass);
    const theirs = items.filter((row) => row.class === itemClass);
    assert.deepEqual(ours.items.map((item) => item.name).sort(), theirs.map((row) => row.name).sort());
    for (const row of theirs) {
      const item = ours.items.find(({ name }) => name === row.name);
      assert.equal(item.cost, row.cost, row.name);
      const looks = ours.groups.get(item.shuffleGroup)?.appearances;
      assert.deepEqual(looks?.toSorted(), shuffleGroups[row.shuffleGroup]?.appearances.toSorted(), row.name);
      if (!looks) assert.equal(item.appearances[0], row.appearance ?? undefined, row.name);
      assertMore(item, row);
    }
  }
}
