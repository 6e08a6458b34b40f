import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError, formatGame, parseGame, scorecardOf, type InputWarning } from "../../src/index.ts";
import { anyGame } from "../playing.ts";

const CLEAN = "11346 keep 11 roll 11256 keep none roll 22255 three of a kind";

test("any game, stopped anywhere, survives being written and read", () => {
  fc.assert(
    fc.property(anyGame(), (game) => {
      expect(parseGame(formatGame(game))).toEqual(game);
    }),
    { numRuns: 60 },
  );
});

test.each([
  "11346 k11 256 k - 22255 3k",
  "1. Roll 11346 Keep 11 Roll 11256 Keep Roll 22255 Score Three-of-a-kind 16",
  "1 1 3 4 6 keep 1 1 roll 2 5 6 keep none 2 2 2 5 5 3 of a kind",
  "1,1,3,4,6; hold 1,1; r 1,1,2,5,6; hold none; r 2,2,2,5,5; trips",
  '"11346","keep","11","11256","keep","none","22255","three of a kind",,\r\n,,,\r\n',
  `\ufeff\n# Friday\nRules: Yahtzee\n\t${CLEAN}  # a gamble\n\n`,
  "11346 keep 11 11256 keep none 22255 keep all 3k",
  "11346k11r256k-22255 3k",
  "11346 11 11256 none 22255 3k 16",
  "1\t11346\t11\t11256\t0\t22255\t3k\t16\t16",
  "11346 (1 1) 11256 (none) 22255: 3-of-a-kind (16 pts)",
  "| 1 | 11346 | 11 | 11256 | none | 22255 | three of a kind |\n|---|---|",
  "Turn 1: rolled 1-1-3-4-6, kept 1-1, got 2-5-6, kept nothing, got 2-2-2-5-5, took 3 of a kind for 16.",
  "1) 11346 keep the ones -> 11256 reroll all -> 22255 => 3 kind = 16!",
  "- 11346 keep 1s - 11256 keep – 22255 - 3x",
  "1 1 3 4 6, keep 1 1, 1 1 2 5 6, keep none, 2 2 2 5 5, 3 k",
  "⚀⚀⚂⚃⚅ keep ⚀⚀ roll ⚀ ⚀ ⚁ ⚄ ⚅ keep none roll ⚁⚁⚁⚄⚄ 3k",
  "11346 keep 11 11256 reroll all 22255 3k",
  "11346 keep 11 256 reroll all 22255 3k",
  "1 1 3 4 6 keep 1 1 1 1 2 5 6 reroll all 2 2 2 5 5 3k",
  "11346 reroll 346 get 256 reroll 11256 get 22255 stand, 16 in three of a kind",
  "11346 re-roll 3 4 6, got 2 5 6, reroll everything 22255 16 points for trips",
  "11346 reroll 346 -> 11256 keep - 22255 keep all 22255 3 x",
  "11346 reroll 3 4 6 -> 2 5 6 keep none 22255 16 trips",
  "11346 discard 346 roll 256 reroll all 22255 3k",
  "11346 keep 11 reroll 346 get 256 keep none 22255 3k",
  "T1: 11346, keeping both 1s, reroll the rest: 11256, keep none, 22255, put 16 in 3k (total 16)",
  "1st roll 11346 keep pair of ones 2nd roll 11256 keep none 3rd roll 22255 3k",
  "Roll 1: 11346 keep 2 1s Roll 2: 11256 keep none R3: ２２２５５ 3k",
  `Ann: ${CLEAN}`,
  `Ann - ${CLEAN}`,
  `${CLEAN}\n------\nTotal: 16`,
])("%j is the same turn", (text) => expect(parseGame(text)).toEqual(parseGame(CLEAN)));

test.each(["Game 2", "Yahtzee", "2026-12-25 19:30", "Xmas 2026", "Roll 1,Keep 1,Roll 2,Keep 2,Roll 3,Box"])(
  "the title %j is skipped with a warning",
  (title) => {
    const warnings: InputWarning[] = [];
    const game = parseGame(`${title}\n${CLEAN}`, { onWarning: (warning) => warnings.push(warning) });
    expect(game).toEqual(parseGame(CLEAN));
    expect(warnings).toEqual([{ line: 1, column: 1, message: `skipped the heading "${title}"` }]);
  },
);

test("a wrong total gets a warning", () => {
  const warnings: InputWarning[] = [];
  parseGame(`${CLEAN}\ntotal 16\nTotal 17`, { onWarning: (warning) => warnings.push(warning) });
  expect(warnings).toEqual([{ line: 3, message: "the card adds up to 16, not this" }]);
});

test.each(["fours 20", "fours 120", "fours 20 + 100", "fours +100", "fours 20 170"])(
  "a further Yahtzee may end in %j",
  (end) => expect(scorecardOf(parseGame(`55555 yahtzee\n44444 ${end}`)).total).toBe(170),
);

test("a box may be scratched", () => {
  for (const end of [
    "scratch yahtzee",
    "yahtzee x",
    "Yahtzee X 0",
    "x yahtzee",
    "0 in yahtzee",
    "cross out yahtzee",
  ]) {
    expect(parseGame(`11346 ${end}`)).toEqual(parseGame("11346 yahtzee 0"));
  }
});

test.each([
  ["25514 keep 55 55263 reroll all 44451 fours", "25514 keep 55 roll 55263 keep none roll 44451 fours 12"],
  ["11346 reroll 346 get 256", "11346 keep 11 roll 11256"],
  ["11346 keep 11 11256 reroll 56 get 22 twos", "11346 keep 11 roll 11256 keep 112 roll 11222 twos 6"],
  ["66123 keep 66 66645 keep same 66661 24 in sixes", "66123 keep 66 roll 66645 keep 66 roll 66661 sixes 24"],
  ["66613 reroll the ones, get 6; 24 in sixes", "66613 keep 3666 roll 36666 sixes 24"],
  ["11346 keep 11 11256 keep +112 22 fh", "11346 keep 11 roll 11256 keep 112 roll 11222 full house 25"],
  ["11346 keep 11 11256 keep +2 22 fh", "11346 keep 11 roll 11256 keep 112 roll 11222 full house 25"],
  ["11346 keep 1s and 6s 11656 same 11666 fh", "11346 keep 116 roll 11656 keep 116 roll 11666 full house 25"],
  ["66666 keep sixes sixes 30", "66666 sixes 30"],
  [
    "Ones: 3\nTwos 6\nBonus 0\nYahtzee 50\nYahtzee bonus 0",
    "scored ones 3\nscored twos 6\nscored yahtzee 50",
  ],
  ["23456 stand large straight", "23456 large straight 40"],
  ["scored 25 in full house", "scored full house 25"],
  ["scored yahtzee 50\nscored fours 20", "scored yahtzee 50\nscored fours 20 bonus 100"],
])("%j is read", (text, turns) => expect(formatGame(parseGame(text))).toBe(`rules yahtzee\n${turns}\n`));

test("a record carries its house rules", () => {
  const text =
    'rules {"extends":"yatzy","rerolls":3,"pays":{"yahtzee":100}}\n11346 keep 1 roll 11346 keep 1 roll 11346 keep 1 roll 11111 yatzy 100\n';
  expect(formatGame(parseGame(text))).toBe(text);
  expect(() => parseGame(text, { rules: "yatzy" })).toThrow("but yatzy was asked for");
});

test.each([
  'House rules: {"extends":"yatzy"}',
  '{\n  "extends": "yatzy"\n}',
  'rules {\n  "extends": "yatzy", # ours\n  "pays": {}\n}',
  "Rule set: YATZY",
  "Game: Yatzy",
  "Scandinavian Yatzy,,,",
])("%j states the rules", (text) => expect(parseGame(`${text}\n11346 pair`).rules).toBe("yatzy"));

test("rules in prose are not passed over in silence", () => {
  const messages: string[] = [];
  parseGame("House rules: three rerolls\n11346 ones", { onWarning: ({ message }) => messages.push(message) });
  expect(messages).toEqual([expect.stringContaining("the rules are still Yahtzee")]);
});

test("default rules give way to those that a record states", () => {
  const rules = ["11346 ones", "rules uva"].map((text) => parseGame(text, { defaultRules: "yacht" }).rules);
  expect(rules).toEqual(["yacht", "uva"]);
});

test("the rules come from the record or the caller, who must agree", () => {
  expect(parseGame("rules Yahtzee free joker").rules).toBe("yahtzee-free-joker");
  expect(parseGame("11335 2 pairs", { rules: "yatzy" }).turns[0]?.filled?.points).toBe(8);
  expect(parseGame("Yatzy\nrules: yatzy").rules).toBe("yatzy");
  expect(() => parseGame("rules uva", { rules: "yatzy" })).toThrow("a game of uva, but yatzy was asked for");
});

test.each([
  ["11346 keep 22 roll 22345 twos", 1, 12, "cannot keep 22 from the roll 11346"],
  ["11346 keep 11 roll 12345 ones", 1, 20, "must include the dice that were kept, 11"],
  ["11346 keep 1 11346 keep 1 11346 keep 1 11346", 1, 38, "only three rolls"],
  ["11346 ones\n11346 aces", 2, 7, "ones was filled on turn 1"],
  ["55555 yahtzee\n44444 large straight", 2, 7, "44444 must go in fours, not large straight"],
  ["11346 11256 ones", 1, 7, "write the dice kept"],
  ["11346 - 11256 - ones", 1, 9, "write the dice kept"],
  ["11346 346 12 chance", 1, 7, "write the dice kept"],
  ["11346 keep 1 1 2 5 6 1 pair", 1, 12, 'write "roll"'],
  ["11346 keep 11 roll 156 keep 1 roll 24 ones", 1, 36, "all five dice or just the 4 thrown"],
  ["23455 keep 2-5 roll 23456 ls", 1, 12, "write 25 or 2345"],
  ["11346 keep twos roll 22345 twos", 1, 12, "cannot keep twos"],
  ["1. 11346 ones\n3. 22346 twos", 2, 1, "this is turn 2, not 3"],
  ["1 1 3 4 6 6", 1, 11, "could be a die or a box"],
  ["11346 scratch ones", 1, 15, "scores 2 in ones"],
  ["11346 ones, I think", 1, 7, '"I think" follows the box'],
  ["11346 keep 11 reroll 34 get 256 ones", 1, 12, "not the whole roll"],
  ["11346 keep three 1s 11156 ones", 1, 12, "cannot keep three 1s"],
  ["66623 reroll 2 dice 66634 sixes", 1, 7, "write the dice kept"],
  ["11346 ones\nBob\n22346 twos", 2, 1, "is not a turn"],
  ["11346 keep 11111111111", 1, 12, "cannot keep 11 dice"],
  ["11346 full\t\thouse 25", 1, 19, "scores 0 in full house"],
  ["11346 reroll 25 get 11", 1, 7, "cannot reroll 25 from the roll 11346"],
  ["11346 reroll 11346 11256 ones", 1, 7, "write the dice kept"],
  ["11346 keep same 11256 ones", 1, 12, "no dice were kept before"],
  ["11346 3 in ones", 1, 7, "scores 2 in ones, not 3"],
  ["11346 ones x", 1, 12, "scores 2 in ones, not 0"],
  ["scored sixes 19", 1, 8, "sixes cannot hold 19"],
  ['rules {"extends":"yahtzee","rerols":3}', 1, 7, 'no field "rerols"'],
  ["Ann: 11346 ones\nBob: 11346 ones", undefined, undefined, "a match of 2 players"],
  ["11346 ones\nGame 2\n11346 ones", 3, undefined, "a second game starts here"],
  ["11346 score", 1, 12, "expected a box"],
  ["Ones 11346", 1, 1, "expected a roll"],
  ["11346 ones\nchance", 2, 1, "is not a turn"],
  ["11346 keep 11 ones", 1, 15, 'expected a roll such as 11346, but found "ones"'],
  ["11346 keep", 1, 11, 'or "none"'],
  ["11376 ones", 1, 4, '"7" is not a die'],
  ["1134 ones", 1, 1, "has 4 dice"],
  ["l1346 keep 1 roll 11346 ones", 1, 1, "expected a roll"],
  ["11346 ones 3", 1, 12, "scores 2 in ones"],
  ["11346 straight", 1, 7, "could be small straight or large straight"],
  ["11346 keep 11\n11256 ones", 1, undefined, "this turn fills no box"],
  ["rules poker", 1, 7, 'no rule set "poker"'],
  ["11346 ones\nrules yatzy", 2, undefined, "before the first turn"],
  ["rules yatzy\n11346 keep 1 roll 1 3 3 4 2 pair", 2, 19, 'write "one pair" or "two pairs"'],
  ["# nothing\n", undefined, undefined, "there is no game here"],
])("%j is refused at its place", (text, line, column, reason) => {
  expect(() => parseGame(text)).toThrow(reason);
  expect(() => parseGame(text)).toThrow(expect.objectContaining({ name: "InputError", line, column }));
});

test("a fourteenth turn is refused", () => {
  const turns = "1s 2s 3s 4s 5s 6s 3k 4k fh ss ls y c c".split(" ").map((box) => `12345 ${box}`);
  expect(() => parseGame(turns.join("\n"))).toThrow("the game is over; a game of yahtzee has 13 turns");
});

test("any text gives a game or an InputError", () => {
  const word = fc.constantFrom(
    "11346",
    "11",
    "1",
    "keep",
    "roll",
    "none",
    "ones",
    "2",
    "pair",
    "rules",
    "\n",
    "#",
  );
  const text = fc.array(fc.oneof({ arbitrary: word, weight: 8 }, fc.string({ unit: "binary" })));
  fc.assert(
    fc.property(text, (words) => {
      try {
        parseGame(words.join(" "));
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    }),
    { numRuns: 500 },
  );
});
