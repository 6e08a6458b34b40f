// The core against the real games' screens and tables, and against another calculator's tests.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { VANILLA, editionOf } from "../packages/core-nethack/dist/editions/editions.js";
import {
  GAME_VERSIONS,
  identifyScreen,
  inspectScreen,
  lookUpPrice,
  nameScroll,
  priceChart,
} from "../packages/core-nethack/dist/index.js";
import { root } from "../scripts/workspace.mjs";
import { assertSameTable, readScreens } from "./nethack-truth.mjs";
import { shared } from "./shared.mjs";

const readJson = (...parts) => JSON.parse(readFileSync(shared(...parts), "utf8"));
const records = GAME_VERSIONS.flatMap((version) =>
  readScreens(shared("nethack", `screens-${version}.jsonl.gz`)).map((record) => ({ ...record, version })),
);
const identities = (found) => found.candidates.map((candidate) => candidate.identity);

test("no identity is lost, no candidate is loose, and no price is invented", () => {
  const score = spawnSync(process.execPath, [shared("nethack/score.mjs"), "screens"], {
    cwd: root,
    encoding: "utf8",
  });
  assert.match(score.stdout, /^[1-9]\d* judged, 0 lost, 0 loose, 0 invented$/m);
  assert.equal(score.status, 0);
});

test("with only the anger given, each screen allows its version and its items, and draws no warning", () => {
  for (const { id, version, screen, angrySurcharge, items } of records) {
    const inspection = inspectScreen(screen, angrySurcharge ? { angry: true } : {});
    assert.ok(inspection.versions.includes(version), id);
    assert.deepEqual(inspection.warnings, [], id);
    assert.ok(inspection.items.length <= items.length, id);
    for (const { price, identity } of items) {
      const holds = (found) => found.price === price && identities(found).includes(identity);
      assert.ok(inspection.items.some(holds), `${id} ${identity}`);
    }
  }
});

const PASTED = {
  "with CRLF and a byte-order mark": (screen) => `\ufeff${screen.replaceAll("\n", "\r\n")}`,
  "indented, with no-break spaces": (screen) => screen.replace(/^/gm, "    ").replaceAll(" ", "\u00a0"),
  "without its blank rows": (screen) => screen.replace(/\n+/g, "\n").trim(),
  "in colour": (screen) => screen.replace(/[a-z]+|\d+/g, "\x1b[1;33m$&\x1b[0m"),
  "in Markdown, under a question": (screen) => `What is this?\n\n\`\`\`\n${screen}\n\`\`\`\n`,
  "under a shell prompt": (screen) => `$ cat screen.txt\n${screen}`,
  "quoted in a mail": (screen) => screen.replace(/^/gm, "> "),
};

test("each screen reads the same", async (t) => {
  const read = (screen, { version, dupe }) =>
    identifyScreen(screen, { version, dupe }).map((found) => [found.item, found.price, identities(found)]);
  const plain = records.map((record) => read(record.screen, record));
  for (const [how, paste] of Object.entries(PASTED)) {
    await t.test(how, () => {
      records.forEach((record, i) =>
        assert.deepEqual(read(paste(record.screen), record), plain[i], record.id),
      );
    });
  }
});

test("each plain scroll is named for its true base price", () => {
  const ONLY = { identify: 20, light: 50, "enchant weapon": 60 };
  const plain = records.filter((record) => record.plainScroll);
  assert.ok(plain.some((record) => record.version === "3.4.3"));
  for (const { id, screen, items } of plain) {
    const name = nameScroll(screen);
    const [start, costs] = name in ONLY ? [undefined, `${ONLY[name]}`] : name.split(" ");
    assert.ok(costs.split("/").map(Number).includes(items[0].baseCost), `${id} ${name}`);
    if (start) assert.equal(start, items[0].appearance.split(" ")[0].slice(0, 3), id);
  }
});

for (const version of GAME_VERSIONS) {
  test(`the table of ${version} is the game's`, () => {
    const table = readJson("nethack", `items-${version}.json`);
    assertSameTable(editionOf(VANILLA, version), table, (item, row) => {
      assert.ok(Math.abs(item.odds - row.probability / table.probabilityTotals[row.class]) < 2e-4, row.name);
    });
  });

  test(`any shopkeeper of ${version} can make an offer`, () => {
    const table = readJson("nethack", `shopkeepers-${version}.json`);
    const names = [...table.shops.flatMap((shop) => shop.names), ...table.specialNames];
    for (const name of names) {
      const offer = `${name} offers 10 gold pieces for your scroll labeled KIRJE.  Sell it? [ynaq] (y)`;
      assert.equal(nameScroll(offer), "identify", name);
    }
  });
}

test("a bot's floor prices on a patched 3.4.3 all fit", () => {
  for (const { message, status } of readJson("public/bothack-343-floor-quotes.json").quotes) {
    const [found] = identifyScreen([message, ...status].join("\n"));
    assert.equal(found?.price, Number(/\((\d+) zorkmid/.exec(message)[1]), message);
    assert.ok(found.candidates.length > 0, message);
  }
});

/** The only tools that NetHack::PriceID knows. The game has more at the same prices, such as harps and whistles. */
const isKnownTool = (name) => /lamp|sack|bag|flute|horn/.test(name);

function answerTo({ type, in: side, amount, quan, charisma, tourist, dunce, angry, out }) {
  const context = { version: "3.4.3", charisma, dupe: Boolean(tourist ?? dunce), angry: Boolean(angry) };
  const all =
    side === "base"
      ? priceChart(type, context)
          .rows.filter((row) => row.cost === amount)
          .flatMap(({ cost, identities: names }) => names.map((identity) => ({ identity, cost })))
      : lookUpPrice({ item: type, [side]: amount, count: quan }, context).candidates;
  const found = ["tool", "("].includes(type) ? all.filter(({ identity }) => isKnownTool(identity)) : all;
  const names = (some) => some.map(({ identity }) => identity).sort();
  const costs = [...new Set(found.map(({ cost }) => cost))].sort((a, b) => a - b);
  if (out === "both")
    return costs.map((cost) => [cost, ...names(found.filter((each) => each.cost === cost))]);
  return out === "base" ? costs : names(found);
}

test("NetHack::PriceID's cases agree, but for those that stack a Tourist's markup on a dunce's", () => {
  for (const { input, expected, knownWrong } of readJson("public/nethack-priceid-cases.json").cases) {
    assert[knownWrong ? "notDeepEqual" : "deepEqual"](answerTo(input), expected, JSON.stringify(input));
  }
});
