import { expect, test } from "vitest";
import { checkOptions, checkType, listed } from "../src/index.ts";

const check = (options: unknown) => () =>
  checkOptions("the options", options, { rules: "any", stopAtBlank: "boolean" });

test.each(["rule", "Rules", "ruless", "rulse", "rulez"])("%s is refused as a near miss", (name) => {
  expect(check({ [name]: "yahtzee" })).toThrow(`no "${name}" in the options; did you mean "rules"?`);
});

test("a name in another style is a near miss", () => {
  expect(check({ stop_at_blank: true })).toThrow('did you mean "stopAtBlank"?');
});

test.each([{ colour: 1 }, { rule: undefined }, { rules: "uva", rule: 1 }, { toString: 1 }, { role: 1 }])(
  "%j has only a harmless extra field",
  (options) => expect(check(options)).not.toThrow(),
);

test.each([
  ["yahtzee", 'the options must be an object, not "yahtzee"; it may have rules or stopAtBlank'],
  [null, "not null"],
  [[], "not a list"],
  [{ stopAtBlank: "no" }, 'stopAtBlank in the options must be a boolean, not "no"'],
])("%j is refused", (options, message) => expect(check(options)).toThrow(message));

test("an argument of another type is named, even one that cannot be made a string", () => {
  expect(() => checkType("the screen", Object.create(null), "string")).toThrow(
    "the screen must be a string, not an object",
  );
});

test("words are listed as in a sentence", () => {
  expect([[], ["a"], ["a", "b", "c"]].map((words) => listed(words))).toEqual(["", "a", "a, b and c"]);
});
