// Whatever a player types or names may copy any of the game's words, and none of it may rule an item out.
import fc from "fast-check";
import { expect, test } from "vitest";
import { conclude, type Notebook } from "../../src/index.ts";
import { cursesMessages, ttyList } from "../screen/plain-screen.ts";
import { asked, offered } from "../shopping.ts";
import { drawn, pasted, tty, watched } from "./playing.ts";

/** Each would rule out a candidate of the oak wand or the tin wand, if the game had said it. */
const GAME_WORDS = [
  ...["a wand of death", "f - a wand of death.", "2 blessed wands of wishing", "wand of death (oak)"],
  ...["You see here a wand of death.", "You drop a wand of death", "This oak wand is a wand of fire!"],
  ...[asked("tin wand", 100), "a tin wand (for sale, 100 zorkmids)", "x (for sale, 100 zorkmids)"],
  ...["x (unpaid, 100 zorkmids)", "x {buy 100}", "A tin wand, price 100 zorkmids."],
  ...[
    "Al offers 50 gold pieces for your tin wand",
    "Al offers 5 gold pieces for your tin wand. Sell it? [ynaq] (y)",
  ],
  ...["You bought a tin wand for 100 gold pieces.", "f - a wand of death named", "Call a tin wand: zap"],
  ...[
    "St:3 Dx:3 Co:3 In:3 Wi:3 Ch:3",
    "Ch:3",
    "Dlvl:9 $:0 HP:1(1)",
    "Al the Rambler",
    "Unix NetHack Version 3.4.3",
  ],
  ...["Things that are here:", "Discoveries", "--More--", "(end)", "Maud", "x.", '".', "?", "oak 100"],
];
const texts = fc
  .array(fc.oneof({ weight: 5, arbitrary: fc.constantFrom(...GAME_WORDS) }, fc.string()), {
    minLength: 1,
    maxLength: 3,
  })
  .chain((parts) => fc.constantFrom(" ", "  ", ".  ", "").map((gap) => parts.join(gap)));
/** The game squeezes the spaces in a name, and cuts it short. */
const names = (longest: number) =>
  texts.map((text) => text.replace(/ +/g, " ").trim().slice(0, longest).trim()).filter((name) => name !== "");

const PROMPTS = [
  ...["Really attack the gnome? (yes) [no]", '"Yes" or "No": Die? [yes|n] (n)', "Continue eating? (yes|no)"],
  ...["For what do you wish?", "What do you want to write in the dust here?", "Call a ruby potion:"],
  ...[
    "What do you want to name this lamp?",
    "What do you want to call the kitten?",
    "Specify what? (type the word)",
  ],
  ...[
    "What do you want to call this dungeon level?",
    "What monster do you want to genocide? [type the name]",
  ],
  ...["What type of scroll do you want to write?", '"Hello stranger, who are you?" -', "Set fruit to what?"],
  ...["You are required to supply your name. -", "Search for:", 'Replace annotation "x" with?'],
];

function wrapped(text: string): string[] {
  if (text.length <= 79) return [text];
  const at = text.lastIndexOf(" ", 79) > 0 ? text.lastIndexOf(" ", 79) : 79;
  return [text.slice(0, at), ...wrapped(text.slice(at).trimStart())];
}

const [BEFORE, AFTER] = [offered("tin wand", 250), asked("oak wand", 500)];

function expectNothingLost(notebook: Notebook, where: string) {
  const { appearances, conflicts } = conclude(notebook);
  expect(conflicts, where).toEqual([]);
  for (const look of ["tin", "oak"]) {
    const candidates = appearances.find(({ appearance }) => appearance === look)?.candidates ?? [];
    expect(
      candidates.map(({ identity }) => identity),
      where,
    ).toEqual(expect.arrayContaining(["death", "wishing"]));
  }
}

/** Shows the rows between two real prices, pasted and watched. */
async function check(rows: string[], hero = "Agent the Digger") {
  const steps = [BEFORE, rows, AFTER];
  const where = `${hero}\n${rows.join("\n")}`;
  expectNothingLost(
    pasted(
      steps.map((top) => tty(top, { hero })),
      {},
    ),
    where,
  );
  const { games, notebook } = await watched(
    steps.map((top) => drawn(top, { hero })),
    { context: {} },
  );
  expect(games, where).toHaveLength(1);
  expectNothingLost(notebook, where);
}

const RUNS = { numRuns: Number(process.env.RUNS ?? 50) };
const checkPasted = (screen: string) =>
  expectNothingLost(pasted([BEFORE, screen, AFTER], { charisma: 12, sameGame: true }), screen);

test("text typed at any prompt removes no candidate", async () => {
  const property = fc.asyncProperty(fc.constantFrom(...PROMPTS), texts, async (prompt, text) => {
    const line = `${prompt} ${text.slice(0, 80)}`;
    await check(line.match(/.{1,79}/g) ?? []);
    const kept = line.replace(/ +/g, " ");
    checkPasted(["Message History", "", ...wrapped(kept), " --More--"].join("\n"));
    for (const width of [80, 90]) checkPasted(cursesMessages(["You hit it.", kept], width, 12));
  });
  await fc.assert(property, RUNS);
});

test("an engraving that is read back removes no candidate", async () => {
  const property = fc.asyncProperty(
    names(150),
    fc.constantFrom("read", "feel the words"),
    async (text, verb) => {
      await check(wrapped(`You ${verb}: "${text}".`));
      checkPasted(cursesMessages([`You ${verb}: "${text}".`, "You hit it."], 80, 12));
    },
  );
  await fc.assert(property, RUNS);
});

test("a level's annotation that comes back removes no candidate", async () => {
  const property = fc.asyncProperty(names(150), async (text) => {
    await check(wrapped(`You remember this level as ${text}.`));
    checkPasted(cursesMessages([`You remember this level as ${text}.`, "You hit it."], 80, 12));
  });
  await fc.assert(property, RUNS);
});

test("no name for a pet removes a candidate", async () => {
  const sentences = [
    "You swap places with %.",
    "% bites the newt.",
    "The jackal bites %.",
    "% picks up a dart.",
    "You kick %.",
  ];
  const property = fc.asyncProperty(names(62), fc.constantFrom(...sentences), (name, sentence) =>
    check(wrapped(sentence.replace("%", () => name))),
  );
  await fc.assert(property, RUNS);
});

test("no name for the hero removes a candidate", async () => {
  const sentences = [
    '"Hello, %!  Welcome to Al\'s general store!"',
    '"%!  Please pay before leaving."',
    "Goodbye % the Monk...",
  ];
  const property = fc.asyncProperty(names(31), fc.constantFrom(...sentences), (name, sentence) =>
    check(wrapped(sentence.replace("%", () => name)), `${name} the Digger`),
  );
  await fc.assert(property, RUNS);
});

test("no name for an item removes a candidate", async () => {
  const items = ["a tin wand named %", "a lamp named %", "a potion called %", "a kitten corpse named %"];
  const sentences = ["You see here %.", "f - %.", "You drop %.", "You see here % (no charge)."];
  const property = fc.asyncProperty(
    names(62),
    fc.constantFrom(...items),
    fc.constantFrom(...sentences),
    async (name, item, sentence) => {
      const shown = item.replace("%", () => name);
      await check(wrapped(sentence.replace("%", () => shown)));
      checkPasted(ttyList(["Things that are here:", shown, "a dart"], "--More--", 12));
      checkPasted(ttyList(["Tools", `f - ${shown}`], "(end)", 12));
    },
  );
  await fc.assert(property, RUNS);
});
