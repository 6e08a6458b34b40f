import { describe, expect, test } from "vitest";
import { fittingVersions, identifyScreen, inspectScreen, parseGameVersion } from "../../src/index.ts";
import { ttyList } from "../screen/plain-screen.ts";

describe("several prices on one screen", () => {
  // At Charisma 10, a scroll of base 80 costs 106 in 3.4.3 and 107 later.
  const pack = (...prices: number[]) => {
    const labels = ["KIRJE", "THARR", "YUM YUM"];
    const rows = prices.map(
      (price, i) => `${"fgh"[i]} - a scroll labeled ${labels[i]} (unpaid, ${price} zorkmids)`,
    );
    return inspectScreen(ttyList(["Scrolls", ...rows], "(end)"));
  };

  test("narrow its version together", () => {
    expect(pack(133).items.map(fittingVersions)[0]).toContain("3.4.3");
    const { versions, items } = pack(133, 107);
    expect(versions).not.toContain("3.4.3");
    expect(items.flatMap(fittingVersions)).not.toContain("3.4.3");
    expect(pack(133, 106).versions).toEqual(["3.4.3"]);
  });

  test("but not by a price that fits no version", () => {
    expect(pack(133, 9999).versions).toEqual(pack(133).versions);
  });

  test("and two that fit no one version each keep their candidates", () => {
    expect(pack(106, 107).items.map(({ candidates }) => candidates.length > 0)).toEqual([true, true]);
  });
});

test.each([
  ["3.4.3", "3.4.3"],
  ["3.6.0", "3.6.0"],
  ["3.6.1", "3.6"],
  ["3.6.7", "3.6"],
  [" v3.6.6 ", "3.6"],
  ["3.7.0-132", "3.7"],
  ["5.0.0", "5.0"],
  ["Unix NetHack Version 3.6.7 - last build Sat Feb 18 10:00:00 2023.", "3.6"],
])("the version %s is %s", (printed, version) => {
  expect(parseGameVersion(printed)).toBe(version);
  const [found] = identifyScreen("f - an oak wand (unpaid, 500 zorkmids).", { version: printed as never });
  expect(found?.versions).toEqual([version]);
});

test.each(["", "3.3.1", "3.60", "367", "5.1.0", "EvilHack Version 0.9.3"])("%j is no version", (printed) => {
  expect(() => parseGameVersion(printed)).toThrow(/^the game version is /);
});
