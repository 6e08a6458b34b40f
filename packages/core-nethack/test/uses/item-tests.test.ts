import { describe, expect, it } from "vitest";
import { VANILLA, editionOf, familyOf, type GameVersion } from "../../src/editions/editions.ts";
import { catalogue } from "../../src/items/catalogue.ts";
import type { Condition, TestId } from "../../src/uses/item-test.ts";
import {
  TESTS,
  describeResult,
  identitiesOf,
  isResult,
  testsFor,
  withRelevantConditions,
} from "../../src/uses/item-tests.ts";

const meaning = (version: GameVersion, test: TestId, outcome: string, ...conditions: Condition[]) =>
  identitiesOf(editionOf(VANILLA, version), { test, outcome, conditions })?.toSorted();

describe("the tables", () => {
  it("name only items that exist, and give each outcome its own id", () => {
    for (const test of TESTS) {
      const names = VANILLA.editions.flatMap((edition) =>
        test.classes.flatMap((itemClass) => catalogue(edition, itemClass).items.map(({ name }) => name)),
      );
      for (const { identities, rarely = [], provisos = [] } of test.outcomes) {
        const added = provisos.flatMap(({ add = [], remove = [] }) => [
          ...(add === "all" ? [] : add),
          ...remove,
        ]);
        const usual = "allBut" in identities ? identities.allBut : identities;
        expect([...usual, ...rarely, ...added].filter((name) => !names.includes(name))).toEqual([]);
      }
      expect(new Set(test.outcomes.map(({ id }) => id)).size).toBe(test.outcomes.length);
    }
  });

  it.each([
    ["wand", "oak", "engrave"],
    ["ring", "opal", "sink"],
    ["ring", "opal", "wear"],
    ["potion", "ruby", "quaff"],
    ["potion", "ruby", "dip-horn"],
    ["scroll", "KIRJE", "read"],
  ] as const)("give every %s that looks %s an outcome of %s", (itemClass, appearance, id) => {
    for (const edition of VANILLA.editions) {
      const test = testsFor(edition, { class: itemClass, appearance }).find((each) => each.id === id);
      const covered = test?.outcomes.flatMap(({ identities }) => identities) ?? [];
      const all =
        catalogue(edition)
          .groups.get(itemClass)
          ?.items.map(({ name }) => name) ?? [];
      expect(all.filter((name) => !covered.includes(name))).toEqual([]);
    }
  });
});

describe("a result's meaning", () => {
  const quiet = ["create monster", "locking", "nothing", "opening", "probing", "undead turning"];

  it("follows the version", () => {
    expect(meaning("3.4.3", "engrave", "nothing-over-text")).toBeUndefined();
    expect(meaning("3.6", "engrave", "nothing-over-text")).toEqual(
      [...quiet, "secret door detection"].sort(),
    );
    expect(meaning("3.7", "engrave", "nothing-over-text")).toContain("secret door detection");
    expect(meaning("5.0", "engrave", "nothing-over-text")).toEqual([...quiet, "stasis"].sort());
    expect(meaning("3.6.0", "sink", "bounces", "blind")).toContain("polymorph");
    expect(meaning("5.0", "sink", "bounces", "blind")).not.toContain("polymorph");
  });

  it("follows the conditions", () => {
    expect(meaning("3.6", "engrave", "vanishes")).toEqual([
      "cancellation",
      "make invisible",
      "teleportation",
    ]);
    expect(meaning("3.6", "engrave", "vanishes", "no-text")).toContain("cold");
    expect(meaning("3.6", "sink", "nothing")).toEqual(["hunger"]);
    expect(meaning("3.6", "sink", "nothing", "skipped")).toBeUndefined();
    expect(meaning("3.6", "read", "nothing", "shallow")).toEqual(["create monster", "teleportation"]);
    expect(meaning("3.6", "read", "nothing")).toContain("earth");
  });

  it("is nothing in a variant", () => {
    const edition = editionOf(familyOf("evilhack"));
    expect(identitiesOf(edition, { test: "engrave", outcome: "bugs-stop" })).toBeUndefined();
    expect(testsFor(edition, { class: "wand", appearance: "oak" })).toEqual([]);
  });

  it("is worded with the conditions that bear on it", () => {
    const conditions = ["hallucinating", "blind"] as const;
    const result = withRelevantConditions({ test: "engrave", outcome: "nothing", conditions });
    expect(describeResult(result)).toBe("engraved: nothing happens (blind)");
  });
});

it("tells a stored result from a damaged one", () => {
  expect(isResult({ test: "sink", outcome: "hunger", conditions: ["blind"] })).toBe(true);
  expect(isResult({ test: "named", outcome: "light" })).toBe(true);
  expect(isResult({ test: "named", outcome: "lite" })).toBe(false);
  expect(isResult({ test: "sink", outcome: "bugs-stop" })).toBe(false);
  expect(isResult({ test: "sink", outcome: "hunger", conditions: ["toString"] })).toBe(false);
});
