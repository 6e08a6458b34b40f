import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  GameScorer,
  InputError,
  LineScorer,
  RULES_NAMES,
  bestCard,
  formatCard,
  parseRoll,
  rulesNamed,
  scoreGames,
  type Chunk,
  type InputWarning,
  type ReadingOptions,
} from "../../src/index.ts";
import { anyRoll, gameOf, rollsIn } from "../hindsight/plain-hindsight.ts";

const ROLLS = rollsIn("11111 66666 66611 11122 11123 12345 12346 61266 14555 55556 44456 31363 22246");
const LINE = "3 6 9 12 15 30 21 20 26 50 25 35 40 35 327\n";
const typed = (between = " ", end = "\n") => ROLLS.map((roll) => roll.join(between) + end).join("");
const GAME = typed();
const withLine = (line: number, text: string) =>
  GAME.split("\n")
    .with(line - 1, text)
    .join("\n");

/** Everything that a caller can see. */
function outcome(chunks: Chunk[], options: ReadingOptions = {}) {
  const warnings: string[] = [];
  const placed = ({ line, column, message }: InputWarning) =>
    `${[line, column].filter(Boolean).join(":")}: ${message}`;
  const scorer = new LineScorer({ ...options, onWarning: (warning) => warnings.push(placed(warning)) });
  let error: string | undefined;
  try {
    for (const chunk of chunks) scorer.push(chunk);
    scorer.end();
  } catch (thrown) {
    if (!(thrown instanceof InputError)) throw thrown;
    error = placed(thrown);
  }
  return { output: new TextDecoder().decode(scorer.take()), warnings, error };
}

test.each(
  Object.entries({
    CRLF: typed(" ", "\r\n"),
    "mixed line ends": GAME.replace("\n", "\r\n").replace("6\n", "6\r"),
    "a byte-order mark": `\ufeff${GAME}`,
    "no last line end": GAME.trimEnd(),
    "blank lines around": `\n \n${GAME}\n\t\n`,
    "trailing spaces and indentation": typed(" ", "  \n  "),
    "tabs and runs of spaces": typed(" \t "),
    "no-break spaces": typed("\u00a0"),
    commas: typed(", "),
    "semicolons, empty cells and empty rows": `;;;;;\n${typed(";", ";\n")};;;;;\n`,
    "quoted cells": typed('","').replace(/^.+$/gm, '"$&"'),
    "dice run together": typed(""),
  }),
)("%s: the same result as a clean file", (_, text) => {
  expect(outcome([text])).toEqual({ output: LINE, warnings: [] });
});

describe("headings", () => {
  test.each([
    "Game 1",
    "Game 11111",
    "Case #12345:",
    "d1,d2,d3,d4,d5",
    "Die 1;Die 2;Die 3;Die 4;Die 5",
    "a b c d e",
    "Würfel, 3 May 2024",
    "骰子",
    "-----",
    "```",
  ])("%s is skipped with a warning, above any game", (heading) => {
    expect(outcome([`${heading}\n${GAME}\n${heading}\n${GAME}`])).toEqual({
      output: LINE + LINE,
      warnings: [1, 16].map((line) => `${line}:1: skipped the heading "${heading}"`),
    });
  });

  test.each(["l 1 1 1 1", "1111l", "1 1 one 1 1", "Ann: 11111", "Roll 1: 1 1 1 1 1", "1 1 1 1 1 wow"])(
    "%s is a faulty roll, and is not skipped",
    (roll) => expect(outcome([`${roll}\n${GAME}`]).error).toMatch(/^1:\d+: .* is not a die/),
  );

  test("one inside a game shows that the game is short", () => {
    expect(outcome([withLine(13, "Game 2") + GAME]).error).toBe(
      '13:1: "Game 2" is not a roll, and game 1 has only 12 of its 13 rolls',
    );
  });
});

describe("blank lines", () => {
  test("are skipped, with one warning for each gap inside a game", () => {
    expect(outcome([`${GAME}\n${withLine(3, "\n\n66611")}`])).toEqual({
      output: LINE + LINE,
      warnings: ["17:1: skipped a blank line inside game 2, after 2 of its 13 rolls"],
    });
  });

  test("end the input under stopAtBlank, whatever follows", () => {
    const text = `\n${GAME}\n7 7\n${"x".repeat(9999)}`;
    expect(outcome([text], { stopAtBlank: true })).toEqual({ output: LINE, warnings: [] });
  });

  test("do not hide a short game under stopAtBlank", () => {
    expect(outcome([withLine(3, "\n66611")], { stopAtBlank: true }).error).toMatch(
      /game 1 is short by 11 rolls/,
    );
  });
});

test.each([
  ["", ": there are no rolls here; a game is 13 lines of five dice"],
  ["Rolls\n\n", ": there are no rolls here; a game is 13 lines of five dice"],
  [withLine(4, "1 1 7 2 2"), '4:5: "7" is not a die; a die is a digit from 1 to 6'],
  [withLine(4, "11022"), '4:3: "0" is not a die; a die is a digit from 1 to 6'],
  [withLine(4, "11 1 2 2"), '4:1: "11" is not a die; a die is a digit from 1 to 6'],
  [withLine(4, "1 1 2 2"), "4:1: this roll has 4 dice; a roll has 5"],
  [withLine(4, "1 1 1 2 2 3"), "4:1: this roll has 6 dice; a roll has 5"],
  [withLine(4, "1 1 1 2 \0"), "4: this is not UTF-8 text; save it as plain text in UTF-8"],
  [`${GAME}12345\n12345`, "14:1: game 2 is short by 11 rolls: it starts here and has 2 of 13"],
])("bad input is refused with its place: %#", (text, error) => {
  expect(outcome([text]).error).toBe(error);
});

test("a line past the limit is refused before its end is read", () => {
  const scorer = new GameScorer(() => undefined);
  expect(() => scorer.push(" ".repeat(4097))).toThrow("longer than the limit of 4096 bytes");
});

test("a game's card comes as soon as its last roll is read", () => {
  const totals: number[] = [];
  new GameScorer(({ total }) => totals.push(total)).push(`${GAME}1 2`);
  expect(totals).toEqual([327]);
});

test("anything but a string is an InputError", () => {
  expect(() => scoreGames(undefined as never)).toThrow(InputError);
});

test.each(RULES_NAMES)("%s: text, lines and rolls all give the same cards", (rules) => {
  fc.assert(
    fc.property(fc.array(gameOf(rulesNamed(rules).boxes.length), { minLength: 1, maxLength: 3 }), (games) => {
      const text = games.flat().join("\n");
      const cards = games.map((rolls) => bestCard(rolls, { rules }));
      expect(scoreGames(text, { rules })).toEqual(cards);
      expect(outcome([text], { rules }).output).toBe(cards.map((card) => `${formatCard(card)}\n`).join(""));
    }),
    { numRuns: 30 },
  );
});

test("the reader's shortcut takes the same lines as parseRoll", () => {
  const gap = fc.constantFrom("", "", " ", " ", " ", ",", ";", '"', "\t", " , ", "7", "1", ".");
  fc.assert(
    fc.property(fc.array(gap, { minLength: 6, maxLength: 6 }), (gaps) => {
      const line = gaps.map((text, at) => text + "24616".charAt(at)).join("");
      const attempt = (read: () => unknown) => {
        try {
          return read();
        } catch (error) {
          return error;
        }
      };
      expect(
        attempt(() => scoreGames(withLine(2, line))[0]?.boxes.find(({ roll }) => roll === 1)?.dice),
      ).toEqual(attempt(() => parseRoll(line, { line: 2 })));
    }),
    { numRuns: 1000 },
  );
});

const anyText = fc
  .array(
    fc.oneof(
      fc.constantFrom(GAME, GAME, "12345\r\n", "\n", "\r", "Spiel ä😀\n", "\ufeff"),
      fc.string({ unit: "binary" }),
    ),
    { maxLength: 6 },
  )
  .map((parts) => parts.join(""));

test("any text gives a result or an InputError, the same however it is cut into chunks", () => {
  fc.assert(
    fc.property(anyText, fc.array(fc.nat(400)), fc.boolean(), (text, cuts, stopAtBlank) => {
      const edges = [0, ...cuts.toSorted((a, b) => a - b)];
      const whole = outcome([text], { stopAtBlank });
      for (const source of [text, new TextEncoder().encode(text)]) {
        const chunks = edges.map((start, i) => source.slice(start, edges[i + 1]));
        expect(outcome(chunks, { stopAtBlank })).toEqual(whole);
      }
    }),
    { numRuns: 500 },
  );
});

test("plain games in bytes, which take a shortcut, read just as their text does", () => {
  const line = fc.tuple(
    anyRoll,
    fc.constantFrom(" ", " ", "", ",", "\t"),
    fc.constantFrom("\n", "\n", "\r\n", " \n"),
  );
  const game = fc
    .array(line, { minLength: 13, maxLength: 13 })
    .map((lines) => lines.map(([roll, gap, end]) => roll.join(gap) + end).join(""));
  const odd = fc.constantFrom(
    "\n",
    "\r",
    "Game 2\n",
    "1 2 3 4 7\n",
    "123456\n",
    "1 2,3 4 5\n",
    "1 2 3 4\n",
    "x".repeat(5000),
  );
  const outcome = (chunks: (string | Uint8Array)[], stopAtBlank: boolean) => {
    const heard: unknown[] = [];
    const scorer = new LineScorer({
      rules: "yahtzee",
      stopAtBlank,
      onWarning: (warning) => heard.push(warning),
    });
    try {
      for (const chunk of chunks) scorer.push(chunk);
      scorer.end();
    } catch (error) {
      heard.push(String(error), (error as InputError).line);
    }
    return [new TextDecoder().decode(scorer.take()), heard];
  };
  fc.assert(
    fc.property(
      fc.array(fc.oneof({ arbitrary: game, weight: 4 }, odd)),
      fc.nat(900),
      fc.boolean(),
      (parts, cut, stop) => {
        const bytes = new TextEncoder().encode(parts.join(""));
        expect(outcome([bytes.subarray(0, cut), bytes.subarray(cut)], stop)).toEqual(
          outcome([parts.join("")], stop),
        );
      },
    ),
    { numRuns: 200 },
  );
});
