import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { formatInvoice, tidy, tidyStream } from "../../src/index.ts";
import { anyBed, chunkSizes, describeError, example, framed, inChunks, jobText } from "../jobs.ts";
import { mutatedJob, outcome, text, tidied, validJob } from "../jobs.ts";
import {
  breaksRules,
  byPlace,
  findItems,
  intruders,
  isOnEdge,
  kindOf,
  paintOver,
  plainTidy,
  rectangleOf,
} from "../plain-garden.ts";

const counts = (job: string, mirror = false) => tidy(job, { mirror }).invoice.lines.map(({ count }) => count);
const draw = (width: number, height: number, isGlyph: (x: number, y: number) => boolean) =>
  Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => (isGlyph(x, y) ? "#" : ".")).join(""),
  );

it.each(["garden-1", "garden-2"])("gives the published answer to %s", (name) => {
  expect(tidied(example(`${name}.in`))).toBe(example(`${name}.out`));
});

it("takes neither a part of an item, nor a rotation, nor a mirror image", () => {
  const bed = framed("\\@/.@/.\\.\\@", ".......@...");
  expect(tidy(jobText(bed, ["2 1 \\@ snail 2"])).after).toEqual(framed("\\@/.@/.\\...", ".......@..."));
});

it("tells apart pictures that differ only in where their rows break", () => {
  const bed = framed("abcd.ab", ".....cd");
  expect(counts(jobText(bed, ["1 4 abcd tall 1", "2 2 abcd square 1", "4 1 abcd wide 1"]))).toEqual([
    0, 1, 1,
  ]);
});

it("lets two rectangles overlap at an empty corner", () => {
  const corner = ["#####..", "#......", "#.....@", "#.....@", "#.....@", "......@", "..@@@@@"];
  const { after } = tidy(jobText(framed(...corner), ["5 5 ######....#....#....#.... hook 1"]));
  expect(after).toEqual(framed(...corner.map((row) => row.replaceAll("#", "."))));
});

it("sees a glyph anywhere in the rectangle or frame of a shape that it has met before", () => {
  for (const side of [4, 6, 7]) {
    const hook = draw(side, side, (x, y) => x === 0 || y === 0);
    const twice = framed(...framed(...hook.map((row) => `${row}...${row}`)));
    for (let y = 1; y < side + 3; y++) {
      for (let x = side + 4; x < 2 * side + 6; x++) {
        const bed = paintOver(twice, [[y, x]], "@");
        const isRefused = findItems(bed).some((item) => breaksRules(bed, item));
        const result = outcome(() => counts(jobText(bed, [`${side} ${side} ${hook.join("")} hook 1`])));
        expect(result).toEqual(isRefused ? expect.stringContaining("crowds") : [1]);
      }
    }
  }
});

it("keeps sums exact however large", () => {
  const job = jobText(framed("#.#.#"), ["1 1 # stone 333333333333333333333333333333"]);
  expect(tidied(job)).toContain(
    "costs 999999999999999999999999999999\ntotal cost 999999999999999999999999999999\n",
  );
});

it("counts thousands of kinds apart", () => {
  const pictures = Array.from({ length: 3000 }, (_, kind) => kind.toString(36).padStart(3, "0"));
  const bed = framed(pictures.flatMap((picture, kind) => Array<string>(kind % 3).fill(picture)).join("."));
  const job = jobText(
    bed,
    pictures.map((picture) => `3 1 ${picture} kind 1`),
  );
  expect(counts(job)).toEqual(pictures.map((_, kind) => kind % 3));
});

it.each<[string, (x: number, y: number) => boolean]>([
  ["a comb", (x, y) => y === 0 || x % 2 === 0],
  ["a comb joined at the foot", (x, y) => y === 300 || x % 2 === 0],
  ["a spiral", (x, y) => (Math.min(x, y, 300 - x, 300 - y) % 2 === 0) !== (x < 150 && y === x + 1)],
  ["a diagonal", (x, y) => x === 300 - y],
  ["a chequerboard", (x, y) => (x + y) % 2 === 0],
  ["rings joined by a spoke", (x, y) => Math.min(x, y, 300 - x, 300 - y) % 2 === 0 || (x === 150 && y > 150)],
])("removes %s as one item", (_, isGlyph) => {
  const rows = draw(301, 301, isGlyph);
  const { after, invoice } = tidy(jobText(framed(...rows), [`301 301 ${rows.join("")} large 7`]));
  expect(invoice.total).toBe(7n);
  expect(after.join("")).toMatch(/^\.+$/);
});

describe("an item too large for the table of shapes", () => {
  const hook = draw(300, 300, (x, y) => x === 0 || y === 0);
  const bed = framed(...framed(...hook));

  it.each([false, true])("stays in the bed, with loose %s", (loose) => {
    const job = jobText(bed, [`299 300 ${hook.map((row) => row.slice(0, -1)).join("")} narrower 1`]);
    expect(tidy(job, { loose }).after).toEqual(bed);
  });

  // In this bed its rectangle runs from 3 to 302, in rows and in columns.
  it.each([
    [150, 150, true],
    [302, 302, true],
    [303, 150, true],
    [150, 303, true],
    [303, 303, true],
    [304, 150, false],
    [150, 304, false],
  ])("with a glyph at %i, %i is crowded: %s, whichever way up", (y, x, crowds) => {
    const marked = paintOver(framed(...bed), [[y, x]], "@");
    const upturned = marked.map((row) => Array.from(row).reverse().join("")).reverse();
    for (const rows of [marked, upturned]) {
      expect(outcome(() => counts(jobText(rows)))).toEqual(crowds ? expect.stringContaining("crowds") : []);
    }
  });
});

describe("with mirror", () => {
  it("flips the glyphs too", () => {
    const job = jobText(framed("\\@.@/.@\\.<[({a.a})]>"), ["2 1 \\@ snail 1", "5 1 <[({a nest 1"]);
    expect(tidy(job, { mirror: true }).after).toEqual(framed("......@\\............"));
  });

  it("counts a symmetric item once", () => {
    expect(counts(jobText(framed("\\@/"), ["3 1 \\@/ flower 1"]), true)).toEqual([1]);
  });

  it("prefers an exact entry to an earlier mirrored one", () => {
    expect(counts(jobText(framed("\\@.@/.@/"), ["2 1 \\@ left 1", "2 1 @/ right 1"]), true)).toEqual([1, 2]);
  });
});

describe("for any bed", () => {
  it("agrees with the plain twin, and lists the same items", () => {
    fc.assert(
      fc.property(validJob, fc.boolean(), ({ bed, catalogue, job }, mirror) => {
        const { before, after, invoice, items } = tidy(job, { mirror, items: true });
        expect({ before, after, invoice }).toEqual({ before: bed, ...plainTidy(bed, catalogue, { mirror }) });
        const listed = Array.from(items.kind, (kind, i) => {
          const [row = 0, column = 0, width = 0, height = 0] = [
            items.row[i],
            items.column[i],
            items.width[i],
            items.height[i],
          ];
          return { row, column, width, height, kind };
        });
        const expected = findItems(bed).map((item) => ({
          ...rectangleOf(item),
          kind: kindOf(item, catalogue, { mirror }),
        }));
        expect(listed.sort(byPlace)).toEqual(expected);
      }),
    );
  });

  it("refuses it just when it breaks a rule, and points at a breach", () => {
    fc.assert(
      fc.property(anyBed, (bed) => {
        const items = findItems(bed);
        const result = outcome(() => tidy(jobText(bed, ["1 1 # stone 1"])));
        expect(typeof result === "string").toBe(items.some((item) => breaksRules(bed, item)));
        if (typeof result !== "string") return;
        const place = ([y, x]: readonly [number, number], between = ":") => `${y + 3}${between}${x + 1}`;
        const breaches = items.flatMap((item) => [
          ...(isOnEdge(bed, item)
            ? item.cells.map((cell) => `${place(cell)}: this item is on the bed's edge`)
            : []),
          ...intruders(bed, item).map(
            (cell) =>
              `${place(cell)}: this item crowds the one at line ${place(item.cells[0] ?? cell, ", column ")}`,
          ),
        ]);
        expect(breaches).toContain(result.split(";")[0]);
      }),
    );
  });

  it("removes nothing more the second time", () => {
    fc.assert(
      fc.property(validJob, fc.boolean(), ({ catalogue, job }, mirror) => {
        const { after } = tidy(job, { mirror });
        const again = tidy(jobText(after, catalogue), { mirror });
        expect(again.after).toEqual(after);
        expect(again.invoice.lines.filter(({ count }) => count > 0)).toEqual([]);
      }),
      { numRuns: 40 },
    );
  });
});

describe("as a stream", () => {
  async function streamed(chunks: Iterable<Uint8Array>) {
    let bed = "";
    const { invoice } = await tidyStream(chunks, (rows) => void (bed += new TextDecoder().decode(rows)));
    return bed + formatInvoice(invoice);
  }

  it("gives the same result or error however the input is cut", async () => {
    await fc.assert(
      fc.asyncProperty(mutatedJob, chunkSizes, async (job, sizes) => {
        expect(await streamed(inChunks(job, sizes)).catch(describeError)).toBe(outcome(() => tidied(job)));
      }),
      { numRuns: 300 },
    );
  });

  it("takes many rows at once as it takes them one by one", async () => {
    const anyJob = fc.oneof(
      validJob.map(({ job }) => job),
      anyBed.map((bed) => jobText(bed, ["1 1 # stone 1"])),
    );
    await fc.assert(
      fc.asyncProperty(anyJob, fc.integer({ min: 20, max: 600 }), async (job, size) => {
        expect(await streamed(inChunks(job, [size])).catch(describeError)).toBe(outcome(() => tidied(job)));
      }),
    );
  });

  it("writes in small pieces when a large bed comes as one chunk", async () => {
    const job = jobText(Array<string>(3000).fill(".".repeat(999)));
    const sizes: number[] = [];
    await tidyStream([new TextEncoder().encode(job)], (rows) => void sizes.push(rows.length));
    expect(sizes.reduce((sum, size) => sum + size)).toBe(3_000_000);
    expect(Math.max(...sizes)).toBeLessThan(600_000);
  });

  it("holds the rows of an item that spans many megabytes, and goes on below it", async () => {
    const rows = (row: string, count: number) => Array<string>(count).fill(row.padEnd(4000, "."));
    const bed = (pole: string, stone: string) =>
      framed(...rows(`${pole}.@`, 3000), ...rows("", 1), ...rows("@", 1500), ...rows(`...${stone}`, 1));
    const job = jobText(bed("|", "#"), [`1 3000 ${"|".repeat(3000)} pole 2`, "1 1 # stone 1"]);
    const invoice = "1 pole at 2 costs 2\n1 stone at 1 costs 1\ntotal cost 3\n";
    const result = await streamed([new TextEncoder().encode(job)]);
    expect(result === text(bed(".", ".")) + invoice).toBe(true);
  });

  it("writes a tall bed before it has read it all", async () => {
    const block = text(framed("#.@.".repeat(250), "..@.".repeat(250)));
    let [read, written, backlog] = [0, 0, 0];
    function* job() {
      yield "1002 2000 1\n1 1 # stone 1\n";
      for (; read < 500 * block.length; read += block.length) {
        backlog = Math.max(backlog, read - written);
        yield block;
      }
    }
    const { invoice, items } = await tidyStream(job(), (rows) => void (written += rows.length));
    expect([invoice.total, written, items.length]).toEqual([125_000n, read, 0]);
    expect(backlog).toBeLessThan(300_000);
  });
});
