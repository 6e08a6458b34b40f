import { expect, it } from "vitest";
import manifest from "../package.json" with { type: "json" };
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

it.each(["identify --version 3.6", "price wand --version=3.6 --buy 150", "replay game.ttyrec -V 3.6"])(
  "says that nethack %s means --game-version",
  (line) => {
    const { status, stdout, stderr } = reckoner(["nethack", ...line.split(" ")]);
    expect([status, stdout]).toEqual([2, ""]);
    expect(stderr).toContain("give the game's as --game-version 3.6\n");
  },
);

it.each(["--version", "nethack identify --version", "nethack identify --version 1.txt", "garden tidy -V"])(
  "prints its own version for %s",
  (line) => {
    const { status, stdout } = reckoner(line.split(" "));
    expect([status, stdout]).toEqual([0, `${manifest.version}\n`]);
  },
);
