import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { InputError, formatGame, parseGame, parseRecord, type InputWarning } from "../../src/index.ts";
import { anyGame } from "../playing.ts";

const FIRST = "11346 keep 11 roll 11256 keep none roll 22555 full house 25";
const SECOND = "23456 large straight 40";
const HEADER = "Turn,Roll 1,Keep 1,Roll 2,Keep 2,Roll 3,Category,Score";
const WHOLE = "1s 2s 3s 4s 5s 6s 3k 4k fh ss ls y c".replace(/\S+ ?/g, "12345 $&\n");

/** For each game, each player's name and count of turns. */
const outline = (text: string) =>
  parseRecord(text).map(({ players }) =>
    players.map(({ name, game }) => `${name}${game.turns.length}`).join(" "),
  );

function warningsOn(text: string) {
  const messages: string[] = [];
  parseRecord(text, { onWarning: ({ message }) => messages.push(message) });
  return messages;
}

describe("a score sheet", () => {
  test.each([
    `${HEADER}\n1,11346,11,11256,,22555,Full House,25\n2,23456,,,,,Large Straight,40`,
    `${HEADER}\n1,11346,11,11256,-,22555,Full House,25\n2,23456,-,-,-,-,Large Straight,40\n3,,,,,,,\n,,,,,,Total,65`,
    `${HEADER}\n1,11346.0,11.0,11256,0,22555,fh,25.0\n2,23456,all,23456,23456,23456,ls,40`,
    `${HEADER}\n1,11346,11,11256,none,22555,Full House,25\n2,23456,Large Straight,40`,
    `Game,Date,${HEADER},Notes\n1,46215,1,11346,11,11256,,22555,Full House,25,"lucky, #1\n11111"\n,,2,23456,,,,,ls,40,`,
    'Roll 1,Keep 1,Roll 2,Keep 2,Roll 3,Score\n"11,346",11xxx,11 256,[],"[2, 2, 5, 5, 5]",full_house\n23456,x,x,x,x,ls',
    "Roll 1,Reroll 1,Roll 2,Reroll 2,Roll 3,Box\n11346,346,11256,all,22555,fh\n23456,,,,,ls",
    "Turn,Roll,Dice,Kept,Box\n1,1,11346,11,\n1,2,11256,,\n1,3,22555,,fh\n2,1,23456,,ls",
    "Dice,Held,Category\n11346,11,\n11256,none,\n22555,,fh\n23456,,ls",
    "Notes,Roll,Keep,Roll,Keep,Roll,Result\n#1 turn,11346,11,11256,,22555,fh\nRules argued,23456,,,,,ls",
    "No,Box,Roll 1,Keep 2,Roll 2,Keep 3,Roll 3,Rerolled,Round\n17,fh,11346,11,11256,,22555,yes,1\n18,ls,23456,,,,,no,2",
    "Points;Box;3rd roll;2nd roll;1st roll;Second keep;First keep\n25;fh;22555;11256;11346;;1 1\n40;ls;;;23456;;",
    'ROLL\theld\tROLL\theld\tROLL\tbox\n"1,1,3,4,6"\t1,1\t2,5,6\t\t2,2,5,5,5\tfh\n⚁⚂⚃⚄⚅\t\t\t\t\tls',
    "| # | r1 | k1 | r2 | k2 | final dice | box | total |\n|--|--|\n| 1 | 11346 | 11 | 11256 | | 22555 | fh | 25 |\n| 2 | 23456 | | | | 23456 | ls | 65 |",
  ])("%j is read by its header", (text) => {
    const warnings: InputWarning[] = [];
    const game = parseGame(text, { onWarning: (warning) => warnings.push(warning) });
    expect([formatGame(game), warnings]).toEqual([`rules yahtzee\n${FIRST}\n${SECOND}\n`, []]);
  });

  test("may have a title and rules above it, and a roll over five columns", () => {
    const text =
      'Friday night,,\n"rules {""extends"":""yatzy"",""rerolls"":0}",,\nDie 1,Die 2,Die 3,Die 4,Die 5,Box,Notes\n6,6,1,2,3,6,ha';
    expect(formatGame(parseGame(text))).toBe('rules {"extends":"yatzy","rerolls":0}\n66123 sixes 12\n');
  });

  test("may have just boxes and points", () => {
    expect(formatGame(parseGame("Box,Points\nOnes,3\nYahtzee,x"))).toBe(
      "rules yahtzee\nscored ones 3\nscored yahtzee 0\n",
    );
  });

  test("does not blame a player for standing on a last roll", () => {
    expect(formatGame(parseGame("Final dice,Box\n11346,Ones"))).toBe("rules yahtzee\nscored ones 2\n");
    expect(warningsOn("Dice,Box\n11346,Ones")).toEqual([expect.stringContaining("taken as its first")]);
  });

  test("reads a ditto mark as the same dice", () => {
    const [turn] = parseGame(`${HEADER}\n1,11346,11,11256,"""",11222,fh,25`).turns;
    expect(turn?.keeps.map((keep) => keep.join(""))).toEqual(["11", "11"]);
  });

  test("starts a game at a new date, or a new match", () => {
    const dated = ["Mon", "Tue"].map((day) => WHOLE.replace(/(.+) (.+)/g, `${day},$1,$2`));
    expect(outline(`Date,Dice,Box\n${dated.join("")}`)).toEqual(["13", "13"]);
    expect(outline("Match,Game,Dice,Box\n1,1,12345,1s\n,2,12345,2s\n2,2,12345,3s")).toEqual(["1", "1", "1"]);
  });

  test("may say which game it is under Game", () => {
    expect(parseGame("Game,Roll 1,Box\nYatzy,11346,pair\nYatzy,11346,chance").rules).toBe("yatzy");
  });

  test("may end in a spreadsheet's total row", () => {
    expect(outline("Date,Turn,Dice,Box,Points\nMon,1,11346,1s,2\nTotal,1,11346,,2")).toEqual(["1"]);
  });

  test.each([
    ["Game,Dice,Box\n,12345,1s\n1,12345,2s", "which game they are of"],
    ["Player,Turn,Dice,Box\nAnn,1,12345,1s\nBob,2,12345,1s\nAnn,2,12345,2s", "this is turn 3, not 2"],
    ["Game,Dice,Box\n1,12345,1s\n#N/A,12345,2s", "a spreadsheet's error"],
    ["Game,Turn,Dice,Box\nl,1,12345,1s\n1,2,12345,2s\n2,1,12345,2s", "write every turn"],
  ])("%j is not misread in silence", (text, reason) => {
    expect(() => parseRecord(text)).toThrow(reason);
  });

  test("may have a column for each player's turns", () => {
    expect(outline(`Round,Ann,Bob\n1,${FIRST},${SECOND}\n2,sixes 18,`)).toEqual(["Ann2 Bob1"]);
  });

  test("finds players who take turns under a heading that it does not know, and says so", () => {
    const text = "Spieler,Box,Points\nAnn,1s,2\nBob,2s,4\nAnn,3s,9\nBob,4s,8";
    expect(outline(text)).toEqual(["Ann2 Bob2"]);
    expect(warningsOn(text)).toEqual([expect.stringContaining('"Spieler" is taken to say who played')]);
  });

  test.each([
    "Spieler,Box,Points\nAnn,1s,2\nAnn,2s,4\nBob,3s,9\nBob,4s,8",
    "Turn,Luck,Box,Points\n1,good,1s,2\n2,bad,2s,4\n3,good,3s,9\n4,bad,4s,8",
  ])("%j is one player's, with a warning of the column that might say otherwise", (text) => {
    expect(outline(text)).toEqual(["4"]);
    expect(warningsOn(text)).toEqual([expect.stringContaining('if it says who played, head it "Player"')]);
  });

  test("ignores other columns without a word", () => {
    expect(warningsOn("Place,Mood,Box,Points\nHome,glad,1s,2\nHome,,2s,4\nHome,sad,3s,9")).toEqual([]);
  });

  test("has games and players in its columns", () => {
    const rows = ["1,Ann,12345,ones", "1,Bob,12345,ones", "2,Ann,12345,ones", "1,Ann,12345,twos"];
    expect(outline(["Game,Player,Dice,Box", ...rows].join("\n"))).toEqual(["Ann2 Bob1", "Ann1"]);
  });

  test.each([
    [`${HEADER}\n1,11346,22,22256,,,Twos,6`, 9, "cannot keep 22"],
    [`${HEADER}\n1,11346,,,,,Ones,3`, 18, "scores 2 in ones"],
    [`${HEADER}\n2,11346,,,,,Ones,2`, 1, "this is turn 1, not 2"],
    [`${HEADER}\n1,23456,,23456,,23456,ls,40`, 10, 'write "all" or "none"'],
    [`${HEADER}\n1,23456,,,,12345,ls,40`, 12, "roll 2 is empty"],
    ["Roll 1,Roll 2,Box\n11346,11256,Ones", 7, 'add a column "Keep 1"'],
    ["Roll 1,Wurf 2,Box\n11346,11256,Ones", 7, 'the column "Wurf 2" is not known'],
    [`${HEADER}\n1,11346,*,11256,,,Ones,2`, 9, "is unclear"],
    [`${HEADER}\n1,11346,11,,,,Ones,2`, 9, "a roll that is not there"],
    ["Box,Points,Total\nOnes,,3", 1, "needs its points"],
    ["Dice,Box,Dice,Box\n23456,ls,11346,1s", 16, "fills two boxes"],
    [`${HEADER}\n1,11346,,,,,Ones,2,"oh`, undefined, "never closed"],
  ])("%j is refused at its cell", (text, column, reason) => {
    expect(() => parseRecord(text)).toThrow(reason);
    expect(() => parseRecord(text)).toThrow(expect.objectContaining({ line: 2, column }));
  });

  test("any game survives a sheet with its columns in any order", () => {
    const headings = [...HEADER.split(","), "Notes"];
    const order = fc.shuffledSubarray([...headings.keys()], { minLength: headings.length });
    fc.assert(
      fc.property(anyGame(), order, fc.constantFrom(",", ";", "\t"), (game, columns, delimiter) => {
        const turns = game.turns.filter(({ filled }) => filled);
        const rows = turns.map(({ rolls, keeps, filled }, turn) => {
          const keep = (step: number) => keeps[step]?.join("") || (keeps[step] && "none");
          const [first, second, third] = rolls.map((roll) => roll.join(""));
          return [turn + 1, first, keep(0), second, keep(1), third, filled?.box, filled?.points, "12345"];
        });
        const lines = [headings, ...rows].map((row) => columns.map((column) => row[column]).join(delimiter));
        expect(parseGame([`rules ${game.rules}`, ...lines].join("\n"))).toEqual({ ...game, turns });
      }),
      { numRuns: 40 },
    );
  });
});

test.each([
  [`Me: ${FIRST}\nMum: ${SECOND}\nme: ${SECOND}\nMum: total 40`, ["Me2 Mum1"]],
  ["Ann: sixes 18\nBob: 25 in full house\nAnn: yahtzee x", ["Ann2 Bob1"]],
  ["rules uva\nplayers R, Total, 2\nR: 12345 ones\nTotal: scored ones 1", ["R1 Total1 20"]],
  [`Players: Ann and Bob\nRound 1\nAnn ${FIRST}\n[Bob] ${FIRST}\nRound 2\nAnn, ${SECOND}`, ["Ann2 Bob1"]],
  [`players Ann, Bob\nAnn:\n${WHOLE}Total 75\nBob\n${FIRST}`, ["Ann13 Bob1"]],
  [`Jos\u00e9: ${FIRST}\nJose\u0301: ${SECOND}`, ["Jos\u00e92"]],
  ["Yahtzee 50\n\nTwos 10", ["2"]],
  ["Sixes 18", ["1"]],
  [`House 12\nScored by Ann\n${WHOLE}Sixes 18`, ["13"]],
  [`${FIRST}\nNew game\n${FIRST}`, ["1", "1"]],
  ["rules uva\nplayers Ann, Bob", ["Ann0 Bob0"]],
  [`Date: 2026-12-25\nPlace: home\nPlayers: Ann, Bob\nTurn 1: ${FIRST}`, ["1"]],
  [`${WHOLE}\n# again\nrules yahtzee\n${WHOLE}`, ["13", "13"]],
  [`${WHOLE}\n${WHOLE}1. ${FIRST}\nGame 4\n${FIRST}`, ["13", "13", "1", "1"]],
  [WHOLE.replace(/.+/g, "Ann: $&") + WHOLE.replace(/.+/g, "Bob: $&"), ["Ann13 Bob13"]],
])("games and players are told apart: %#", (text, expected) => expect(outline(text)).toEqual(expected));

test("a box and points above turns with dice are a title, with a word on how to make them a turn", () => {
  expect(warningsOn(`Chance 20\n${FIRST}`)).toEqual([expect.stringContaining('write "scored" before it')]);
  expect(outline(`scored chance 20\n${FIRST}`)).toEqual(["2"]);
});

test("a game keeps the rules of the one before, unless it states its own", () => {
  const games = parseRecord(`rules uva\n${WHOLE}\n${WHOLE}rules yacht\n12345 ss 30`);
  expect(games.map(({ rules }) => rules)).toEqual(["uva", "uva", "yacht"]);
});

test.each([
  [
    "Ann: 12345 1s\nBob: 12345 1s\nAnn: 12345 2s\nBbo: 12345 2s",
    '"Bbo" is not in this game of "Ann" and "Bob"',
  ],
  ["Ann: 12345 1s\n12345 2s", "some turns have a name"],
  ["players Ann, ann", "listed twice"],
  ["Ann: sixes 19", "cannot hold 19"],
  ["Sixes 19\nTwos 6", "cannot hold 19"],
  ["ABCDEFGHI".replace(/./g, "P$&: 12345 1s\n"), "at most 8 players"],
])("%j is refused", (text, reason) => expect(() => parseRecord(text)).toThrow(reason));

test("any text gives games or an InputError", () => {
  const words = `11346 11 1 24 keep reroll get same stand in x bonus scored ones players rules { Ann: Bob: Game , , , ; " ⚀ -`;
  const word = fc.constantFrom(
    ...words.split(" "),
    "\n",
    "\n",
    `\n${HEADER}\n`,
    "\n,Ann,Game 2\nOnes,3,x\nYahtzee,50,50\n",
    "\nYahtzee bonus,100,",
    "\nPlayer,Ones,Twos,Total\nAnn,",
    "\nTurn,Ann,Bob\n1,ones 3,ones 3\n2,",
    "\nRoll,Dice,Keep,Reroll,Final,Score\n1,",
    "\nGame,Player,Roll 0,d1,Box,Rules\n",
  );
  fc.assert(
    fc.property(
      fc.array(fc.oneof({ arbitrary: word, weight: 20 }, fc.string({ unit: "binary" })), { size: "medium" }),
      (parts) => {
        try {
          expect(parseRecord(parts.join(" ")).length).toBeGreaterThan(0);
        } catch (error) {
          expect(error).toBeInstanceOf(InputError);
        }
      },
    ),
    { numRuns: 1000 },
  );
});
