// Games of NetHack 3.6.6 in wizard mode with Debian's options, in which the items were wished for and so are known.
// They have wishes, names, engravings, the message history, Debug Identify, a theft, a save and a death.
import { expect, test } from "vitest";
import { conclude } from "../../src/index.ts";
import { replayRecording } from "../../src/recording.ts";
import { identitiesOf } from "../shopping.ts";
import { realPlay } from "./playing.ts";

const recording = (name: string) => realPlay(`wizard-${name}.ttyrec.xz`);
const BASE_175 = ["cold", "fire", "lightning", "sleep"];
const BASE_300 = ["charging", "genocide", "punishment", "stinking cloud"];
const BASE_500 = ["death", "wishing"];

test.each([
  ["tty", { hexagonal: BASE_175, "ELBIB YLOH": BASE_300, short: BASE_500 }, { twisted: "adornment" }],
  ["curses-80", { glass: BASE_175, "ETAOIN SHRDLU": BASE_300 }, { aluminum: "death" }],
  [
    "curses-120",
    { short: BASE_175, "YUM YUM": BASE_300, oak: BASE_500 },
    { shiny: "protection from shape changers", crystal: "slow monster" },
  ],
])("the game in %s gives all that its prices tell, and no more", async (name, narrowed, kept) => {
  const notebook = await replayRecording(recording(name));
  const { conflicts, warnings = [] } = conclude(notebook);
  expect([...conflicts, ...warnings]).toEqual([]);
  for (const [look, identities] of Object.entries(narrowed)) {
    expect(identitiesOf(notebook, look)).toEqual(identities);
  }
  for (const [look, identity] of Object.entries(kept))
    expect(identitiesOf(notebook, look)).toContain(identity);
});

test("a new game of the same name is told where curses cuts its welcome and its status short", async () => {
  const [first, second] = [recording("tty"), recording("curses-80")];
  expect(await replayRecording([first, second])).toEqual(await replayRecording(second));
});

test("an offer and a shelf price that say the same of one name make one entry", async () => {
  const { objects } = conclude(await replayRecording(recording("tty")));
  expect(objects.filter(({ item }) => item === "clear potion")).toMatchObject([{ evidence: [{}, {}] }]);
});
