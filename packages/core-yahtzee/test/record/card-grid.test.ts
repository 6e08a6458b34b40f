import { expect, test } from "vitest";
import { parseRecord, scorecardOf } from "../../src/index.ts";

/** For each game, each player's name and total. */
function totals(text: string, warnings: string[] = []) {
  return parseRecord(text, { onWarning: ({ message }) => warnings.push(message) }).map(({ players }) =>
    players.map(({ name, game }) => `${name}${scorecardOf(game).total}`).join(" "),
  );
}

const PRINTED = `Upper section,How to score,Game #1,Game #2,Game #3
Aces = 1,Count and add only aces,3,2,
Twos,Count and add only twos,6,x,
Threes,,9,9,
Fours,,12,12,
Fives,,25,10,
Sixes,,18,18,
Total score,,73,51,
Bonus (if 63 or over),Score 35,35,,
,,,,
Lower section,,,,
3 of a kind,Add all dice,20,22,
4 of a kind,Add all dice,-,9,
Full house (25),25,25,25,
Sm. straight,Score 30,30,30,
Lg. straight,Score 40,40,0,
YAHTZEE,Score 50,50,0,
Chance,Add all dice,30,17,
Yahtzee bonus,100 each,100,,
Grand total,,403,155,
`;

test("the printed pad is read, with its bonuses, and a wrong total gets a warning", () => {
  const warnings: string[] = [];
  expect(totals(PRINTED, warnings)).toEqual(["403", "154"]);
  expect(warnings).toEqual([expect.stringContaining("order of play"), "the card adds up to 154, not this"]);
});

test.each([
  [";Ann;Bob\nOnes;3;2\nTwos;6;\nTotal;9;2", ["Ann9 Bob2"]],
  ["Yahtzee\tAnn\tBob\tAnn\tBob\nOnes\t3\t2\t1\t0\nTwos\t6\t4\t2\t2", ["Ann9 Bob6", "Ann3 Bob2"]],
  ["Box,Max,Ann\nOnes,5,3\nTwos,10,6\n\nBox,Max,Bob\nOnes,5,1\nTwos,10,2", ["Ann9", "Bob3"]],
  ["Box,Score 1,Score 2\nOnes,3,2\nTwos,6,4", ["9", "6"]],
  ["Date,Player,Ones,Twos\n1 May,Ann,3,6\n,Max,2,4\n2 May,Cy,1,2\nAverage,,2,4", ["Ann9 Max6", "Cy3"]],
  ["Box,Par,Max points,Ann,Max B,Difference\nOnes,3,5,3,2,1\nTwos,6,10,6,4,2", ["Ann9 Max B6"]],
  ["Box,Max,Ann\nOnes,4,3\nTwos,8,6", ["Max12 Ann9"]],
])("%j is read", (text, expected) => expect(totals(text)).toEqual(expected));

test.each([
  [",Ann,Bob\nOnes,3,2\nTwos,6,7", 3, 8, "twos cannot hold 7"],
  [",Ann\nOnes,3\nTwos,6\nFul hose,25", 4, 1, 'no box "Ful hose"'],
  [",Ann\nOnes,3\nTwos,6\nThrees,9?", 4, 8, "expected points"],
  [",Ann,Bob\nOnes,3,2 pts\nTwos,6,4 pts", 2, 8, "expected points"],
  [",Ann\nOnes,3\nTwos,6\nAces,2", 4, 1, "twice"],
  [",Ann\nOnes,5\nYahtzee,50\nYahtzee bonus,x", 4, 15, "one bonus or none"],
])("%j is refused at its cell", (text, line, column, reason) => {
  expect(() => parseRecord(text)).toThrow(reason);
  expect(() => parseRecord(text)).toThrow(expect.objectContaining({ line, column }));
});
