import { describe, expect, test } from "vitest";
import {
  conclude,
  emptyNotebook,
  formatNotebook,
  identifyScreen,
  inspectScreen,
  inspectWithNotebook,
  noteScreen,
  otherGameWarning,
  parseNotebook,
  type Notebook,
} from "../../src/index.ts";
import { replayRecording } from "../../src/recording.ts";
import { cursesMessages, ttyList } from "../screen/plain-screen.ts";
import { asked, costsOf, identitiesOf, offered, scroll } from "../shopping.ts";
import { drawn, pasted, realPlay, tty, watched, type Scene } from "./playing.ts";

const KIRJE = scroll("KIRJE");
const BASE_300 = ["charging", "genocide", "punishment", "stinking cloud"];
const files = (...names: string[]) =>
  pasted(
    names.map((name) => realPlay(`${name}.txt`).toString()),
    {},
  );
const kinds = ({ evidence }: Notebook) => evidence.map(({ kind }) => kind);
const costs = (some: readonly { cost: number }[] = []) =>
  [...new Set(some.map(({ cost }) => cost))].sort((a, b) => a - b);

type Step = string | [string | string[], Scene];
const scenes = (steps: Step[]) =>
  steps.map((step): [string | string[], Scene] => (typeof step === "string" ? [step, {}] : step));
/** The same play, pasted screen by screen and watched. Each notebook has been through its file. */
async function bothWays(...steps: Step[]) {
  const { notebook } = await watched(scenes(steps).map((step) => drawn(...step)));
  return [pasted(scenes(steps).map((step) => tty(...step))), notebook].map((each) =>
    parseNotebook(formatNotebook(each)),
  );
}

describe("typed text", () => {
  test("a wish identifies nothing", async () => {
    expect(identitiesOf(await replayRecording(realPlay("wish-tty.ttyrec")), "NR 9")).toEqual(BASE_300);
    expect(identitiesOf(files("wish-popup-1", "wish-popup-2"), "NR 9")).toContain("charging");
  });

  test("an engraving leaves the price beside it", async () => {
    for (const notebook of await bothWays(`You read: "x".  ${asked("oak wand", 500)}`)) {
      expect(identitiesOf(notebook, "oak")).toEqual(["death", "wishing"]);
    }
  });

  test("a fruit is no discovery, whatever its name", () => {
    const pack = ttyList(["Comestibles", "e - a wand of death", "Wands", "f - a wand of fire"], "(end)");
    expect(pasted([pack]).evidence.filter(({ kind }) => kind === "discovery")).toMatchObject([
      { identity: "fire" },
    ]);
  });
});

describe("a name that the hero does not know", () => {
  const discovered = ({ evidence }: Notebook) =>
    evidence.flatMap((piece) => (piece.kind === "discovery" ? piece.identity : []));
  const title = "Debug Identify -- unidentified or partially identified items";

  test("is on no page of wizard mode's menu a discovery", async () => {
    const pages = [
      [title, "f - a wand of death (0:4)", "(1 of 2)"],
      ["g - a wand of fire (0:4)", "(2 of 2)"],
    ];
    expect(discovered(pasted([tty(pages[0] ?? [])]))).toEqual([]);
    expect(discovered((await watched(pages.map((page) => drawn(page)))).notebook)).toEqual([]);
  });

  test("is not what the edge leaves of another", () => {
    const rows = ["Rings", "e) ring of hunger", "f) +0 ring of protection"];
    const screen = rows.map((row) => " ".repeat(55) + row);
    expect(discovered(pasted([screen.join("\n")]))).toEqual(["hunger"]);
  });

  test("is not what a menu leaves of an old message, which is no row of the pack either", () => {
    const screen = [
      "┌───────────────────────┌───────────────────┐──────┐",
      "│f - a ring of polymorph│Wands              │      │",
      "│g - an oak wand named z│ g) a wand of light│      │",
      "└───────────────────────└───────────────────┘──────┘",
    ];
    const notebook = pasted([screen.join("\n")]);
    expect(discovered(notebook)).toEqual(["light"]);
    expect(kinds(notebook)).not.toContain("carried");
  });

  test("is that of a wand which a blind hero engraves with, and has never seen", () => {
    const engraved = (wand: string) => discovered(pasted([tty([`This ${wand} is a wand of fire!`])]));
    expect(engraved("wand")).toEqual([]);
    expect(engraved("oak wand")).toEqual(["fire"]);
  });

  test("is not in a text that only mentions it", () => {
    expect(discovered(pasted([ttyList(["He was said to own", "a wand of death"], "--More--")]))).toEqual([]);
  });
});

test.each([
  ["Who was that Maud person anyway?", true],
  ["As you read the scroll, it disappears.  Your mind releases itself from mundane concerns.", true],
  ["Thinking of Maud you forget everything else.", true],
  ["As your mind turns inward on itself, you forget everything else.", true],
  ["The mind flayer's tentacles suck you!  Your brain is eaten!", true],
  ["You swap places with Maud.", false],
  ["The newt's brain is eaten!", false],
  ['You read: "Who was that Maud person anyway?".', false],
])("after %j, the discoveries are forgotten: %s", async (message, isForgotten) => {
  const scene = { hero: "Maud the Stripling" };
  for (const notebook of await bothWays(["f - a wand of death.", scene], [message, scene])) {
    expect(kinds(notebook).includes("discovery")).toBe(!isForgotten);
  }
});

describe("another game", () => {
  const price = offered("brass wand", 250);
  const back = (who: string) => `Hello ${who}, welcome back to NetHack!`;

  test("restored in a recording leaves the first one's prices out", async () => {
    expect(kinds(await replayRecording(realPlay("two-characters.ttyrec")))).not.toContain("price");
  });

  test.each([
    ["the same hero", back("val, the dwarven Valkyrie"), { turn: 101 }, 1],
    ["another name", back("Tim, the dwarven Valkyrie"), { hero: "Tim the Stripling" }, 2],
    ["another role", back("Val, the human Tourist"), { hero: "Val the Rambler" }, 2],
    ["an earlier turn", back("Val, the dwarven Valkyrie"), { turn: 7 }, 2],
    ["another hero with no welcome", asked("lamp", 10), { hero: "Tim the Rambler" }, 2],
  ])("is told on restoring %s", async (_, message, scene, games) => {
    expect((await watched([drawn(price), drawn(message, scene)])).games).toHaveLength(games);
    const continues = pasted([tty(price)]);
    expect((await watched([drawn(message, scene)], { continues })).games).toHaveLength(games);
  });

  test.each([
    [{ hero: "Tim the Stripling" }, "this is Tim the Valkyrie, and the notebook is that of Val the Valkyrie"],
    [{ hero: "Val the Evoker" }, "this is Val the Wizard, and the notebook is that of Val the Valkyrie"],
    [{ turn: 99 }, "this is turn 99, and the notebook's game has reached turn 100"],
  ])("pasted as %j is warned of, and added only if asked", (scene, warning) => {
    const notebook = parseNotebook(formatNotebook(pasted([tty(price)])));
    const screen = tty(asked("brass wand", 150), scene);
    expect(otherGameWarning(notebook, screen)).toBe(warning);
    expect(noteScreen(notebook, screen)).toBe(notebook);
    const { warnings, items } = inspectWithNotebook(notebook, screen);
    expect(warnings).toEqual([{ message: expect.stringContaining(warning) as string }]);
    expect(costs(items[0]?.candidates)).toEqual([150]);
    expect(conclude(noteScreen(notebook, screen, { sameGame: true })).conflicts).toHaveLength(1);
  });

  test("is not a new rank, a name cut short, or an earlier screen given again", () => {
    const first = tty(price, { hero: "Brunhilde the Bold the Stripling" });
    const later = tty(asked("oak wand", 150), { hero: "Brunhilde  the Woman-at-arms", turn: 900 });
    const notebook = pasted([first, later]);
    expect(conclude(notebook).appearances).toHaveLength(2);
    expect(otherGameWarning(notebook, first)).toBeNull();
    expect(otherGameWarning(notebook, pasted([tty(price, { hero: "Tim the Rambler" })]))).toMatch(
      /^this is Tim/,
    );
  });
});

describe("old messages", () => {
  test("in the history may be older than any discovery", () => {
    const notebook = files("history-1-inventory", "history-2-ctrl-p");
    expect(identitiesOf(notebook, "uranium")).toEqual(["fire"]);
    expect(conclude(notebook).conflicts).toEqual([]);
  });

  test.each([
    ["a history", ["Message History", "", offered("oak wand", 88), "You hit it.", " --More--"].join("\n")],
    ["its second page", [offered("oak wand", 88), "You hit it.", " --More--"].join("\n")],
    ["the curses window", cursesMessages([offered("oak wand", 88), "You hit it."], 80)],
  ])("in %s keep a type that was identified since", (_, screen) => {
    expect(identitiesOf(pasted(["f - a wand of fire.", screen]), "oak")).toContain("fire");
  });

  test("allow for every Charisma that was seen", () => {
    const history = ["Message History", "", asked("oak wand", 300), " --More--"].join("\n");
    const notebook = pasted([tty("", { charisma: 5 }), tty(""), history]);
    expect(costsOf(notebook, "oak")).toEqual([150]);
  });

  test("that the curses window holds when the watch begins keep a type identified since", async () => {
    const screen = cursesMessages([offered("oak wand", 88), "You hit it."], 80).replaceAll("\n", "\r\n");
    const { notebook } = await watched([screen], { continues: pasted(["f - a wand of fire."]) });
    expect(identitiesOf(notebook, "oak")).toEqual(expect.arrayContaining(["fire", "cold"]));
  });

  test("under a curses popup do not become the item at hand", async () => {
    const [first, second] = [asked("oak wand", 150), asked("tin wand", 500)];
    const wait = "\x1b[?25h";
    const popup = `\x1b[2;1H\x1b[K┌──────────┐\x1b[3;1H│Coins     │\x1b[4;1H└──────────┘${wait}`;
    const { notebook } = await watched([drawn(first), `${wait}\x1b[2;1H${second}${wait}`, popup]);
    expect(conclude(notebook).appearances.filter(({ atHand }) => atHand)).toMatchObject([
      { appearance: "tin" },
    ]);
  });
});

describe("a bill", () => {
  const bill = "m - a ruby potion (unpaid, 300 zorkmids).";

  test("alone on a screen with a ring of adornment lists the others, and says why", () => {
    const [found] = identifyScreen(realPlay("own-name-stale-bill.txt").toString(), {
      version: "3.6",
      dupe: false,
    });
    expect(costs(found?.candidates)).toEqual([300]);
    expect(costs(found?.alsoPossible)).toEqual([150, 200]);
    expect(found?.notes).toEqual([expect.stringContaining("ring of adornment")]);
    expect(
      costs(conclude(files("own-name-stale-bill")).appearances.find(({ priced }) => priced)?.candidates),
    ).toContain(200);
  });

  test("keeps the Charisma of a pickup that was seen, under a new name too", async () => {
    const pickup = '"For you, good lady; only 300 zorkmids for this ruby potion."';
    const called = "m - a potion called speed or lev (unpaid, 300 zorkmids).";
    for (const notebook of await bothWays(
      [pickup, { charisma: 7 }],
      "Call a ruby potion: speed or lev",
      called,
    )) {
      expect(conclude(notebook).appearances).toHaveLength(1);
      expect(costsOf(notebook, "ruby")).toEqual([150, 200]);
    }
  });

  test("allows for a change on its level, and for none before", async () => {
    const before = asked("lamp", 15);
    for (const notebook of await bothWays([before, { charisma: 7 }], bill)) {
      expect(costsOf(notebook, "ruby")).toEqual([150, 200, 300]);
    }
    for (const notebook of await bothWays([before, { charisma: 7, level: 2 }], bill)) {
      expect(costsOf(notebook, "ruby")).toEqual([300]);
    }
  });
});

test.each([
  "You stole 200 zorkmids worth of merchandise.",
  "You escaped the shop without paying!",
  '"Oh, yes!  You\'ll pay!"',
  '"How dare you break my door?"',
  '"Who dared dig into my shop?"',
  'Akalapi booms: "Val, you are a thief!"',
  'You hear a scream, "Thief!"',
  "You caused 20 zorkmids worth of damage!",
  "Akalapi is ticked off that you decided to ruin his door!",
  "Akalapi doesn't like customers who don't pay.",
  "Akalapi curses you in anger and frustration!",
  '"So, Val, you dare return to Akalapi\'s general store?!"',
  '"Back again, Val?  I\'ve got my eye on you."',
  '"Hello, Val!  Didn\'t you forget to pay?"',
  "Your displaced image doesn't fool Akalapi!",
  "Akalapi is after blood, not money!",
  "Akalapi calms down.",
  "Akalapi gets angry!",
  "It gets angry!",
])("after %j, a price may have the markup for anger", async (message) => {
  for (const notebook of await bothWays(message, asked(KIRJE, 67))) {
    expect(identitiesOf(notebook, "KIRJE")).toEqual(["light"]);
  }
  for (const notebook of await bothWays(message, asked("oak wand", 667))) {
    expect(kinds(notebook)).toContain("anger");
  }
  const [found] = identifyScreen(`${message}  ${asked(KIRJE, 36)}`, {
    version: "3.6",
    charisma: 12,
    dupe: false,
  });
  expect(found?.candidates).toMatchObject([{ identity: "identify" }]);
});

test("another monster's anger counts only for a hero who hallucinates", () => {
  expect(kinds(pasted([tty("The watchman gets angry!")]))).not.toContain("anger");
  expect(kinds(pasted([tty("The watchman gets angry!", { conditions: "Hallu" })]))).toContain("anger");
});

describe("two offers under one name", () => {
  // The first shows the lowball, under which the second would be base 200 and not 150.
  const [lowball, second] = [offered(KIRJE, 8), offered("oak wand", 75)];
  const greeting = (words: string) => `"Hello, Val!  ${words} Akalapi's general store!"`;
  const away: Step = [asked("lamp", 10), { level: 4 }];

  test.each<[string, Step[], number[]]>([
    ["on one visit", [lowball, second], [200]],
    ["to a hero who hallucinates", [lowball, [second, { conditions: "Hallu" }]], [150, 200]],
    ["after another level", [lowball, away, second], [150, 200]],
    ["after a first welcome", [lowball, greeting("Welcome to"), second], [150, 200]],
    ["after a welcome back", [lowball, away, greeting("Welcome again to"), second], [200]],
  ])("%s", async (_, steps, expected) => {
    for (const notebook of await bothWays(...steps)) expect(costsOf(notebook, "oak")).toEqual(expected);
  });
});

describe("the player's own names", () => {
  const zappy = asked("wand called zappy", 500);
  const discoveries = (...rows: string[]) => ttyList(["Discoveries", "", "Wands", ...rows], "--More--");

  test("are followed from the prompt, and from a renaming", async () => {
    const renamed = ["Call an oak wand: zip", "", "Call a wand called zip: zappy"];
    for (const notebook of [
      ...(await bothWays("Call an oak wand: zappy", zappy)),
      ...(await bothWays(...renamed, zappy)),
    ]) {
      expect(identitiesOf(notebook, "oak")).toEqual(["death", "wishing"]);
    }
  });

  test("are followed from the discoveries, before the price or after it", () => {
    const list = discoveries("  wand called zappy (oak)");
    expect(identitiesOf(pasted([list, tty(zappy, { hero: "Agent the Digger" })]), "oak")).toEqual([
      "death",
      "wishing",
    ]);
    expect(identitiesOf(pasted([zappy, list], { charisma: 12 }), "oak")).toEqual(["death", "wishing"]);
  });

  test("give identify all that the notebook knows", () => {
    const notebook = pasted([
      tty(offered("oak wand", 75)),
      tty("Call an oak wand: zappy"),
      tty(asked("wand called zappy", 267)),
    ]);
    expect(
      costs(inspectWithNotebook(notebook, tty(asked("wand called zappy", 267))).items[0]?.candidates),
    ).toEqual([200]);
  });

  test("place no price if two types have one", async () => {
    const twice = await bothWays("Call an oak wand: zappy", "Call a tin wand: zappy", zappy);
    const listed = pasted([
      "Call an oak wand: zappy",
      zappy,
      discoveries("  wand called zappy (oak)", "  wand called zappy (tin)"),
    ]);
    for (const notebook of [...twice, listed]) {
      const placed = conclude(notebook).appearances.filter(({ priced, appearance }) => priced && appearance);
      expect(placed).toEqual([]);
    }
  });

  test("come before a likeness to the suggested ones", async () => {
    for (const notebook of await bothWays("Call a tin wand: oak 150", asked("wand called oak 150", 500))) {
      expect(conclude(notebook).appearances.map(({ appearance }) => appearance)).toEqual(["tin"]);
    }
  });

  test("that copy a price are none", async () => {
    const copied = "You see here an oak wand named x (for sale, 500 zorkmids).";
    for (const notebook of await bothWays(copied)) expect(kinds(notebook)).not.toContain("price");
    expect(costs(identifyScreen(tty(copied))[0]?.alsoPossible)).toContain(100);
  });
});

test("a sold stack has the size of the drop before it", async () => {
  expect(identitiesOf(await replayRecording(realPlay("stack-size.ttyrec")), "NR 9")).toEqual(BASE_300);
  const [drop, offer] = [
    "You drop 2 scrolls labeled NR 9.",
    "Kabalebo offers 300 gold pieces for your scrolls labeled NR 9.  Sell them?",
  ];
  expect(identifyScreen(cursesMessages([drop, offer], 80))).toMatchObject([{ count: 2 }]);
  expect(identifyScreen(cursesMessages([drop, "You hit it.", offer], 80))).toMatchObject([{ count: null }]);
});

test("a price shows an enchantment, and whether water is plain", async () => {
  expect(conclude(await replayRecording(realPlay("enchant-and-water.ttyrec"))).objects).toMatchObject([
    { item: "scale mail", detail: "+3" },
    { item: "clear potion", detail: "blessed or cursed" },
    { item: "dwarvish mithril-coat", detail: "+4", atHand: true },
  ]);
  const detailOf = (item: string, price: number) =>
    identifyScreen(tty(asked(item, price)), { dupe: false })[0]?.detail;
  expect(detailOf("scale mail", 75)).toBe("+3");
  expect(detailOf("scale mail", 45)).toBeNull();
  expect(detailOf("clear potion", 100)).toBe("blessed or cursed");
  expect(detailOf("clear potion", 5)).toBe("uncursed");
  expect(detailOf("plumed helmet", 20)).toBe("+1");
  expect(detailOf("plumed helmet", 50)).toBe("+4 if it is helmet");
});

test.each([
  [realPlay("em-dash-more.txt").toString(), 75],
  ["You see here a lamp (for sale, 13 Flainian Pobble Beads).", 13],
  ["You see here a lamp (for sale, 13 units of filthy lucre).", 13],
  ["f – a lamp (unpaid, 13 zorkmids).–More–", 13],
  ["You see here a lamp (for sale, 13 zorkmids) (20 aum).", 13],
  ["You see here a lamp (for sale, 13 zorkmids, 20 aum).", 13],
  ["You see here a lamp (13 zorkmids) {20}.", 13],
  ["You see here a lamp {20} (for sale, 13 zorkmids).", 13],
  ["a lamp {20}, price 13 zorkmids.", 13],
])("%j is read", (screen, price) => {
  expect(identifyScreen(screen)).toMatchObject([{ price, class: expect.any(String) as string }]);
});

test("the level comes from Dl:, or else from the caller, and is kept", () => {
  const lamp = asked("lamp", 13);
  expect(pasted([tty(lamp).replace("Dlvl:3", "Dl:7")]).dungeonLevel).toBe(7);
  const notebook = noteScreen(noteScreen(emptyNotebook(), "", { dungeonLevel: 5 }), lamp);
  expect(notebook.evidence).toContainEqual(expect.objectContaining({ kind: "price", dungeonLevel: 5 }));
  expect(() => noteScreen(notebook, lamp, { dungeonLevel: 1.5 })).toThrow(/dungeonLevel/);
  expect(() => noteScreen(notebook, lamp, { dungeonlevel: 2 } as never)).toThrow(
    /did you mean "dungeonLevel"/,
  );
});

test("a grid of bytes, and rows padded with NUL, read as the text does", () => {
  const text = ttyList(["Things that are here:", `a ${KIRJE} (for sale, 107 zorkmids)`], "--More--");
  const rows = text.split("\n").map((row) => row.replaceAll(" ", "\0").padEnd(80, "\0"));
  const bytes = rows.map((row) => new TextEncoder().encode(row));
  const flat = bytes.flatMap((row) => [...row]);
  expect(inspectScreen(text).items).toHaveLength(1);
  for (const screen of [rows, rows.join("\n"), rows.join(""), bytes, flat, Uint8Array.from(flat)]) {
    expect(inspectScreen(screen)).toEqual(inspectScreen(text));
  }
  expect(() => inspectScreen(new Uint8Array(1000))).toThrow(/1000 bytes/);
  for (const wrong of [7, null, [{}], [300]]) expect(() => inspectScreen(wrong as never)).toThrow(/screen/);
});
