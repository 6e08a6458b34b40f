import { expect, test } from "vitest";
import * as yahtzee from "../src/index.ts";
import { InputError, bestCard, createSolver, resolveRules, rulesNamed } from "../src/index.ts";

const rolls = Array<number[]>(13).fill([1, 2, 3, 4, 5]);
const text = "12345\n".repeat(13);
const game = yahtzee.parseGame("11346 keep 11");
const card = yahtzee.scorecardOf(game);
const position = {
  open: ["ones", "sixes", "chance", "yahtzee"],
  upperSubtotal: 42,
  yahtzeeBoxHolds50: false,
  dice: [1, 1, 3, 4, 6],
  rerollsLeft: 2,
};

test.each([
  [() => bestCard(rolls, "yahtzee" as never), "the options must be an object"],
  [() => bestCard(rolls, { rule: "yahtzee" } as never), 'did you mean "rules"'],
  [() => bestCard(rolls, { ruleSet: "yahtzee" } as never), 'did you mean "rules"'],
  [() => bestCard(rolls, { houseRules: { extends: "uva" } } as never), 'did you mean "rules"'],
  [() => bestCard(rolls, { extends: "yahtzee" } as never), "house rules go in"],
  [() => bestCard(rolls, rulesNamed("yahtzee") as never), "go in the options' field rules"],
  [() => bestCard(rolls, { fiveIsFullHouse: "no" } as never), "fiveIsFullHouse"],
  [() => yahtzee.scoreGames(text, { stopAtblank: true } as never), 'did you mean "stopAtBlank"'],
  [() => yahtzee.checkAnswers(text, text, { fiveIsFullhouse: true } as never), "fiveIsFullHouse"],
  [() => yahtzee.parseGame("11346", "yatzy" as never), "the options must be an object"],
  [() => yahtzee.parseGame("11346", { extends: "yatzy" } as never), "go in the options' field rules"],
  [() => createSolver({ ...rulesNamed("yahtzee"), upperBonus: 0 }), 'no field "name"'],
  [() => yahtzee.rollDice(game, () => 1), "random"],
])("a slip that would answer another question is refused: %#", (call, message) => {
  expect(call).toThrow(InputError);
  expect(call).toThrow(message);
});

test("any other extra option is let be", () => {
  expect(bestCard(rolls, { rules: "uva", colour: true } as never).total).toBe(90);
});

test("a function that is handed to map ignores the index, and the usual rules may stand for the options", () => {
  const totals = [rolls, rolls].map(bestCard as never).map(({ total }) => total);
  expect(totals).toEqual([90, 90]);
  expect(["11346 keep 11"].map(yahtzee.parseGame as never)).toEqual([game]);
  expect(["uva"].map(createSolver as never)).toHaveLength(1);
  expect(bestCard(rolls, "uva" as never).total).toBe(90);
});

const VALID: Record<string, unknown[]> = {
  applyMove: [yahtzee.parseGame("11346"), { keep: [1] }],
  bestCard: [rolls, {}],
  boxNamed: [rulesNamed("uva"), "ones"],
  checkAnswers: [text, text, {}],
  createSolver: ["uva", {}],
  enterDice: [game, [1, 1, 2, 3, 4]],
  enterScore: [yahtzee.newGame("uva"), "ones", 3, 0],
  formatCard: [bestCard(rolls)],
  formatChance: [0.5, 1],
  formatGame: [game],
  formatRules: ["uva"],
  gameFromScorecard: [card],
  hardGame: ["greedy", Math.random],
  isOver: [game],
  legalMoves: [game],
  newGame: ["uva"],
  parseGame: ["11346", {}],
  parseRecord: ["11346", {}],
  parseRoll: ["11346", {}],
  parseRules: ["uva"],
  parseScorecard: ["ones=3", "uva"],
  positionOf: [game],
  positionOn: [card, [1, 1, 2, 3, 4], 2],
  reviewGame: [yahtzee.newGame("yacht"), createSolver("yacht")],
  rollDice: [game, Math.random],
  rulesOf: [game],
  scoreDice: [[1, 1, 2, 3, 4], "ones", "uva"],
  scoreGames: [text, {}],
  scorecardOf: [game],
  reviewRecord: [[], {}],
  undo: [game],
};
const WRONG = [
  null,
  7,
  "x",
  [null],
  {},
  { rules: "uva" },
  { rules: "uva", turns: [{ rolls: [7], keeps: [null], filled: 1 }] },
  Symbol(),
];

test.each(Object.entries(VALID))("%s throws nothing but an InputError", (name, valid) => {
  const call = Reflect.get(yahtzee, name) as (...args: unknown[]) => unknown;
  call(...valid);
  for (const args of valid.flatMap((_, at) => WRONG.map((wrong) => valid.with(at, wrong)))) {
    try {
      call(...args);
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
    }
  }
});

test("the rules cannot be written to, nor changed through the house rules that made them", () => {
  const house = { extends: "uva" as const, pays: { chance: 7 } };
  const made = yahtzee.newGame(house);
  house.pays.chance = 8;
  expect([made.houseRules?.pays, resolveRules(house).houseRules?.pays]).toEqual([
    { chance: 7 },
    { chance: 8 },
  ]);
  const { boxes } = rulesNamed("yahtzee");
  for (const part of [
    rulesNamed("uva"),
    boxes,
    boxes[8],
    boxes[8]?.pattern,
    made.houseRules?.pays,
    yahtzee.RULES_NAMES,
  ]) {
    expect(Object.isFrozen(part)).toBe(true);
  }
});

test("a solver that is called from its own onProgress gives right answers to both", () => {
  const other = { ...position, open: ["twos", "fives", "fullHouse"], upperSubtotal: 30 };
  const inner: unknown[] = [];
  const solver = createSolver("yahtzee", { onProgress: () => inner.push(solver.advise(other)) });
  const plain = createSolver("yahtzee");
  expect(solver.expectedRemaining(position)).toBe(plain.expectedRemaining(position));
  expect(inner).toEqual([plain.advise(other), plain.advise(other)]);
});

test("house rules beside a rule set's name in the options are not dropped", () => {
  const houseRules = { extends: "uva", upperBonus: 100 } as const;
  expect(bestCard(rolls, yahtzee.newGame(houseRules))).toEqual(bestCard(rolls, { rules: houseRules }));
});
