import { expect, it } from "vitest";
import { reckoner } from "./reckoner.ts";

it("prints help on standard output", () => {
  const { status, stdout } = reckoner(["--help"]);
  expect(status).toBe(0);
  expect(stdout).toContain("Usage: reckoner");
});

it("exits 2 on a mistyped command, and suggests the right one", () => {
  const { status, stdout, stderr } = reckoner(["gardn"]);
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toContain("Did you mean garden?");
});
