import { expect, test } from "vitest";
import { nameScroll } from "../src/index.ts";
import { example } from "./examples.ts";

test.each([1, 2, 3, 4, 5])("the puzzle's example %i", (n) => {
  expect(nameScroll(example(`${n}.in`))).toBe(example(`${n}.out`).trim());
});
