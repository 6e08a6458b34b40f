import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseMatch, playerToMove, scorecardOf } from "@reckoner/core-yahtzee";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { MAIN, reckoner, scratchFolder } from "./reckoner.ts";

/** Seven boxes and no bonus, so that a whole game and its tables take a moment. */
const SHORT_RULES = JSON.stringify({
  extends: "yahtzee-plain",
  upperBonus: 0,
  without: ["threeOfAKind", "fourOfAKind", "fullHouse", "smallStraight", "largeStraight", "yahtzee"],
});

function table() {
  const folder = scratchFolder();
  const [file, rules] = [join(folder, "game.txt"), join(folder, "rules.json")];
  writeFileSync(rules, SHORT_RULES);
  const play = (flags: string, lines: string[]) =>
    reckoner(["yahtzee", "play", file, ...flags.split(" ").filter(Boolean)], lines.join("\n"));
  return { folder, file, rules, play, record: () => readFileSync(file, "utf8") };
}

describe("with your own dice", () => {
  it.each([
    [["44451", "fours"], "44451 fours 12"],
    [["44451 fours"], "44451 fours 12"],
    [["4 4 4 5 1", "Fours for 12"], "44451 fours 12"],
    [["44451", "444", "46", "16 in fours"], "44451 keep 444 roll 44446 fours 16"],
    [["44451 keep 444", "64444", "4k"], "44451 keep 444 roll 64444 four of a kind 22"],
    [["12346", "reroll all", "33321", "3 of a kind"], "12346 keep none roll 33321 three of a kind 12"],
    [["11346", "reroll 346", "256", "yahtzee x"], "11346 keep 11 roll 11256 yahtzee 0"],
    [["11346 keep 11 roll 256 ones"], "11346 keep 11 roll 11256 ones 2"],
    [
      ["⚀⚀⚂⚃⚅", "k 1s", "roll 256", "keep +2", "22", "fh"],
      "11346 keep 11 roll 11256 keep 112 roll 11222 full house 25",
    ],
    [
      ["11346", "roll 346", "256", "keep same", "122 ones"],
      "11346 keep 11 roll 11256 keep 11 roll 11122 ones 3",
    ],
    [["11346", "none", "22255", "x yahtzee"], "11346 keep none roll 22255 yahtzee 0"],
    [["yahtzee -"], "scored yahtzee 0"],
    [["scratch large straight"], "scored large straight 0"],
    [["fh=25"], "scored full house 25"],
    [["yahtzee 50", "fours 20 bonus 100"], "scored fours 20 bonus 100"],
    [["ones 3", "undo", "ones 2"], "scored ones 2"],
  ])("takes %j", (lines, turn) => {
    const { play, record } = table();
    play("--own-dice", lines);
    expect(record().trimEnd().split("\n").at(-1)).toBe(`You: ${turn}`);
  });

  it("answers each slip, and stores none", () => {
    const { play, record } = table();
    const slips = [
      ["fours 13", "Fours cannot hold 13"],
      ["44471", "is not a die"],
      ["44451 sixs", '"sixs" is no move and no box'],
      ["Bob: 44451 fours", "no move and no box"],
      ["two pairs 8", 'has no box "two pairs"'],
      ["undo", "There is nothing to undo"],
      ["44451", "with 2 rerolls left"],
      ["keep 66", "Cannot keep 66"],
      ["reroll 55", "Cannot reroll 55 from the roll 44451"],
      ["roll 4", "type reroll 4"],
      ["fours x", "These dice score 12 in fours, not 0"],
      ["keep all", "name the box to fill"],
      ["fours 16", "These dice score 12 in fours, not 16"],
    ] as const;
    const { status, stdout } = play(
      "--own-dice",
      slips.map(([line]) => line),
    );
    expect(status).toBe(0);
    for (const [, answer] of slips) expect(stdout).toContain(answer);
    expect(record()).toMatch(/players You\nYou: 44451\n$/);
  });
});

it("takes no typed dice where it rolls them itself", () => {
  const [typed, untouched] = [table(), table()];
  typed.play("--seed 7", ["keep none roll 66666 yahtzee"]);
  untouched.play("--seed 7", []);
  expect(typed.record()).toBe(untouched.record());
});

it.each([
  ["yatzy", "--rules yatzy"],
  ["Champion", "--computer Champion"],
  ["--players Ann Bob", "--players Ann,Bob"],
  ["--players Ann, Bob", "--players Ann,Bob"],
])("does not take the last word of play %s for a file", (line, meant) => {
  const { status, stderr } = reckoner(["yahtzee", "play", ...line.split(" ")], "");
  expect(status).toBe(2);
  expect(stderr).toContain(`did you mean ${meant}?`);
});

it("rolls the same dice for a seed, whether or not the game was resumed", () => {
  const [whole, resumed] = [table(), table()];
  whole.play("--seed 7 --players Ann,Bob", ["roll", "chance", "ones", "twos"]);
  resumed.play("--seed 7 --players Ann,Bob", ["roll", "sixes", "undo"]);
  resumed.play("", ["chance", "ones", "twos"]);
  expect(resumed.record()).toBe(whole.record());
  expect(parseMatch(whole.record()).players.map(({ game }) => game.turns.length)).toEqual([2, 2]);

  const { status, stderr } = resumed.play("--players Cy", []);
  expect([status, stderr]).toEqual([2, expect.stringContaining("other players")]);
  expect(resumed.record()).toBe(whole.record());
});

const hasTmux = spawnSync("tmux", ["-V"]).status === 0;
if (!hasTmux) console.warn("tmux is not installed, so play in a terminal is not tested");

it.skipIf(!hasTmux)(
  "plays the computer in a terminal, through Ctrl-C and a resumed game, to its review",
  async () => {
    const { folder, file, record } = table();
    const tmux = (...args: string[]) =>
      spawnSync("tmux", ["-S", join(folder, "socket"), ...args], { encoding: "utf8" }).stdout;
    const type = (line: string) => tmux("send-keys", line, "Enter");
    const sees = (pattern: RegExp) =>
      vi.waitFor(() => expect(tmux("capture-pane", "-p", "-J").trimEnd()).toMatch(pattern), {
        timeout: 60_000,
        interval: 50,
      });
    const asks = (turn: number) => sees(new RegExp(`You, turn ${turn} of 7: .*\\n.*\\n>$`));
    const play = `"${process.execPath}" "${MAIN}" yahtzee play game.txt`;
    tmux("-f", "/dev/null", "new-session", "-d", "-x", "80", "-y", "24", "-c", folder, "sh");
    onTestFinished(() => void tmux("kill-server"));

    type(`${play} --rules rules.json --computer champion --seed 7`);
    await asks(1);
    type("hint");
    await sees(/Best, by estimated chance to win: keep .*%/);
    type("ones");
    await asks(2);
    type("undo");
    await asks(1);
    type("chance");
    await asks(2);
    tmux("send-keys", "C-c");
    await sees(/To go on: reckoner yahtzee play game\.txt/);

    type(play);
    for (const [index, box] of ["ones", "twos", "threes", "fours", "fives", "sixes"].entries()) {
      await asks(index + 2);
      type(box);
    }
    await sees(/Press Enter to finish/);
    const match = parseMatch(record());
    expect(playerToMove(match)).toBeNull();
    const top = Math.max(...match.players.map(({ game }) => scorecardOf(game).total));
    await sees(new RegExp(`Winner: Computer, with ${top}\\.`));
    type("");
    await sees(/To review it: reckoner yahtzee review game\.txt/);
    expect(reckoner(["yahtzee", "review", file]).stdout).toContain("the chances to win after each turn");

    type(`clear; "${process.execPath}" "${MAIN}" yahtzee advise 12346 --open chance`);
    await sees(/Loses\n(.*\n){5}and 27 more; --top 32 lists them all/);
  },
  120_000,
);
