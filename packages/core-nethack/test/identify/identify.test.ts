import { describe, expect, test } from "vitest";
import { InputError, identifyScreen, inspectScreen, type Context } from "../../src/index.ts";
import { statusLines, ttyMessage } from "../screen/plain-screen.ts";

const PLAIN = { charisma: 10, dupe: false };

function only(screen: string, context: Context = PLAIN) {
  const [found, ...others] = identifyScreen(screen, context);
  if (!found || others.length > 0) throw new Error(`not one price in ${screen}`);
  return found;
}

const namesOf = (screen: string, context?: Context) =>
  only(screen, context).candidates.map(({ identity }) => identity);
const costsOf = (screen: string, context?: Context) =>
  [...new Set(only(screen, context).candidates.map(({ cost }) => cost))].sort((a, b) => a - b);
const onFloor = (item: string, price: number) => `You see here ${item} (for sale, ${price} zorkmids).`;
const offer = (item: string, price: number | string) =>
  `Ga'er offers ${price} gold pieces for your ${item}.  Sell it?`;
const SCROLL = "scroll labeled KIRJE";

describe("what other calculators were reported to get wrong", () => {
  test("at Charisma 10, a scroll at 107 is base 60 or 80 in 3.6, and nothing in 3.4.3", () => {
    const screen = `f - a ${SCROLL} (unpaid, 107 zorkmids).`;
    expect(costsOf(screen, { charisma: 10, version: "3.6" })).toEqual([60, 80]);
    const old = only(screen, { charisma: 10, version: "3.4.3" });
    expect(old.candidates).toEqual([]);
    expect(old.diagnosis[0]?.message).toBe("fits if this is 3.6.0, 3.6, 3.7 or 5.0");
  });

  test.each(["3.4.3", "3.6", "5.0"] as const)("an offer of 38 for a scroll is base 100 in %s", (version) => {
    expect(costsOf(offer(SCROLL, 38), { version })).toEqual([100]);
  });

  test("a lamp remembered at 13 to 18 is an oil lamp", () => {
    expect(namesOf("lamp called plain {buy 13-18}", { version: "5.0" })).toEqual(["oil lamp"]);
  });

  test("a Tourist in a dunce cap pays one markup", () => {
    const screen = (price: number) =>
      [onFloor(`a ${SCROLL}`, price), ...statusLines(12, "Rambler")].join("\n");
    expect(costsOf(screen(400), { dupe: true })).toEqual([300]);
    expect(costsOf(screen(711), { dupe: true })).toEqual([]);
  });

  test("an unknown gem's token offer is not half its value", () => {
    const gem = only(offer("red gem", 8), { version: "5.0" });
    expect(gem.candidates.map(({ identity }) => identity)).toContain("ruby");
    expect(gem.notes.join()).toMatch(/token offer/);
    expect(namesOf(offer("red gem", 1750), { version: "5.0" })).toEqual([]);
  });

  test("a container's price may include its contents", () => {
    expect(namesOf(onFloor("a bag", 140))).toEqual(["sack", "bag of holding", "oilskin sack"]);
    expect(only(onFloor("a bag", 133)).alsoPossible).toMatchObject([{ identity: "sack" }]);
    expect(only(onFloor("an empty bag", 133)).alsoPossible).toEqual([]);
    expect(namesOf('"For you, sir; only 133 zorkmids for this bag and its contents."')).toContain("sack");
    expect(namesOf("f - a bag containing 2 items (contents, 1 zorkmid).")).toContain("bag of holding");
  });
});

test.each([
  ["a cancelled wand", onFloor("an oak wand", 7), "wishing"],
  ["uncursed water", onFloor("a clear potion", 7), "water"],
  ["a partly used candle", onFloor("a partly used candle", 7), "tallow candle"],
  ["boots with a hidden enchantment", onFloor("a pair of snow boots", 37), "elven boots"],
  ["glass", onFloor("a red gem", 4667), "worthless piece of red glass"],
  ["a gem that this game has made blue", onFloor("a blue gem", 533), "fluorite"],
  ["an artifact", onFloor("a runed broadsword named Stormbringer", 42_668), "runesword"],
  ["an artifact on offer", offer("gray stone named The Heart of Ahriman", 313), "luckstone"],
  ["food for a weak hero", onFloor("a food ration", 180), "food ration"],
  ["a tin", onFloor("a homemade tin of newt meat", 29), "tin"],
  ["a Samurai's harp", onFloor("a koto", 67), "magic harp"],
  ["a blind hero's potion", "You feel here a potion (for sale, 400 zorkmids).", "paralysis"],
  ["a hallucinated currency", "You see here a lamp (for sale, 67 Hong Kong Luna Dollars).", "magic lamp"],
  ["a hallucinated shopkeeper", "The Y2K bug offers 25 gold pieces for your lamp.  Sell it?", "magic lamp"],
  ["a worn ring", "e - a jade ring (on right hand) (unpaid, 400 zorkmids).", "conflict"],
  ["part of a stack", `f - 2 scrolls labeled KIRJE (unpaid, 54 zorkmids) (3 in total).`, "identify"],
  ["a question about an item", "a - a lamp (unpaid, 67 zorkmids)? [ynaq] (n)", "magic lamp"],
  ["an item put away", "You put a lamp (unpaid, 67 zorkmids) into the sack.", "magic lamp"],
  ["a sale at all the shopkeeper's gold", "You sold a lamp for 11 gold pieces.", "magic lamp"],
  ["a type learnt after billing", "f - a scroll of light (unpaid, 89 zorkmids).", "light"],
])("%s", (_, screen, identity) => {
  expect(namesOf(screen)).toContain(identity);
  expect(only(screen).diagnosis).toEqual([]);
});

test("an offer for a stack allows every size of stack", () => {
  const found = only("Ga'er offers 50 gold pieces for your scrolls labeled KIRJE.  Sell them?");
  expect(found.count).toBeNull();
  expect(found.candidates.map(({ reason }) => reason)).toEqual([
    "50, at half price, for a stack of 2",
    "20, at half price, for a stack of 5",
  ]);
});

test("a shopkeeper short of cash rules out only the cheaper items", () => {
  expect(costsOf(offer(SCROLL, "only 50"))).toEqual([200, 300]);
});

test("a probability is the generation odds times the chance of the price", () => {
  // Enchant weapon (80) needs the surcharge, one time in four. Remove curse (65) and enchant armor (63) must lack it.
  const { candidates, name } = only(onFloor(`a ${SCROLL}`, 107));
  const weights = [65 * 3, 63 * 3, 80];
  expect(candidates.map(({ probability }) => probability)).toEqual(
    weights.map((weight): unknown => expect.closeTo(weight / 464)),
  );
  expect(candidates[2]?.reason).toBe("60, with the unidentified surcharge");
  expect(name).toBe("KIR 60/80 remove curse/enchant armor/enchant weapon");
});

test("where versions differ, each candidate says in which it fits", () => {
  const found = only(onFloor("a ruby potion", 133));
  expect(found.candidates.find(({ identity }) => identity === "healing")?.versions).toEqual(["3.6"]);
  expect(found.narrowedBy).toEqual(["version"]);
});

test("unknown facts are allowed for, and named", () => {
  const screen = onFloor(`a ${SCROLL}`, 80);
  expect(costsOf(screen, {})).toEqual([60, 80]);
  expect(only(screen, {}).narrowedBy).toContain("charisma");
  expect(only(offer(SCROLL, 25), {}).narrowedBy).toEqual(["dupe"]);
});

test("anger is assumed only on evidence", () => {
  const screen = onFloor("a lamp", 119);
  expect(only(screen).candidates).toEqual([]);
  expect(only(screen).diagnosis.map(({ message }) => message)).toContain("fits if the shopkeeper is angry");
  expect(namesOf(screen, { ...PLAIN, angry: true })).toEqual(["magic lamp"]);
  expect(namesOf('"For you, scum; 119 zorkmids for this lamp."')).toEqual(["magic lamp"]);
  expect(namesOf('"For you, 119 zorkmids for this lamp."')).toEqual(["magic lamp"]);
});

test("a bill that Charisma has since outdated gets a diagnosis", () => {
  const [first] = only("f - a lamp (unpaid, 25 zorkmids).").diagnosis;
  expect(first?.message).toMatch(/^fits if Charisma was .*19-25 when it went on the bill$/);
});

test("the screen comes before the context, with a warning", () => {
  const { charisma, warnings } = inspectScreen(ttyMessage(onFloor("a lamp", 50), 12), { charisma: 18 });
  expect(charisma).toBe(12);
  expect(warnings).toEqual([{ message: "the screen shows Charisma 12, so that is used" }]);
});

test("a discoveries list gives candidates for all that it remembers", () => {
  const list = [
    "Discoveries, by order of discovery within each class",
    "",
    "Scrolls",
    "* scroll of light (KIRJE)",
    "  scroll (NR 9) {buy 80-107 sell 30}",
    "  scroll called cheap (ELBIB YLOH) {buy 27}",
    "Wands",
    "  wand (oak) {buy 667}",
    "Armor",
    "  pair of riding gloves called x {buy 11}",
    "Gems/Stones",
    "  gray stone {sell 30}",
    "--More--",
  ];
  const likeliest = (rows: string[]) =>
    identifyScreen(rows.join("\n"), PLAIN).map((found) => [found.price, found.candidates[0]?.identity]);
  const expected = ["enchant weapon", "identify", "wishing", "leather gloves", "luckstone"];
  expect(likeliest(list)).toEqual(expected.map((identity) => [null, identity]));
  expect(likeliest(list.slice(4))).toEqual(likeliest(list));
});

test("a type that the same list shows identified is not a candidate", () => {
  const list = " Wands\n a - a wand of death\n b - an oak wand (unpaid, 667 zorkmids)\n (end)";
  expect(namesOf(list)).toEqual(["wishing"]);
});

test.each([
  "Usage fee, 25 zorkmids.",
  "You owe Ga'er 100 zorkmids for it!",
  '"That will cost you 66 zorkmids."',
  "You have 50 zorkmids credit at the store.",
  'You read: "a lamp (for sale, 13 zorkmids)".',
  "You see here a wand called x (for sale, 7 zorkmids) (no charge).",
  "You see here a wand named x (unpaid, 7 zorkmids).",
  "f - a wand named x (for sale, 7 zorkmids).",
  "Unpaid articles already used up:\n$ - usage charges and/or other fees    10 zorkmids\n* - Total:    10 zorkmids",
])("no item is priced in %j", (screen) => {
  expect(inspectScreen(screen)).toMatchObject({ items: [], warnings: [] });
});

test.each([{ version: "3.5" }, { charisma: 2 }, { charisma: "10" }, { dupe: 1 }, null])(
  "the context %j is refused",
  (context) => {
    expect(() => identifyScreen("", context as Context)).toThrow(InputError);
  },
);
