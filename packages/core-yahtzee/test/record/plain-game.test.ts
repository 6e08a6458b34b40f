// A record that the first release read as a game keeps that meaning, unless the release lost turns or rules from it.
import { describe, expect, test } from "vitest";
import { formatGame, parseGame, parseRecord } from "../../src/index.ts";

const TURN = "11346 keep 11 roll 11256 ones 2";
const turnsIn = (boxes: string): string => boxes.replace(/\S+ ?/g, "12345 $&\n");
const WHOLE = turnsIn("1s 2s 3s 4s 5s 6s 3k 4k fh ss ls y c");

function warningsOn(text: string): string[] {
  const messages: string[] = [];
  parseRecord(text, { onWarning: ({ message }) => messages.push(message) });
  return messages;
}

describe.each([
  "Game: Yatzy",
  "Variant: uva",
  "House rules: yatzy",
  "Scandinavian Yatzy",
  "Yacht",
  "Players: Ann, ann",
  "{",
  '{"date": "today"}',
  "Best: sixes 24",
  "Mum: yahtzee 50\nBest: sixes 24",
  "Twos,4,6",
  "Scored: Chance",
  "Ones,Twos,Threes\nTwos,4,6",
  "Box,Points\nFriday,late",
  "Players: Ann\nAnn: 258",
  "⚀⚁⚂⚃⚄⚅ Yahtzee ⚀⚁⚂",
  "⚀⚁⚂⚃⚄ Friday night",
])("%j is only a title", (title) => {
  test("above a game", () => {
    expect(parseGame(`${title}\n${TURN}`)).toEqual(parseGame(TURN));
    expect(parseGame(`${title}\n${WHOLE}`)).toEqual(parseGame(WHOLE));
  });
  test("below a game", () => expect(parseGame(WHOLE + title)).toEqual(parseGame(WHOLE)));
  test("beside other rules", () => {
    const expected = parseGame(`rules yahtzee-plain\n${TURN}`);
    expect(parseGame(`${title}\nrules yahtzee-plain\n${TURN}`)).toEqual(expected);
    expect(parseGame(`yahtzee plain\n${title}\n${TURN}`)).toEqual(expected);
    expect(parseGame(`${title}\n${TURN}`, { rules: "yahtzee-plain" })).toEqual(expected);
  });
});

test.each([
  [
    "11346 keep 11 11256 keep +2 roll 2255 3k",
    "11346 keep 11 roll 11256 keep 2 roll 22255 three of a kind 16",
  ],
  ["11346 keep 11 11256 keep +2 22255 3k", "11346 keep 11 roll 11256 keep 2 roll 22255 three of a kind 16"],
  ["46611 k 14 r 44113 keep +344", "46611 keep 14 roll 44113 keep 344"],
  [
    "11346 keep 11 rerolled 11256 12 got 12234 ss",
    "11346 keep 11 roll 11256 keep 12 roll 12234 small straight 30",
  ],
  ["1 in rolled 42624 score 6s", "42624 sixes 6"],
  ["| 4 3 2 3 5 | deuces | : | 2", "43235 twos 2"],
  ["| r | 2-4-6-2-3 | : | zero | 4 of a kind", "24623 four of a kind 0"],
  ["11346 on es", "11346 ones 2"],
  ["11346 si x", "11346 sixes 6"],
  [`${TURN}\nTotal${" ".repeat(200)}2`, TURN],
  ["Roll 1,Keep 1,Reroll 1,Keep 2,Roll 3,Box\n11346,11,11256,,,ones", TURN],
  ["Roll 1,Keep 1,Roll 2,Keep 2,Reroll,Box\n11346,11,11256,ones", TURN],
  ["Roll 1,Keep 1,Roll 2,Keep 2,Game,Box\n11346,ones", "11346 ones 2"],
  ["Roll 1,Keep 1,Reroll,Roll 3,Box\n13412,none,26314,,fives", "13412 keep none roll 26314 fives 0"],
  ["Roll 1,Behalten,Roll 2,Box\n11346,11,11256,ones", TURN],
  ["Wurf 1,Keep 1,Roll 2,Box\n11346,11,11256,ones", TURN],
  ["Roll 2,Keep 1,Roll 3,Box\n11346,11,11256,ones", TURN],
  ['Roll 1,Keep 1,Roll 2,Box,Points\n11346,11,11256,ones,2 # a, "b', TURN],
])("%j keeps its meaning", (text, turn) => {
  expect(formatGame(parseGame(text))).toBe(`rules yahtzee\n${turn}\n`);
});

test("a title that names a rule set says how to state it", () => {
  expect(warningsOn(`Game: Yatzy\n${TURN}`)).toEqual([expect.stringContaining('write "rules yatzy"')]);
});

test("a title states the rules where the turns bear it out", () => {
  expect(parseGame("Game: Yatzy\n11346 pair").rules).toBe("yatzy");
  expect(parseGame(`Yacht\n${turnsIn("1s 2s 3s 4s 5s 6s 4k fh ss ls y c")}`).rules).toBe("yacht");
});

test.each([
  [`⚀⚀⚂⚃⚅ chance\n${TURN}`, [2]],
  [`Yahtzee 50\nTwos 6\n${TURN}`, [3]],
  ["rules yatzy\nYahtzee: 50", [1]],
  [`${WHOLE}Game 2\n⚀⚀⚂⚃⚅ chance`, [13, 1]],
  [`${WHOLE}Game 2\nOnes 3\nTwos 6\nThrees 9`, [13, 3]],
  ["Game,Dice,Box\n1,12345,ones\n2,12345,twos", [1, 1]],
])("turns are not lost as titles: %#", (text, turns) => {
  expect(parseRecord(text).map(({ players }) => players[0]?.game.turns.length)).toEqual(turns);
});

test.each([
  [`scored chance 99\n${TURN}`, "cannot hold 99"],
  [`${WHOLE}Game 2\nOnes 3\nTwos 7\nThrees 9`, "cannot hold 7"],
  ["rules uva\nAnn: sixes 19", "cannot hold 19"],
  ["rules uva\n⚀⚀⚂⚃⚅ oens", 'no box "oens"'],
  [`House rules: {"extends":"yahtzee","rerols":3}\n${TURN}`, 'no field "rerols"'],
  ["Player,Roll 1,Keep 1,Reroll 1,Roll 2,Box\nAnn,11346,11,34,11256,ones", "not the whole roll"],
])("a slip does not make a title of a line: %#", (text, reason) => {
  expect(() => parseRecord(text)).toThrow(reason);
});

test("a column of rerolls that stands between keeps holds rolls", () => {
  const text = "Player,Roll 1,Keep 1,Reroll 1,Keep 2,Roll 3,Box\nAnn,11346,11,11256,,,ones";
  expect(parseGame(text)).toEqual(parseGame(TURN));
});
