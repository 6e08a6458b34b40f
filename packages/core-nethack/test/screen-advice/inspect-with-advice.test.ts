import { expect, it } from "vitest";
import { InputError, inspectScreen, inspectWithAdvice } from "../../src/index.ts";
import { asked, entryOf, notebookOf, screen } from "../shopping.ts";

const context = { version: "3.6", dupe: false } as const;
const OAK = screen(asked("oak wand", 175));
const PACK = screen(
  "Wands\nf - an oak wand\ng - a tin wand (unpaid, 500 zorkmids)\nh - a wand of sleep\n(end)",
);

it("gives a lone screen's item the advice that the notebook would, and none in a variant", () => {
  const { test, harm } = entryOf(notebookOf([OAK], context), "oak");
  const advised = inspectWithAdvice(OAK, context);
  expect(advised).toMatchObject(inspectScreen(OAK, context));
  expect(advised.items).toMatchObject([
    { test: { summary: test?.summary }, harm: { summary: harm?.summary, probability: 1 } },
  ]);
  expect(inspectWithAdvice(OAK, { variant: "xnethack" }).items).toMatchObject([{ test: null, harm: null }]);
});

it("does not advise a test that the notebook has seen made", () => {
  const text = screen(asked("oak wand", 150));
  const notebook = notebookOf(["!oak wand, engraved: nothing happens to the old text", text], context);
  expect(inspectWithAdvice(text, context).items[0]?.test?.action).toBe("engrave with it");
  expect(inspectWithAdvice(text, context, notebook).items[0]?.test?.action).not.toBe("engrave with it");
});

it("lists the unknown items in the pack that have no price on the screen, and no others", () => {
  const notebook = notebookOf([OAK, asked("pine wand", 100), PACK], context);
  for (const advised of [inspectWithAdvice(PACK, context), inspectWithAdvice(PACK, context, notebook)]) {
    expect(advised.items.map(({ item }) => item)).toEqual(["a tin wand"]);
    expect(advised.appearances.map(({ item }) => item)).toEqual(["oak wand"]);
  }
});

it("says what a test on the screen shows", () => {
  const text = screen("You write in the dust with an oak wand.  A few ice cubes drop from the wand.");
  expect(inspectWithAdvice(text).appearances).toMatchObject([
    { item: "oak wand", candidates: [{ identity: "cold" }] },
  ]);
});

it("refuses what is no notebook", () => {
  expect(() => inspectWithAdvice(OAK, {}, 7 as never)).toThrow(InputError);
  expect(() => inspectWithAdvice(OAK, { sameGame: true }, {} as never)).toThrow(InputError);
});
