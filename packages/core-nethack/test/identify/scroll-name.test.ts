import { describe, expect, test } from "vitest";
import { InputError, MAX_SCREEN_LENGTH, appraiseScroll, nameScroll } from "../../src/index.ts";
import { example } from "../examples.ts";
import { asked, offered } from "../pricing/plain-prices.ts";
import { blankMap, statusLines, ttyMessage, ttyPrompt } from "../screen/plain-screen.ts";

const EXAMPLES = [1, 2, 3, 4, 5];
const COSTS = [20, 50, 60, 80, 100, 200, 300];
const ONLY: Record<string, string> = { 20: "identify", 50: "light", 60: "enchant weapon" };
const LUCKS = [false, true].flatMap((dupe) => [false, true].map((unlucky) => ({ dupe, unlucky })));

const quote = (price: number, label = "GARVEN DEH") =>
  `"For you, most gracious lady; only ${price} for this scroll labeled ${label}."`;
const offer = (price: number) =>
  `Pakka Pakka offers ${price} gold pieces for your scroll labeled GARVEN DEH.  Sell it? [ynaq] (y)`;

function errorOf(screen: string) {
  try {
    nameScroll(screen);
  } catch (error) {
    if (error instanceof InputError) return error;
  }
  throw new Error("no InputError was thrown");
}

test.each(EXAMPLES)("the puzzle's example %i", (n) => {
  expect(nameScroll(example(`${n}.in`))).toBe(example(`${n}.out`).trim());
});

test.each(Array.from({ length: 23 }, (_, i) => i + 3))("every price of 3.4.3 at Charisma %i", (charisma) => {
  for (const [priceOf, screenOf] of [
    [asked, (price: number) => ttyMessage(quote(price), charisma)],
    [offered, (price: number) => ttyPrompt(offer(price), false, charisma)],
  ] as const) {
    const prices = (cost: number) =>
      LUCKS.map((luck) => priceOf(cost, { version: "3.4.3", charisma, angry: false, ...luck }));
    for (const price of COSTS.flatMap(prices)) {
      const costs = COSTS.filter((cost) => prices(cost).includes(price)).join("/");
      expect(nameScroll(screenOf(price))).toBe(ONLY[costs] ?? `GAR ${costs}`);
    }
  }
});

test.each([
  ["VE FORBRYDERNE", "VE 100"],
  ["NR 9", "NR 100"],
  ["NOT IN THE GAME", "NOT 100"],
])("the label %s gives %s", (label, name) => {
  expect(nameScroll(ttyMessage(quote(236, label)))).toBe(name);
});

test("a later version's quote is priced by that version's rules", () => {
  const screen = ttyMessage('"For you, good sir; only 107 zorkmids for this scroll labeled KIRJE."');
  expect(appraiseScroll(screen)).toMatchObject({ name: "KIR 60/80", charisma: 10, costs: [60, 80] });
});

test("the map does not sway the answer", () => {
  const map = blankMap().map((row, i) => [quote(26), offer(10), "St:9 Ch:18"][i - 3] ?? row);
  expect(nameScroll(ttyMessage(quote(236), 10, map))).toBe("GAR 100");
});

describe.each<[string, (screen: string) => string]>([
  ["CRLF", (screen) => screen.replaceAll("\n", "\r\n")],
  ["mixed line ends", (screen) => screen.replace("\n", "\r\n").replace(/\n(?=.*\n$)/, "\r")],
  ["a byte-order mark", (screen) => `\ufeff${screen}`],
  ["no last line end", (screen) => screen.trimEnd()],
  ["blank lines around it", (screen) => `\n \n${screen}\n\n`],
  ["trailing spaces", (screen) => screen.replaceAll("\n", "   \n")],
  ["tabs between fields", (screen) => screen.replace(/ (?=[A-Z][a-z]:)/g, "\t")],
  ["runs of spaces", (screen) => screen.replaceAll(" ", "  ")],
  ["indentation", (screen) => screen.replace(/^/gm, "    ")],
  ["no-break spaces", (screen) => screen.replaceAll(" ", "\u00a0")],
  ["colour codes", (screen) => screen.replace(/\d+|labeled/g, "\x1b[1;32m$&\x1b[0m")],
  [
    "line drawing",
    (screen) => screen.replaceAll("|", "│").replace(/-{3,}/g, (wall) => "─".repeat(wall.length)),
  ],
  ["a blank row after each", (screen) => screen.replaceAll("\n", "\n\n")],
  ["curly quotes", (screen) => screen.replace('"For', "“For").replace('."', ".”")],
  ["the marks of a quotation", (screen) => screen.replace(/^(?=.)/gm, "> ")],
  ["a line above it", (screen) => `My screen:\n${screen}`],
])("a screen with %s", (_, paste) => {
  test.each(EXAMPLES)("reads as example %i does", (n) => {
    expect(nameScroll(paste(example(`${n}.in`)))).toBe(example(`${n}.out`).trim());
  });
});

test.each([
  ["", /this is empty/],
  [ttyMessage("You hear a door open."), /no price is quoted/],
  [ttyMessage(quote(107)), /no scroll costs 107 at Charisma 10; it fits if this is 3\.6\.0/],
  [ttyMessage(quote(99_999)), /no scroll costs 99999 at Charisma 10; check the figure/],
  [quote(133), /depends on Charisma/],
  [[quote(133), ...statusLines(26)].join("\n"), /depends on Charisma/],
  [ttyMessage('"For you, good sir; only 133 for this ruby potion."'), /"ruby potion" has a price here/],
  ['"For you, good sir; only 133 for', /cut short/],
  ["x".repeat(MAX_SCREEN_LENGTH + 1), /longer than the limit/],
  ["x\n".repeat(1001), /limit of 1000 rows/],
  [`\n${"x".repeat(1001)}`, /limit of 1000 columns/],
])("bad input %# is refused with its cause", (screen, cause) => {
  expect(errorOf(screen).message).toMatch(cause);
});

test("an error gives the place of the price", () => {
  expect(errorOf(`\n\n  ${ttyMessage(quote(1))}`)).toMatchObject({ line: 3, column: 3 });
});
