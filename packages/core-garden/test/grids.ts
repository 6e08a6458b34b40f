// Random loose grids, and the ways in which people write them.
import fc from "fast-check";
import type { Entry, GridOptions } from "../src/index.ts";
import { scribble, strokes } from "./jobs.ts";
import { findItems, turnsOf, type Bed } from "./plain-garden.ts";

const pick = fc.noBias(fc.nat(9999));

export const turnOptions = fc.record({ mirror: fc.boolean(), rotate: fc.boolean() });

/** Cells drawn at random, from a few dots to one tangled mass. */
export const noise = (widths: readonly number[], tallest: number, alphabets: readonly string[]) =>
  fc
    .tuple(
      fc.constantFrom(...widths),
      fc.noBias(fc.integer({ min: 1, max: tallest })),
      fc.constantFrom(0.02, 0.1, 0.25, 0.4, 0.6, 0.95),
      fc.constantFrom(...alphabets),
      pick,
    )
    .map(([width, height, density, glyphs, seed]) => {
      let state = seed + 1;
      const random = () => (state = (state * 48271) % 0x7fffffff) / 0x7fffffff;
      const cell = () => (random() < density ? glyphs.charAt(random() * glyphs.length) : ".");
      return Array.from({ length: height }, () => Array.from({ length: width }, cell).join(""));
    });

/** Lines so long and thin that they are looked up by their runs. */
const diagonals = fc.tuple(fc.integer({ min: 3, max: 9 }), strokes).map(([gap, drawn]) => {
  const row = (y: number) => Array.from({ length: 70 }, (_, x) => ((x + y) % gap ? "." : "/")).join("");
  return scribble(
    Array.from({ length: 40 }, (_, y) => row(y)),
    drawn.slice(0, 2),
  );
});

export const anyGrid = fc.oneof(
  { arbitrary: noise([1, 3, 15, 17, 63, 64, 65, 130], 14, ["#", "#", "-|", "/\\(#"]), weight: 8 },
  diagonals,
);

/** A grid, with a catalogue of its own shapes, some of them turned. */
export const looseJob = fc
  .tuple(anyGrid, fc.array(fc.tuple(pick, fc.nat(14)), { maxLength: 6 }))
  .map(([grid, picks]) => {
    const items = findItems(grid);
    const catalogue = picks.flatMap(([index, turn], kind): Entry[] => {
      const item = items[index % items.length];
      if (!item) return [];
      const { width, height, picture } = turnsOf(item, { mirror: true, rotate: true })[turn] ?? item;
      return [{ width, height, picture, name: `kind_${kind}`, fee: BigInt(kind) }];
    });
    return { grid, catalogue };
  });

/** A way to write a grid whose soil is a dot. Under another soil, the glyph `#` is written as a dot. */
export const spelling = fc
  .tuple(fc.constantFrom(undefined, " ", "_", "0"), fc.boolean(), fc.array(pick, { maxLength: 3 }))
  .map(([soil, isRagged, commentPlaces]) => {
    const cells = (text: string) =>
      soil ? text.replace(/[.#]/g, (cell) => (cell === "." ? soil : ".")) : text;
    const rows = (grid: Bed) => grid.map((row) => cells(isRagged ? row.replace(/\.+$/, "") : row));
    const lines = (grid: Bed) =>
      commentPlaces.reduce(
        (all, place) => all.toSpliced(place % (all.length + 1), 0, "! a cost of é"),
        rows(grid),
      );
    const entries = (catalogue: readonly Entry[]) =>
      catalogue.map((entry) => ({ ...entry, picture: cells(entry.picture) }));
    const options: GridOptions = { loose: true, soil, comment: "!" };
    return { options, isRagged, cells, rows, lines, entries };
  });
