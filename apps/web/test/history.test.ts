import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { difference } from "../src/parts/difference.ts";
import { textPart } from "../src/parts/work/part.ts";
import { afterChange, afterTravel, initialSnapshot, withTexts } from "../src/parts/work/snapshot.ts";

const START = initialSnapshot({
  job: textPart("job"),
  bed: textPart("bed"),
  taste: { ...textPart("taste"), isPreference: true },
});
const text = fc.string({ unit: fc.constantFrom("a", "b", "\n", "🌷"), maxLength: 6 });

describe("the history", () => {
  it("finds a shortest replacement, in texts of any length", () => {
    const padding = fc.constantFrom("", "x".repeat(4095), "xy".repeat(5000));
    fc.assert(
      fc.property(padding, text, text, padding, (head, old, put, tail) => {
        const [before, after] = [head + old + tail, head + put + tail];
        const { from, to, insert } = difference(before, after);
        expect(before.slice(0, from) + insert + before.slice(to)).toBe(after);
        expect(insert.length).toBeLessThanOrEqual(put.length);
      }),
    );
  });

  it("undoes and redoes as a plain list of states does", () => {
    const change = fc.record({ job: fc.option(text), bed: fc.option(text) }, { requiredKeys: [] });
    fc.assert(
      fc.property(fc.array(fc.oneof(change, fc.constantFrom("undo", "redo")), { size: "medium" }), (acts) => {
        let snapshot = START;
        let states = [START.state];
        let at = 0;
        for (const act of acts) {
          if (typeof act === "string") {
            snapshot = afterTravel(snapshot, act);
            at = Math.max(0, Math.min(states.length - 1, at + (act === "undo" ? -1 : 1)));
          } else {
            const next = { ...snapshot.state, ...act };
            const isNew = JSON.stringify(next) !== JSON.stringify(snapshot.state);
            if (isNew) states = [...states.slice(0, ++at), next];
            snapshot = afterChange(snapshot, { label: "Change" }, act);
          }
          expect(snapshot.state).toEqual(states[at]);
          expect(withTexts(START, snapshot.texts).state).toEqual(states[at]);
        }
      }),
    );
  });

  it("makes one step of a group, and none of a preference", () => {
    let snapshot = afterChange(START, { label: "Paste" }, { job: "a" });
    for (const job of ["ab", "abc"])
      snapshot = afterChange(snapshot, { label: "Typing", group: "1" }, { job });
    snapshot = afterChange(snapshot, { label: "Taste" }, { taste: "sweet" });
    expect(afterTravel(snapshot, "undo").state).toEqual({ job: "a", bed: null, taste: "sweet" });
  });

  it("keeps only what differs of a large text, and at least five steps of any size", () => {
    const large = (cell: number) => String(cell).repeat(3_000_000);
    let snapshot = START;
    for (let cell = 0; cell < 8; cell++)
      snapshot = afterChange(snapshot, { label: "Open" }, { job: large(cell) });
    expect(snapshot.history.undo).toHaveLength(5);
    snapshot = afterChange(snapshot, { label: "Typing" }, { job: `${large(7)}!` });
    expect(JSON.stringify(snapshot.history.undo.at(-1)).length).toBeLessThan(200);
  });

  it("leaves alone a text that was changed behind its back", () => {
    const changed = withTexts(afterChange(START, { label: "Paste" }, { job: "a" }), { job: "text\nb" });
    expect(afterTravel(changed, "undo")).toMatchObject({ state: { job: "b" }, history: { undo: [] } });
  });
});
