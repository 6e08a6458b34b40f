import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError, identifyScreen, inspectScreen, nameScroll } from "../../src/index.ts";
import { OWN_TEXTS, deals, screensOf, type Deal } from "../plain-shop.ts";
import { blankMap, ttyMessage } from "./plain-screen.ts";

const formsOf = (deal: Deal) =>
  Object.entries(screensOf(deal)).flatMap(([form, shown]) => (shown ? [{ form, ...shown }] : []));

test("any item, priced under any conditions and shown in any form, is among its candidates", () => {
  const check = (deal: Deal, isTold: boolean) => {
    const { version, charisma, dupe, angry, item } = deal;
    for (const { form, price, screen } of formsOf(deal)) {
      const items = identifyScreen(screen, isTold ? { version, charisma, dupe, angry } : { angry });
      const where = `${form}\n${screen}`;
      expect(
        items.map((found) => found.price),
        where,
      ).toEqual([price]);
      const { candidates = [], name } = items[0] ?? {};
      expect(
        candidates.map(({ identity }) => identity),
        where,
      ).toContain(item.name);
      const chances = candidates.map(({ probability }) => probability);
      expect(chances.reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 9);
      expect(chances).toEqual(chances.toSorted((a, b) => b - a));
      expect(name).toMatch(/^[!-~][ -~]{0,61}$/);
    }
  };
  fc.assert(fc.property(deals, fc.boolean(), check), { numRuns: 300 });
});

test("5.0's remembered price keeps the item, whatever has changed since", () => {
  const check = (deal: Deal, charisma: number, dupe: boolean) => {
    const { added, pickup, offer } = screensOf({
      ...deal,
      version: "5.0",
      called: undefined,
      named: undefined,
    });
    const [found] = identifyScreen(added ? added.screen : "", { version: "5.0", angry: deal.angry });
    const sell = offer ? ` sell ${Math.floor(offer.price / deal.count)}` : "";
    const memory = `You see here ${found?.item ?? ""} {buy ${pickup ? pickup.price : 0}${sell}}.`;
    const [recalled] = identifyScreen(memory, { charisma, dupe });
    expect(
      recalled?.candidates.map(({ identity }) => identity),
      memory,
    ).toContain(deal.item.name);
  };
  const newest = deals.filter((deal) => deal.version === "5.0");
  fc.assert(fc.property(newest, fc.integer({ min: 3, max: 25 }), fc.boolean(), check), { numRuns: 200 });
});

test.each(OWN_TEXTS)("the name %j fakes no price", (text) => {
  for (const name of [`a scroll called ${text}`, `an oak wand named ${text}`]) {
    for (const message of [`You see here ${name}.`, `f - ${name}.`, `You see here ${name} (no charge).`]) {
      expect(identifyScreen(ttyMessage(message)), message).toEqual([]);
    }
  }
});

test("text on the map fakes no price", () => {
  const check = (deal: Deal, row: number, column: number, message: string) => {
    for (const { screen } of formsOf({ ...deal, curses: 0 })) {
      const text = screen.split("\n").find((line) => /zorkmid|gold piece|For you/.test(line)) ?? "";
      const map = blankMap().with(row, " ".repeat(column) + text.trim());
      expect(identifyScreen(ttyMessage(message, 10, map).replace("--More--", "")), text).toEqual([]);
    }
  };
  const [rows, messages] = [fc.integer({ min: 0, max: 20 }), fc.constantFrom("", "You hear a door open.")];
  fc.assert(fc.property(deals, rows, fc.integer({ min: 1, max: 20 }), messages, check));
});

test("any text gives a result or an InputError", () => {
  const mutated = fc
    .tuple(deals, fc.nat(), fc.nat(160), fc.nat(12), fc.string({ unit: "binary", maxLength: 6 }))
    .map(([deal, form, at, length, text]) => {
      const forms = formsOf(deal);
      const screen = forms[form % forms.length]?.screen ?? "";
      return screen.slice(0, at) + text + screen.slice(at + length);
    });
  const isSafe = (read: (screen: string) => unknown, screen: string) => {
    try {
      return read(screen) !== undefined;
    } catch (error) {
      return error instanceof InputError;
    }
  };
  const texts = fc.oneof(mutated, fc.string({ unit: "binary" }), fc.string({ size: "large" }));
  const check = (screen: string) => isSafe(inspectScreen, screen) && isSafe(nameScroll, screen);
  fc.assert(fc.property(texts, check), { numRuns: 1500 });
});
