import xterm from "@xterm/headless";
import { expect, test } from "vitest";
import { RowText } from "../../src/recording/row-text.ts";
import { Terminal } from "../../src/recording/terminal.ts";

const STEPS = [
  ...["ab", " ", "\u0301", "\u0302", "字", "😀", "\b", "\r", "\n", "\x1b(0q\x1b(B"],
  ...["H", "K", "2J", "P", "@", "L", "31m", "?1049h", "?1049l"].map((code) => `\x1b[${code}`),
];

test("a row's kept text is the emulator's own after any two steps, and after a change of width", async () => {
  const emulator = new xterm.Terminal({ cols: 8, rows: 2, scrollback: 0, allowProposedApi: true });
  const row = new RowText();
  const [kept, own]: [string[], string[]] = [[], []];
  const compare = () => {
    const line = emulator.buffer.active.getLine(0);
    if (!line) throw new Error("the emulator has no first row");
    kept.push(row.read(line));
    own.push(line.translateToString(true).trimEnd());
  };
  for (const width of [8, 12, 5]) {
    emulator.resize(width, 2);
    compare();
    for (const step of STEPS.flatMap((first) => STEPS.flatMap((second) => ["\x1b[Hxy", first, second])))
      emulator.write(step, compare);
    await new Promise<void>((resolve) => emulator.write("", resolve));
  }
  expect(new Set(own).size).toBeGreaterThan(50);
  expect(kept).toEqual(own);
});

test("a control code that is cut in two neither shows as text nor widens the terminal", async () => {
  const message = "You see here a scroll labeled KIRJE (for sale, 107 zorkmids).";
  const output = `\x1b[8;72H\x1b[1;1H${message}\x1b[999C`;
  const played = async (texts: string[]) => {
    const terminal = new Terminal({
      isTyping: false,
      cuesIn: () => [],
      onCue: () => false,
      look: () => false,
      onScreenWipe: () => undefined,
      onTopWipe: () => undefined,
    });
    await terminal.write(texts);
    return { top: terminal.row(0), lastColumn: terminal.cursorColumn };
  };
  const whole = await played([output]);
  expect(whole.top).toBe(message);
  for (let cut = 1; cut < output.indexOf(message); cut++)
    expect(await played([output.slice(0, cut), output.slice(cut)])).toEqual(whole);
});
