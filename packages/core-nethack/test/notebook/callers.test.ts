import { expect, it } from "vitest";
import * as core from "../../src/index.ts";
import { noteLessons } from "../../src/notebook/lessons.ts";
import { asked, entryOf, notebookOf } from "../shopping.ts";

const screen = asked("oak wand", 175);
const result = {
  kind: "result",
  class: "wand",
  appearance: "oak",
  test: "engrave",
  outcome: "cold",
} as const;
const notebook = noteLessons(notebookOf([screen]), [{ ...result, kind: "finding", looks: ["oak"] }]);
const conclusions = core.conclude(notebook);
const [entry, id] = [entryOf(notebook, "oak"), conclusions.findings[0]?.id];

/** A right call of each function. */
const CALLS = {
  conclude: [notebook],
  confirmFinding: [notebook, id, "oak"],
  formatNotebook: [notebook],
  inspectWithAdvice: [screen],
  inspectWithNotebook: [notebook, screen],
  mergeNotebooks: [notebook, notebook],
  noteScreen: [notebook, screen],
  parseFact: ["oak is cold"],
  parseNotebook: [core.formatNotebook(notebook)],
  retract: [notebook, id],
  stateFact: [notebook, core.parseFact("oak is cold")],
  stateResult: [notebook, result],
  stateSentence: [notebook, "oak is cold"],
  testChoices: [entry, conclusions],
  undoScreen: [notebook, { before: notebook, after: notebook }],
  whichCouldBe: [conclusions.appearances, "cold"],
};
const WRONG = [
  ...[undefined, null, 7, true, Symbol("x"), () => 0, {}, [null]],
  ...[
    { evidence: [null], atHand: [] },
    { evidence: [{ id: "a", kind: "price" }], atHand: [] },
    { evidence: [] },
  ],
];

it.each(Object.entries(CALLS))("%s gives an InputError for any wrong argument", (name, right) => {
  const call = core[name as keyof typeof CALLS] as (...args: unknown[]) => unknown;
  call(...right);
  for (const at of right.keys()) {
    for (const wrong of WRONG) {
      const args = (right as unknown[]).with(at, wrong);
      expect(() => call(...args), `argument ${at + 1}: ${JSON.stringify(wrong)}`).toThrow(core.InputError);
    }
  }
});

it("refuses a notebook's text in place of a notebook, and a misspelled field, but not an extra one", () => {
  expect(() => core.conclude(core.formatNotebook(notebook) as never)).toThrow(
    /the notebook is .*parseNotebook/,
  );
  const fact = core.parseFact("oak is cold");
  expect(() => core.stateFact(notebook, { ...fact, alternative: ["fire"] } as never)).toThrow(
    /did you mean "alternatives"/,
  );
  expect(core.stateFact(notebook, { ...fact, note: "mine" } as never)).toEqual(
    core.stateFact(notebook, fact),
  );
  expect(core.conclude({ ...notebook, note: "mine" } as never)).toEqual(conclusions);
});

it("writes a file that it can read, whatever extra fields a caller has added", () => {
  const marked = {
    ...notebook,
    note: "mine",
    evidence: notebook.evidence.map((piece) => ({ ...piece, seen: true })),
  };
  expect(core.parseNotebook(core.formatNotebook(marked))).toEqual(notebook);
});

function spoil(value: unknown) {
  if (typeof value !== "object" || value === null) return;
  for (const [key, own] of Object.entries(value)) {
    spoil(own);
    Reflect.set(value, key, 0);
  }
}

it("gives the same answers after all that it returned has been written over", () => {
  const answers = () => {
    const own = notebookOf(
      ["g - a wand of sleep.", "NetHack Version 3.6.7", screen, "!tin is cold or fire"],
      {},
    );
    const found = core.conclude(own);
    const oak = entryOf(own, "oak");
    return [own, found, core.testChoices(oak, found), core.whichCouldBe([oak], "cold"), core.emptyNotebook()];
  };
  const first = answers();
  const before = structuredClone(first);
  spoil(first);
  expect(answers()).toEqual(before);
});
