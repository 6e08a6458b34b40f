import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  ByteWriter,
  InputError,
  LineSplitter,
  decodeText,
  printable,
  quoted,
  splitFields,
  type Chunk,
} from "../src/index.ts";

function linesOf(chunks: Chunk[], limit = 10_000) {
  const lines: string[] = [];
  const splitter = new LineSplitter(limit, (bytes, start, end) =>
    lines.push(decodeText(bytes.subarray(start, end))),
  );
  for (const chunk of chunks) splitter.push(chunk);
  splitter.end();
  return lines;
}

function cut(whole: Chunk, at: number[]) {
  const cuts = [0, ...at.map((n) => n % (whole.length + 1)).sort((a, b) => a - b), whole.length];
  return cuts.slice(1).map((end, i) => whole.slice(cuts[i], end));
}

describe("lines", () => {
  it("takes any line end, a byte-order mark, and a last line left open", () => {
    expect(linesOf(["\ufeffa\r\nb\rc\n\nd"])).toEqual(["a", "b", "c", "", "d"]);
  });

  it("agrees with a plain split, however text or bytes are cut", () => {
    const text = fc.string({
      unit: fc.constantFrom("\n", "\r", "a", "é", "🌼", "x".repeat(31)),
      maxLength: 30,
    });
    fc.assert(
      fc.property(text, fc.array(fc.nat()), (whole, at) => {
        const expected = whole.split(/\r\n|\r|\n/);
        if (expected.at(-1) === "") expected.pop();
        expect(linesOf(cut(whole, at))).toEqual(expected);
        expect(linesOf(cut(new TextEncoder().encode(whole), at))).toEqual(expected);
      }),
      { numRuns: 1000 },
    );
  });

  it("refuses a long line before its end arrives", () => {
    const splitter = new LineSplitter(5, () => undefined);
    splitter.push("12345\n123");
    expect(() => splitter.push("456")).toThrow(expect.objectContaining({ name: "InputError", line: 2 }));
  });
});

it.each([
  ["Latin-1", Buffer.from("café", "latin1")],
  ["UTF-16", Buffer.from("\ufeff1 2", "utf16le")],
  ["UTF-16 without a mark", Buffer.from("1 2", "utf16le")],
])("says that %s is not UTF-8", (_, bytes) => {
  expect(() => decodeText(bytes)).toThrow(InputError);
  expect(() => decodeText(bytes)).toThrow(/not UTF-8/);
});

it("gives each field's column in characters", () => {
  expect(splitFields(" 🌼\tb\u00a0 cd")).toEqual([
    { text: "🌼", column: 2 },
    { text: "b", column: 4 },
    { text: "cd", column: 7 },
  ]);
});

it("spells out control characters and shortens long quotes", () => {
  expect(printable("é\x1b[2J\x9b\u202e")).toBe("é\\u001b[2J\\u009b\\u202e");
  expect(quoted("🌼".repeat(41))).toBe(`"${"🌼".repeat(40)}…"`);
});

it("gathers writes past its first buffer", () => {
  const writer = new ByteWriter();
  writer.writeText("é".repeat(2000));
  writer.writeBytes(Uint8Array.of(33));
  expect(decodeText(writer.take())).toBe(`${"é".repeat(2000)}!`);
  expect(writer.length).toBe(0);
});
