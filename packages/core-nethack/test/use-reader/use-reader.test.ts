import { describe, expect, it } from "vitest";
import { play } from "./play.ts";

const WRITE = "What do you want to write with? [- af or ?*]";
const ADD = "Do you want to add to the current engraving? [ynq] (y)";
const WITH_OAK = "You write in the dust with an oak wand.";
const TYPED = "What do you want to write in the dust here? x";
const WRITES = [WITH_OAK, TYPED];
const zap = (letters: string, ...messages: string[]) => [
  `What do you want to zap? [${letters} or ?*]`,
  "In what direction?",
  ...messages,
];
const drink = (letters: string, ...messages: string[]) => [
  `What do you want to drink? [${letters} or ?*]`,
  ...messages,
];
const SLEEP = "The sleep ray bounces!";
/** The gap in this prompt shows that letters stay put. */
const FIXED = ["What do you want to drop? [ac-z or ?*]", "Never mind."];

describe("engraving", () => {
  it("learns from a message", () => {
    expect(play([WRITE, ...WRITES, "The bugs on the floor stop moving!"])).toEqual(["oak engrave bugs-stop"]);
    expect(
      play([WRITE, "This oak wand is a wand of fire!", "You burn into the floor with a wand of fire."]),
    ).toEqual(["oak engrave fire"]);
  });

  it("learns from silence under the conditions that held", () => {
    expect(play([WRITE, ADD, ...WRITES])).toEqual(["oak engrave nothing-over-text"]);
    expect(play([WRITE, ...WRITES, "The newt bites!"])).toEqual(["oak engrave nothing"]);
    expect(play([WRITE, ...WRITES], { status: { conditions: undefined } })).toEqual([
      "oak engrave nothing blind",
    ]);
    expect(play([WRITE, ...WRITES], { version: "3.4.3" })).toEqual([]);
    expect(play([WRITE, WITH_OAK])).toEqual([]);
    expect(play([WRITE, ...WRITES, "The oak wand glows, then fades."], { version: "3.4.3" })).toEqual([
      "oak engrave nothing-fades no-text",
    ]);
  });

  it("allows for what may have hidden a message", () => {
    expect(play([WRITE, WITH_OAK, "ESC", TYPED])).toEqual(["oak engrave nothing"]);
    const inPlaceOfText = "What do you want to write in the dust here? The oak wand glows, then fades.";
    expect(play([WRITE, WITH_OAK, inPlaceOfText])).toEqual(["oak engrave nothing no-text"]);
    expect(play([WRITE, ...WRITES, "ESC"])).toEqual(["oak engrave nothing skipped"]);
    expect(play([WRITE, ...WRITES], { status: { conditions: ["Conf"], mayBeCut: true } })).toEqual([
      "oak engrave nothing blind",
    ]);
  });

  it("is not misled by a pet's name, or by a monster that comes by chance", () => {
    const stop = (name: string) =>
      play([
        `What do you want to call the kitten? ${name}`,
        WRITE,
        ...WRITES,
        "The bugs on the floor stop moving!",
      ]);
    expect(stop("Bug")).toEqual(["oak engrave bugs-stop"]);
    expect(stop("The Bug")).toEqual([]);
    expect(play([WRITE, ...WRITES, "A newt suddenly appears close by!"])).toEqual(["oak engrave nothing"]);
  });

  it("finds the look of a wand that the game names", () => {
    const named = [WRITE, "You write in the dust with a wand of create monster."];
    expect(play(["list: a - a dagger; f - an oak wand", ...named])).toEqual(["oak named create monster"]);
    expect(play(["f - an oak wand.", ...named])).toEqual(["oak? named create monster"]);
  });
});

describe("which item was used", () => {
  const wands = ["f - an oak wand.", "g - a tin wand."] as const;

  it("is the only one offered that fits", () => {
    expect(play([wands[0], ...zap("f", SLEEP)])).toEqual(["oak zap sleep"]);
    expect(play([wands[0], "g - a wand of digging.", ...zap("fg", SLEEP)])).toEqual(["oak zap sleep"]);
    expect(play([wands[0], "g - a wand of sleep.", ...zap("fg", SLEEP)])).toEqual([]);
  });

  it("is asked where there is a choice", () => {
    expect(play([...wands, ...zap("fg", SLEEP)])).toEqual(["oak or tin? zap sleep"]);
    expect(play([wands[0], ...zap("ef", SLEEP)])).toEqual(["oak? zap sleep"]);
  });

  it("is named by a Call prompt, unless something came between", () => {
    const booze = "Ooph!  This tastes like liquid fire!";
    expect(play(drink("fg", booze, "Call a ruby potion:"))).toEqual(["ruby quaff booze"]);
    expect(play(drink("fg", booze, "Your milky potion boils and explodes!", "Call a milky potion:"))).toEqual(
      [],
    );
  });

  it("is not taken from letters that may have moved", () => {
    const drop = ["What do you want to drop? [a-g or ?*]"];
    expect(play([...wands, ...drop, ...zap("f", SLEEP)])).toEqual([]);
    expect(play([...wands, ...drop, "g - a glass wand.", ...zap("fg", SLEEP)])).toEqual(["glass? zap sleep"]);
    expect(play([...wands, "What do you want to adjust? [a-g or ?*]", ...zap("f", SLEEP)])).toEqual([]);
    expect(play([...wands, ...drop, ...zap("g", SLEEP)])).toEqual(["tin zap sleep"]);
  });

  it("is not taken from letters that only seem fixed, by an item that came after the loss", () => {
    const lost = ["b - a ruby potion.", "You drop a ruby potion.", "d - a milky potion."];
    const prompt = drink("d", "Never mind.");
    const shifted = ["You drop a dagger.", ...zap("ef", "Never mind."), "list: f - a wand of light"];
    expect(play([...lost, ...prompt, ...wands, ...shifted])).toEqual([]);
    const kept = ["b - a ruby potion.", "d - a milky potion.", "You drop a ruby potion."];
    expect(play([...kept, ...prompt, ...wands, ...shifted])).toEqual(["oak named light"]);
  });

  it("is not taken from a list that shows another item under a trusted letter", () => {
    const list = (other: string) => `list: f - a wand of light; g - ${other}`;
    expect(play([...FIXED, ...wands, list("a tin wand")])).toEqual(["oak named light"]);
    expect(play([...FIXED, ...wands, list("a wand called zappy")])).toEqual(["oak named light"]);
    expect(play([...FIXED, ...wands, list("a glass wand")])).toEqual([]);
  });

  it("is not taken from a letter that moved down as the last dart was fired", () => {
    const rings = ["f - an opal ring.", "g - a ruby ring."];
    const worn = "f - a +1 ring of adornment (on left hand).";
    expect(play([...rings, "What do you want to put on? [ef or ?*]", worn])).toEqual([]);
  });

  it("is a ring whose letter no later item can have taken", () => {
    const pack = ["e - a ruby ring.", "f - an opal ring.", "g - a whistle."];
    const wear = [
      "You drop a ruby ring.",
      "What do you want to put on? [f or ?*]",
      "You start to float in the air!",
    ];
    expect(play([...pack, ...wear])).toEqual(["opal wear floats"]);
    expect(play([...pack, "h - a towel.", ...wear])).toEqual([]);
  });

  it("is still known after ESC at a sink, where nothing is picked up", () => {
    const sink = ["You drop a ruby ring down the drain.", "ESC", "Call a ruby ring:"];
    expect(play([...FIXED, ...wands, ...sink, ...zap("g", SLEEP)])).toEqual(["tin zap sleep"]);
  });

  it("is not a potion that has turned to water", () => {
    const dip = ["What do you want to dip a unicorn horn into? [f or ?*]", "Interesting..."];
    expect(play(["f - a ruby potion.", ...dip])).toEqual(["ruby dip-horn nothing"]);
    expect(play(["f - a ruby potion.", "Your ruby potion dilutes further.", ...dip])).toEqual([]);
  });

  it("is not taken from a letter that may have been reused unseen", () => {
    const stolen = [...FIXED, wands[0], "The nymph stole an oak wand."];
    expect(play([...stolen, "ESC", ...zap("f", SLEEP)])).toEqual([]);
    expect(play([...stolen, "list: f - a wand of light; g - a dagger"])).toEqual([]);
  });

  it("follows a letter to the name that the game gives it", () => {
    expect(play([...FIXED, wands[0], "list: a - a dagger; f - a wand of light"])).toEqual([
      "oak named light",
    ]);
    expect(play([...FIXED, wands[0], "f - a wand of light."])).toEqual([]);
    const wear = ["What do you want to put on? [fg or ?*]", "Which ring-finger, Right or Left? [rl]"];
    expect(play(["g - an opal ring.", ...wear, "g - a +1 ring of adornment (on left hand)."])).toEqual([
      "opal named adornment",
    ]);
  });
});

describe("what teaches nothing", () => {
  const potion = "f - a ruby potion.";

  it.each([
    ["a spell", [potion, ...drink("f"), "menu: Choose which spell to cast", "You feel better."]],
    ["a cancelled prompt", [potion, ...drink("f", "Never mind.", "You feel better.")]],
    ["a fountain", [potion, "Drink from the fountain? [yn] (n)", "You feel self-knowledgeable..."]],
    ["an engraving", [potion, 'You read: "The gnome drinks a ruby potion!".']],
    ["an item's name", ["The gnome wields a dagger named it drinks a ruby potion!"]],
    ["another's ray", ["f - an oak wand.", ...zap("f", "You hear a nearby zap.", SLEEP)]],
    ["silence after ESC", ["You drop an opal ring down the drain.", "ESC", "Call an opal ring:"]],
    [
      "a pet's name",
      [
        "What do you want to call the kitten? The sleep ray",
        "f - an oak wand.",
        ...zap("f", "The sleep ray misses it."),
      ],
    ],
  ])("is %s", (_, lines) => {
    expect(play(lines)).toEqual([]);
  });

  it("is the history, which runs backwards", () => {
    const sink = ["You drop an opal ring down the drain.", "The ring is regurgitated!"] as const;
    expect(play([...sink, "(quiet)", sink[0], "The sink quivers upward for a moment."])).toEqual([
      "opal sink slow digestion",
    ]);
    const lessons = play([potion, ...drink("f", "That was smooth!"), ...drink("f", "You feel better.")]);
    expect(lessons).toEqual(["ruby quaff oil"]);
  });
});

describe("dipping", () => {
  const dip = (thing: string, ...messages: string[]) => [
    `What do you want to dip ${thing}into? [f or ?*]`,
    ...messages,
  ];

  it("tells both potions, unless the colours are false", () => {
    const turns = dip("a unicorn horn ", "The ruby potion turns pink.", "Call a milky potion:");
    expect(play(turns.slice(0, 2))).toEqual(["ruby dip-horn turns", "pink named fruit juice"]);
    expect(play(turns, { status: { conditions: ["Hallu"] } })).toEqual([
      "milky dip-horn turns hallucinating",
    ]);
  });

  it("counts no effect only where the thing dipped is named", () => {
    const dipped = (thing: string) => play(["f - a ruby potion.", ...dip(thing, "Interesting...")]);
    expect(dipped("12 uncursed poisoned +2 darts (in quiver) ")).toEqual(["ruby dip-poisoned-darts nothing"]);
    expect(dipped("4 orcish arrows ")).toEqual(["ruby dip-darts nothing"]);
    expect([...dipped(""), ...dipped("the darts "), ...dipped("a dagger named unicorn horn ")]).toEqual([]);
  });
});

it("learns from monsters", () => {
  expect(play(["The gnome drinks a ruby potion!", "The gnome looks better."])).toEqual([
    "ruby monster-quaff healing",
  ]);
  expect(play(["The gnome zaps himself with an oak wand!", "ESC"])).toEqual([
    "oak monster-zap-self nothing skipped",
  ]);
  expect(play(["ESC", "The gnome zaps himself with an oak wand!"])).toEqual([
    "oak monster-zap-self nothing skipped",
  ]);
  expect(play(["The gnome starts turning green.", "The gnome reads a scroll labeled KIRJE!"])).toEqual([
    "KIRJE monster-read nothing slimed",
  ]);
  const hit = ["The gnome hurls a ruby potion!", "The jar crashes on your head and breaks into shards."];
  expect(play([...hit, "The ruby potion evaporates.", "You feel rather tired."])).toEqual([
    "ruby monster-throw nothing",
    "ruby vapor sleeping",
  ]);
});

describe("a result for one object", () => {
  const blow = (letters: string, sound: string) => [
    `What do you want to use or apply? [${letters} or ?*]`,
    `You produce a ${sound} whistling sound.`,
  ];
  const KICK = "You kick a gray stone.";

  it("goes by its letter", () => {
    expect(play(["f - a whistle.", "g - a lamp.", ...blow("fg", "high")])).toEqual([
      "whistle (f) apply tin whistle",
    ]);
    expect(play(blow("f", "high"))).toEqual(["whistle (the one applied: tin whistle) apply tin whistle"]);
    expect(play(["f - a lamp.", "What do you want to rub? [f or ?*]", "Nothing happens."])).toEqual([
      "lamp (f) rub-lamp nothing",
    ]);
  });

  it("is kept apart from that of the next object with that letter", () => {
    const another = ["You drop a whistle.", "f - a whistle."];
    expect(
      play([...FIXED, "f - a whistle.", ...blow("f", "high"), ...another, ...blow("af", "strange")]),
    ).toEqual(["whistle (f) apply tin whistle", "whistle (f or another: magic whistle) apply magic whistle"]);
    const withLamp = [...another, "g - a lamp.", ...blow("fg", "strange")];
    expect(play([...FIXED, "f - a whistle.", ...blow("f", "high"), ...withLamp])).toEqual([
      "whistle (f) apply tin whistle",
      "whistle (f, no. 2) apply magic whistle",
    ]);
  });

  it.each(["g - a magic whistle.", "g - 2 eucalyptus leaves."])(
    "is not taken where %s may have given it",
    (other) => {
      expect(play(["f - a whistle.", other, ...blow("fg", "strange")])).toEqual([]);
    },
  );

  it("goes by the turn of a kick", () => {
    const kicked = (lines: string[], status = {}) =>
      play(lines, { version: "5.0", status: { turn: 7, ...status } });
    expect(kicked([KICK, "Thump!"])).toEqual(["gray (kicked on turn 7) kick thump"]);
    expect(kicked([KICK])).toEqual(["gray (kicked on turn 7) kick slides"]);
    expect(kicked([KICK], { attributes: ["25"] })).toEqual([]);
  });
});

describe("a use without its prompt", () => {
  const MENU = "menu: Do what with the oak wand?";

  it("is read after the repeat key", () => {
    expect(play([...WRITES, "The bugs on the floor slow down!"])).toEqual(["oak engrave slow monster"]);
    const scroll = ["As you read the scroll, it disappears.", "You feel like you need some help."];
    expect(play([...scroll, "Call a scroll labeled KIRJE:"])).toEqual(["KIRJE read remove curse"]);
  });

  it("is read after the menu for one item", () => {
    expect(play([MENU, "(quiet)", ADD, ...WRITES])).toEqual(["oak engrave nothing-over-text"]);
    expect(play([MENU, "In what direction?", SLEEP])).toEqual(["oak zap sleep"]);
    expect(play(["menu: Do what with the ruby potions?", "You feel self-knowledgeable..."])).toEqual([
      "ruby quaff enlightenment",
    ]);
    expect(play([MENU, "A newt suddenly appears close by!"])).toEqual(["oak? zap create monster"]);
    expect(play([MENU, "g - a tin wand.", "In what direction?", SLEEP])).toEqual([]);
    expect(play([SLEEP, "You hit it.", MENU, SLEEP])).toEqual(["oak? zap sleep"]);
    expect(play([MENU, ...drink("g", "You feel self-knowledgeable...")])).toEqual([]);
  });

  it("is asked about after a menu of items", () => {
    const menu = "menu: What do you want to drink?; f - a ruby potion; g - 2 pink potions";
    expect(play([menu, "That was smooth!"])).toEqual(["pink or ruby? quaff oil"]);
  });
});

it("waits while the player looks at the list that a prompt offers", () => {
  const list = ["list: f - a ruby potion", "(quiet)"];
  expect(play(drink("f", ...list, "That was smooth!"))).toEqual(["ruby quaff oil"]);
});
