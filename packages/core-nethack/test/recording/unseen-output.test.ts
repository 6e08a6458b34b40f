import xterm from "@xterm/headless";
import fc from "fast-check";
import { expect, test } from "vitest";
import { shortened } from "../../src/recording/unseen-output.ts";

const code = (tail: string) => `\x1b[${tail}`;
const move = fc.constantFrom("H", "1;3H", "2;1H", "3;2H").map(code);
const inPlace = fc.constantFrom("ab", "q", " ", "\r", "\b", ...["A", "C", "K", "31m", "?25l"].map(code));
const shifting = fc.constantFrom(
  ...["\n", "\x1bM", "\x1b(0", "\x1b(B", "\x1b7", "\x1b8", "字"],
  ...["J", "2J", "P", "@", "L", "M", "?1049h", "?1049l"].map(code),
);
const stroke = fc
  .tuple(
    move,
    fc.array(fc.oneof({ arbitrary: inPlace, weight: 15 }, { arbitrary: shifting, weight: 1 }), {
      maxLength: 3,
    }),
  )
  .map(([start, steps]) => start + steps.join(""));
/** A few strokes, each drawn many times. */
const output = fc
  .array(stroke, { minLength: 2, maxLength: 8 })
  .chain((strokes) => fc.array(fc.constantFrom(...strokes), { minLength: 4, maxLength: 30 }))
  .map((strokes) => strokes.join(""));

/** The text before each wipe, and the text and the cursor at the end. */
async function played(text: string) {
  const emulator = new xterm.Terminal({ cols: 20, rows: 3, scrollback: 0, allowProposedApi: true });
  const screens: unknown[] = [];
  const look = () => {
    const { active } = emulator.buffer;
    const rows = [0, 1, 2].map((row) => active.getLine(row)?.translateToString().trimEnd());
    screens.push([rows, active.cursorY, active.cursorX]);
    return false;
  };
  emulator.parser.registerCsiHandler({ final: "J" }, look);
  await new Promise<void>((resolve) => emulator.write(text, resolve));
  look();
  return screens;
}

test("shortened output leaves the same screens as the whole", async () => {
  await fc.assert(
    fc.asyncProperty(output, async (whole) => {
      expect(await played(shortened(whole))).toEqual(await played(whole));
    }),
    { numRuns: 200 },
  );
});

test("a status that is drawn twice is played once, unless the screen scrolls between", () => {
  const [status, top, hero] = [code("24;1HDlvl:1"), code("H") + code("K"), code("9;9H")];
  expect(shortened(status + top + status + hero)).toBe(top + status + hero);
  const scrolled = `${status}${top}\n${status}${hero}`;
  expect(shortened(scrolled)).toBe(scrolled);
});
