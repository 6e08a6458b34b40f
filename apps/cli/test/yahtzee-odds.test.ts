import type { ChanceReport, Odds, WinReport } from "@reckoner/core-yahtzee";
import { describe, expect, test } from "vitest";
import { reckoner } from "./reckoner.ts";

const run = (line: string, ...more: string[]) => reckoner(["yahtzee", ...line.split(" "), ...more]);

/** Only chance is open, and the card holds 100. */
const LAST_TURN = "1s=0 2s=0 3s=0 4s=0 5s=0 6s=0 3k=5 4k=0 fh=25 ss=30 ls=40 yahtzee=0";

describe("odds", () => {
  test("lists each score where there are few", () => {
    // One die of six makes the straight.
    expect(run("odds 12344 --open large-straight -r 1 --holds-50").stdout).toMatch(
      /Or more\n +0 +83\.3% +100\.0% +█+\n +40 +16\.7% +16\.7% +█+.?\n\n/,
    );
  });

  test("adds the score so far to a target, and gives the same as JSON", () => {
    const line = `odds 66661 ${LAST_TURN} -r 1 --target 129`;
    expect(run(line).stdout).toContain("129 or more: 33.33%.");
    const { toCome, target } = JSON.parse(run(line, "--json").stdout) as { toCome: Odds; target: object };
    expect(toCome.mean).toBeCloseTo(27.5, 9);
    expect(target).toEqual({ score: 129, chance: expect.closeTo(1 / 3, 9) as number });
  });
});

describe("advise", () => {
  test("for a target takes what is safe, and says why", () => {
    const { stdout } = run(`advise 66661 ${LAST_TURN} -r 1 --target 125 --top 1`);
    expect(stdout).toContain("Target: 125 or more, 25 to go.");
    // Both are sure of it, so the better average decides.
    expect(stdout).toMatch(/Average score\nkeep 6 6 6 6 +100\.00% +127\.50\n\nBest: keep 6 6 6 6\n$/);
    expect(run(`advise 66663 ${LAST_TURN} -r 1 --target 127`).stdout).toContain(
      "You need 27 more, so take the 27 in chance.",
    );
  });

  test("for a win counts a tie as shared", () => {
    const report = JSON.parse(run(`advise 66661 ${LAST_TURN} -r 1 --rival 129 --json`).stdout) as WinReport;
    // A 6 wins, and a 5 ties.
    expect(report).toMatchObject({ exact: true, assumes: null });
    expect(report.chances).toEqual([expect.closeTo(1 / 4, 6), expect.closeTo(3 / 4, 6)]);
  });

  test("for a win over a rival who has turns left says what it assumes", () => {
    expect(run(`advise 66661 ${LAST_TURN}`, "--rival", LAST_TURN).stdout).toMatch(
      /These are estimates, which assume .*\n\nAction +Wins \(estimate\)/,
    );
  });

  test("--top cuts the list in JSON too", () => {
    const { advice } = JSON.parse(run("advise 66661 --open chance --top 2 --json").stdout) as ChanceReport;
    expect(advice).toHaveLength(2);
  });

  test.each([
    ["--open chance --rival 200", "--rival needs your score"],
    [`${LAST_TURN} --rival 200 --target 5`, "either a --target or"],
    [`${LAST_TURN} --rival sixes=19`, '--rival "sixes=19": sixes cannot hold 19'],
    ["--top 0", "--top"],
  ])("refuses %s", (flags, message) => {
    const { status, stderr } = run(`advise 66661 ${flags}`);
    expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
  });
});

test("says how to ask for the chance of a score", () => {
  const { status, stderr } = reckoner(["yahtzee", "odds", "250"]);
  expect([status, stderr]).toEqual([2, expect.stringContaining("write --target 250")]);
});
