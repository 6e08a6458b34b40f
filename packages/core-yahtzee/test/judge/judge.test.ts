import fc from "fast-check";
import { expect, test } from "vitest";
import {
  InputError,
  Judge,
  RULES_NAMES,
  bestCard,
  checkAnswers,
  formatCard,
  rulesNamed,
  type AnswerFault,
  type JudgeOptions,
} from "../../src/index.ts";
import { anyRoll, canWrite, gameOf, playedLine, rollWith } from "../hindsight/plain-hindsight.ts";

const gameIn = (rolls: string) => `${rolls.replaceAll(" ", "\n")}\n`;
const GAME = gameIn("11111 66666 66611 11122 11123 12345 12346 61266 14555 55556 44456 31363 22246");
const BEST = "3 6 9 12 15 30 21 20 26 50 25 35 40 35 327\n";
const faultsIn = (games: string, answers: string, options?: JudgeOptions) =>
  checkAnswers(games, answers, options).faults.map(({ kind, message }) => [kind, message]);

test("any best card is accepted, however it breaks a tie", () => {
  const tied = "3 6 9 12 15 30 20 21 26 50 25 35 40 35 327\n";
  expect(checkAnswers(GAME + GAME, BEST + tied)).toEqual({ accepted: true, games: 2, right: 2, faults: [] });
});

test("answers may be saved as loosely as games", () => {
  const warnings: unknown[] = [];
  const answers = `\ufeffones,twos,and so on\r\n\r\n${BEST.trim().replaceAll(" ", ", ")} `;
  const onWarning = (...warning: unknown[]) => warnings.push(warning);
  expect(checkAnswers(GAME, answers, { onWarning }).accepted).toBe(true);
  expect(warnings).toMatchObject([[{ line: 1 }, "answers"]]);
});

test.each([
  ["3 6 9 12 15 30 31 20 26 50 25 35 40 35 337", "not-achievable", "no roll scores 31 in chance"],
  ["3 6 9 12 15 30 -1 20 26 50 25 35 40 35 305", "not-achievable", "no roll scores -1 in chance"],
  [
    "3 6 9 12 20 30 21 20 26 50 25 35 40 35 332",
    "not-achievable",
    "20 in fives and 26 in four of a kind need a roll each, and only roll 10 fits",
  ],
  [
    "3 6 9 12 15 30 21 20 26 50 25 35 40 0 292",
    "wrong-bonus",
    "ones to sixes add up to 75, so the bonus is 35, not 0",
  ],
  ["3 6 9 12 15 30 21 20 26 50 25 35 40 35 328", "wrong-sum", "the card adds up to 327, not 328"],
  ["5 6 9 12 15 30 21 20 26 0 25 35 40 35 327", "wrong-sum", "the card adds up to 279, not 327"],
  [
    "5 6 9 12 15 30 21 20 26 0 25 35 40 35 279",
    "not-best",
    `it makes 279, but 327 is possible: ${BEST.trim()}`,
  ],
  ["327", "malformed", "this line has 1 number; a card has 15: 13 boxes, the bonus and the total"],
  [BEST.replace("327", "3e2"), "malformed", '"3e2" is not a whole number of points'],
])("%s is %s", (answer, kind, message) => {
  expect(faultsIn(GAME, answer)).toEqual([[kind, expect.stringContaining(message)]]);
});

test("a fault names its game and its line", () => {
  expect(checkAnswers(GAME.repeat(3), `${BEST}\n\n1\n${BEST}`)).toMatchObject({
    accepted: false,
    right: 2,
    faults: [{ game: 2, line: 4 }],
  });
});

test("too few answers, or too many, are one fault", () => {
  expect(checkAnswers(GAME.repeat(3), BEST)).toMatchObject({
    accepted: false,
    faults: [{ kind: "missing", game: 2, line: 2, message: "no answer: 1 answer for 3 games" }],
  });
  expect(checkAnswers(GAME, BEST.repeat(3))).toMatchObject({
    accepted: false,
    faults: [{ kind: "extra", game: 2, line: 2, message: "no such game: 3 answers for 1 game" }],
  });
});

test("an empty text or a faulty game is bad input, not a verdict", () => {
  expect(() => checkAnswers(GAME, "\n")).toThrow("there are no answers here");
  expect(() => checkAnswers("", BEST)).toThrow("there are no rolls here");
  expect(() => checkAnswers(`${GAME}12345`, BEST)).toThrow("game 2 is short by 12 rolls");
});

test("the reading of five alike, and of a blank line, follow the options", () => {
  const [game, answer] = ["66666\n".repeat(13), "0 0 0 0 0 30 30 30 30 50 0 0 40 0 210"];
  expect(faultsIn(game, answer)).toMatchObject([
    ["not-achievable", expect.stringContaining("40 in full house")],
  ]);
  expect(faultsIn(`${game}\n12345`, answer, { fiveIsFullHouse: true, stopAtBlank: true })).toEqual([]);
});

test("a joker is judged in the order of play", () => {
  const others = "12246\n".repeat(11);
  const [early, late] = [`11111\n11111\n${others}`, `${others}11111\n11111\n`];
  const answer = (bonus: number) => `1 4 0 4 0 6 0 0 0 0 40 50 15 0 ${bonus} ${120 + bonus}`;
  const rules = "yahtzee";
  expect(faultsIn(late, answer(100), { rules })).toEqual([]);
  expect(faultsIn(early, answer(100), { rules })).toEqual([
    ["not-achievable", expect.stringContaining("order")],
  ]);
  expect(faultsIn(late, answer(200), { rules })).toEqual([
    ["wrong-bonus", expect.stringContaining("100, not 200")],
  ]);
});

test.each(RULES_NAMES)("%s: a card that was really played has no fault but its total", (name) => {
  const rules = rulesNamed(name);
  fc.assert(
    fc.property(gameOf(rules.boxes.length), fc.array(fc.nat(), { minLength: 15 }), (rolls, choices) => {
      const [text, best] = [rolls.join("\n"), bestCard(rolls, { rules: name })];
      const line = playedLine(rules, rolls, choices);
      expect(checkAnswers(text, line.join(" "), { rules: name }).faults).toMatchObject(
        line.at(-1) === best.total ? [] : [{ kind: "not-best", better: best }],
      );
      expect(checkAnswers(text, formatCard(best), { rules: name }).accepted).toBe(true);
    }),
    { numRuns: 30 },
  );
});

test("no card that claims more than the best total is achievable", () => {
  fc.assert(
    fc.property(gameOf(13), gameOf(13), (rolls, others) => {
      const claimed = bestCard([...rolls.slice(1), ...others.slice(0, 1)]);
      fc.pre(claimed.total > bestCard(rolls).total);
      expect(checkAnswers(rolls.join("\n"), formatCard(claimed)).faults).toMatchObject([
        { kind: "not-achievable" },
      ]);
    }),
  );
});

test("a card with the best total is accepted just when it can be played", () => {
  const game = gameOf(15, fc.oneof(anyRoll, rollWith(4)));
  const verdicts = new Set<boolean>();
  fc.assert(
    fc.property(fc.constantFrom(...RULES_NAMES), game, (name, dice) => {
      const rules = rulesNamed(name);
      const rolls = dice.slice(0, rules.boxes.length);
      const best = formatCard(bestCard(rolls, { rules: name }))
        .split(" ")
        .map(Number);
      // Swapping two lower boxes keeps the bonuses and the total.
      const lower = [...rules.boxes.keys()].slice(6);
      for (const [one, other] of lower.flatMap((one) => lower.map((other) => [one, other] as const))) {
        if ((best[one] ?? 0) <= (best[other] ?? 0)) continue;
        const line = best.with(one, best[other] ?? 0).with(other, best[one] ?? 0);
        const { accepted } = checkAnswers(rolls.join("\n"), line.join(" "), { rules: name });
        expect(accepted).toBe(canWrite(rules, rolls, line));
        verdicts.add(accepted);
      }
    }),
    { numRuns: 60 },
  );
  expect(verdicts.size).toBe(2);
});

test("any answers give a verdict or an InputError, the same however the inputs are cut into chunks", () => {
  const answer = fc.oneof(
    fc.constantFrom(BEST, BEST, "\r\n", BEST.replace("21", "22")),
    fc.string({ unit: "binary" }),
  );
  const attempt = (judge: () => unknown) => {
    try {
      return judge();
    } catch (error) {
      if (error instanceof InputError) return error;
      throw error;
    }
  };
  fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 4 }),
      fc.array(answer),
      fc.integer({ min: 1, max: 200 }),
      (count, lines, size) => {
        const texts = { games: GAME.repeat(count), answers: lines.join("") };
        const whole = attempt(() => checkAnswers(texts.games, texts.answers));
        const streamed = attempt(() => {
          const faults: AnswerFault[] = [];
          const judge = new Judge((fault) => faults.push(fault));
          for (let input = judge.wants; input; input = judge.wants) {
            if (texts[input] === "") judge.end(input);
            else judge.push(input, texts[input].slice(0, size));
            texts[input] = texts[input].slice(size);
          }
          return { ...judge.verdict, faults };
        });
        expect(streamed).toEqual(whole);
      },
    ),
    { numRuns: 300 },
  );
});
