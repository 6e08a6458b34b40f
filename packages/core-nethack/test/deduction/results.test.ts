import { describe, expect, it } from "vitest";
import {
  conclude,
  confirmFinding,
  formatNotebook,
  retract,
  stateResult,
  testChoices,
} from "../../src/index.ts";
import { noteLessons } from "../../src/notebook/lessons.ts";
import { asked, entryOf, identitiesOf, notebookOf } from "../shopping.ts";

const BUGS_STOP = "!oak wand, engraved: the bugs stop moving";
const carried = (appearance: string, itemClass: "wand" | "tool" = "wand") =>
  ({ kind: "carried", class: itemClass, appearance }) as const;

describe("a result", () => {
  it("joins a price, gives its reason, and settles another item", () => {
    const notebook = notebookOf([asked("oak wand", 500), asked("tin wand", 500), BUGS_STOP]);
    expect(identitiesOf(notebook, "oak")).toEqual(["death"]);
    expect(identitiesOf(notebook, "tin")).toEqual(["wishing"]);
    expect(entryOf(notebook, "oak").evidence.at(-1)?.text).toBe("oak wand, engraved: the bugs stop moving");
  });

  it("shows in a conflict, until it is retracted", () => {
    const priced = notebookOf([asked("oak wand", 100)]);
    const wrong = notebookOf([BUGS_STOP], {}, priced);
    const [price, result] = conclude(wrong).conflicts[0]?.evidence ?? [];
    expect([price?.text, result?.text]).toEqual([expect.stringContaining("100"), BUGS_STOP.slice(1)]);
    expect(conclude(retract(wrong, result?.id ?? ""))).toEqual(conclude(priced));
  });

  it("means what it does in the game's version", () => {
    const silent = (version: "3.4.3" | "3.6") =>
      entryOf(notebookOf(["", "!oak wand, engraved: nothing happens to the old text"], { version }), "oak")
        .candidates;
    expect(silent("3.6").map(({ identity }) => identity)).not.toContain("light");
    // An empty wand of light is silent in 3.4.3, but is less likely than a full wand of probing.
    const order = silent("3.4.3").map(({ identity }) => identity);
    expect(order.indexOf("light")).toBeGreaterThan(order.indexOf("probing"));
  });

  it("holds for one object, where types share a look", () => {
    const steps = [
      "!gray stone f, kicked: slides",
      "!gray stone g, kicked: thump, with open floor behind it",
      "!gray stone f, rubbed: scratch marks",
    ];
    const { appearances, conflicts } = conclude(notebookOf(steps));
    expect(conflicts).toEqual([]);
    expect(
      appearances.map(({ item, candidates }) => [item, candidates.map(({ identity }) => identity).sort()]),
    ).toEqual([
      ["gray stone (f)", ["flint", "luckstone"]],
      ["gray stone (g)", ["loadstone"]],
    ]);
  });

  it("can be picked for a priced object, and then joins that price alone", () => {
    const notebook = notebookOf([asked("horn", 50), asked("horn", 15)]);
    const before = conclude(notebook);
    const { result } =
      testChoices(entryOf(notebook, "horn"), before)[0]?.results.find(({ seen }) =>
        seen.includes("spills"),
      ) ?? {};
    const after = conclude(result ? stateResult(notebook, result) : notebook).appearances;
    expect(after.map(({ candidates }) => candidates.map(({ identity }) => identity))).toEqual([
      ["horn of plenty"],
      ["tooled horn"],
    ]);
  });
});

describe("an item in the pack", () => {
  it("is listed with no price, and is at hand", () => {
    const entry = entryOf(noteLessons(notebookOf([""]), [carried("oak")]), "oak");
    expect(entry).toMatchObject({ priced: false, atHand: true, test: { action: "engrave with it" } });
    expect(entry.candidates).toHaveLength(24);
  });

  it("is none of the types identified before it was met, but may be one identified since", () => {
    const known = "g - a wand of sleep.";
    const early = noteLessons(notebookOf([known]), [carried("oak")]);
    expect(identitiesOf(notebookOf([BUGS_STOP], {}, early), "oak")).toEqual(["death"]);
    const late = notebookOf([known], {}, noteLessons(notebookOf([""]), [carried("oak")]));
    expect(identitiesOf(noteLessons(late, [carried("oak")]), "oak")).toContain("sleep");
  });

  it("adds nothing where its look is listed already", () => {
    const priced = notebookOf([asked("oak wand", 500), asked("lamp", 50)]);
    expect(noteLessons(priced, [carried("oak"), carried("lamp", "tool")])).toBe(priced);
    const lampFirst = notebookOf(
      [asked("lamp", 50)],
      undefined,
      noteLessons(notebookOf([""]), [carried("lamp", "tool")]),
    );
    expect(conclude(lampFirst).appearances).toMatchObject([{ item: "lamp", priced: true }]);
  });
});

describe("a finding", () => {
  const finding = {
    kind: "finding",
    class: "wand",
    looks: ["oak", "tin", "pine"],
    test: "zap",
    outcome: "sleep",
  } as const;
  const waiting = noteLessons(notebookOf([asked("pine wand", 500)]), [
    carried("oak"),
    carried("tin"),
    finding,
  ]);
  const [open] = conclude(waiting).findings;

  it("deduces nothing, and asks about the items that it could fit", () => {
    expect(identitiesOf(waiting, "oak")).toHaveLength(24);
    expect(open?.question).toBe("some wand (zapped: a sleep ray) was sleep: the oak wand or the tin wand?");
  });

  it.each(["tin", "the Tin wand"])("becomes a result once it is confirmed as %j", (item) => {
    const confirmed = confirmFinding(waiting, open?.id ?? "", item);
    expect(identitiesOf(confirmed, "tin")).toEqual(["sleep"]);
    expect(formatNotebook(confirmed)).not.toContain("finding");
    expect(conclude(noteLessons(confirmed, [finding])).findings).toEqual([]);
  });

  it("is not asked where the type is known", () => {
    expect(conclude(notebookOf(["g - a wand of sleep."], {}, waiting)).findings).toEqual([]);
  });

  it("refuses an item of another class, and another id", () => {
    expect(() => confirmFinding(waiting, open?.id ?? "", "KIRJE")).toThrow(/name the wand that did/);
    expect(() => confirmFinding(waiting, waiting.evidence[0]?.id ?? "", "oak")).toThrow(
      /no finding has the id/,
    );
  });
});
