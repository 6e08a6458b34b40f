import { parseNotebook } from "@reckoner/core-nethack";
import type { Page } from "playwright-core";
import { expect, it } from "vitest";
import {
  PHONE,
  button,
  editorText,
  eventually,
  example,
  examplePath,
  inBrowser,
  isInSight,
  panel,
  paste,
  reload,
  stored,
  storedText,
  textbox,
  textOf,
  upload,
  visit,
} from "../browser.ts";
import { clickAny, useAtRandom, type Act } from "../random-use.ts";
import { article, exported, lineOf, openView, screenOf, state, statusOf } from "./page.ts";

const VERSION_1 = example("../packages/core-nethack/test/fixtures/notebook-1.json");

const pasteScreen = (page: Page, text: string) => paste(textbox(page, "Screen"), text, { selectAll: false });
const items = (page: Page) => eventually(() => page.getByRole("heading", { level: 3 }).allInnerTexts());
const pick = <Value>(values: readonly Value[], choice: number) => values[choice % values.length] as Value;

inBrowser("NetHack, with slips", () => {
  it("retracts once on a double click, and has Undo in sight on a phone", async () => {
    const { page } = await visit("#/nethack", { viewport: PHONE.viewport });
    await pasteScreen(page, example("nethack-bill.txt"));
    await openView(page, "Notebook");
    const before = await exported(page);
    const retracts = button(panel(page, "Evidence"), /^Retract/);
    await retracts.first().dblclick();
    await eventually(() => retracts.count()).toBe(before.evidence.length - 1);
    expect(await isInSight(button(page, "Undo"))).toBe(true);
    await button(page, "Undo").dblclick();
    expect(await exported(page)).toEqual(before);
  });

  it("keeps a setting for the next screen, and corrects this one only when asked", async () => {
    const { page } = await visit("#/nethack");
    await page.getByLabel("Dupe").selectOption("No");
    await pasteScreen(page, screenOf("a scroll labeled KIRJE", 80, statusOf(undefined, 12)));
    await page.getByLabel("Dupe").selectOption("Yes");
    await reload(page);
    expect(await page.getByLabel("Dupe").inputValue()).toBe("Yes");
    await textOf(article(page, "KIRJE")).toContain("remove curse");
    await storedText(page, "nethack-notebook").toMatch(/dupe\W+false/);
    await button(page, "Correct this screen").click();
    await textOf(article(page, "KIRJE")).toContain("100% enchant weapon");
    await button(page, "Undo").click();
    await textOf(article(page, "KIRJE")).toContain("remove curse");
  });

  it("goes back to the version as seen, however many screens were pasted", async () => {
    const { page } = await visit("#/nethack");
    await page.getByLabel("Version").selectOption("3.4.3");
    await pasteScreen(page, screenOf("an oak wand", 500));
    await pasteScreen(page, screenOf("a tin wand", 500));
    await page.getByLabel("Version").selectOption("As seen");
    await textOf(panel(page, "Items")).toMatch(/NetHack .*5\.0/);
    await storedText(page, "nethack-notebook").not.toContain("player");
  });

  it("can undo New game after other steps, and bring the game back after a reload", async () => {
    const { page } = await visit("#/nethack/notebook");
    await state(page, "the oak wand is death");
    await button(page, "New game").dblclick();
    await state(page, "the tin wand is digging");
    await items(page).toEqual(["tin wand"]);
    await button(panel(page, "Evidence"), /^Retract/).click();
    await items(page).toEqual([]);
    await reload(page);
    for (let step = 0; step < 3; step++) await button(page, "Undo").click();
    await items(page).toEqual(["oak wand"]);
    for (let step = 0; step < 2; step++) await page.keyboard.press("ControlOrMeta+Shift+z");
    await items(page).toEqual(["tin wand"]);
    await page.getByText("Earlier games (1)").click();
    await button(page, /^Bring back/).click();
    await items(page).toEqual(["oak wand"]);
  });

  it("asks before it takes another hero's screen, and keeps the last game's facts off it", async () => {
    const { page } = await visit("#/nethack");
    await pasteScreen(page, screenOf("an oak wand", 500));
    await openView(page, "Notebook");
    await state(page, "the oak wand is death");
    await openView(page, "Screen");
    await pasteScreen(page, screenOf("a tin wand", 500, statusOf("Val the Stripling")));
    await reload(page);
    await textOf(panel(page, "Items")).toMatch(/Is this a new game\? This is Val.* 50% /);
    await button(page, "No, add it to this one").click();
    await textOf(article(page, "tin wand")).toContain("100% wishing");
    await button(page, "Undo").click();
    await button(page, "Yes, start a new notebook").click();
    await textOf(panel(page, "Items")).toMatch(/In the notebook: 1 price.* 50% /);
    await storedText(page, "nethack-earlier").toContain("death");
  });

  it("says truly what of a screen is in the notebook", async () => {
    const { page } = await visit("#/nethack");
    await pasteScreen(page, "Discoveries\n\nWands\n  wand of death (oak)\n  wand of digging (tin)\n--More--");
    await textOf(panel(page, "Items")).toContain("In the notebook: 2 discoveries");
    await textOf(panel(page, "Items")).not.toContain("No price");
    await pasteScreen(page, screenOf("a frobnitz", 500));
    await textOf(panel(page, "Items")).toContain("Nothing here for the notebook");
    await pasteScreen(page, screenOf("a pine wand", 500));
    await textOf(panel(page, "Items")).toContain("In the notebook: 1 price");
    await openView(page, "Notebook");
    await button(page, "New game").click();
    await openView(page, "Screen");
    await textOf(panel(page, "Items")).not.toContain("In the notebook");
  });

  it("keeps the examples apart from the player's game", async () => {
    const { page } = await visit("#/nethack/notebook");
    await button(page, "Try a recorded game").click();
    await textOf(panel(page, "Notebook")).toContain("Example");
    await openView(page, "Screen");
    await textOf(panel(page, "Items")).toMatch(/Example .*3 prices/);
    expect(await button(page, "Add to the notebook").count()).toBe(0);

    for (const line of [lineOf("an oak wand", 500), lineOf("a tin wand", 500)]) {
      await pasteScreen(page, line);
      await editorText(textbox(page, "Screen")).toBe(line);
    }
    await reload(page);
    await textOf(panel(page, "Items")).toMatch(/In the notebook.* tin wand/);
    await openView(page, "Notebook");
    await eventually(async () => await page.getByRole("article").count()).toBe(2);
    await textOf(panel(page, "Notebook")).not.toContain("Example");
  });

  it("takes a screen that is pasted outside the editor, and a file that is given to the wrong button", async () => {
    const { page } = await visit("#/nethack");
    await paste(button(page, "Clear"), screenOf("an oak wand", 500), { selectAll: false });
    await textOf(panel(page, "Items")).toMatch(/In the notebook.* oak wand/);
    await page.getByLabel("Open file").setInputFiles(examplePath("nethack-game.ttyrec"));
    await button(page, "No, start a new game from it").click();

    await page.getByLabel("Add a recording").setInputFiles(upload("notebook.txt", VERSION_1));
    await textOf(panel(page, "From a file")).toContain("Is notebook.txt from the game in the notebook?");
  });

  it("opens a notebook that version 1 stored", async () => {
    const { page } = await visit("#/nethack/notebook");
    await panel(page, "Notebook").waitFor();
    await stored(page, "nethack-notebook", { version: 1, text: VERSION_1 });
    await reload(page);
    expect(await exported(page)).toEqual(parseNotebook(VERSION_1));
    expect(await stored(page, "nethack-notebook")).toEqual({ version: 1, text: VERSION_1 });
  });

  it("lets typing replace the example, and undoes it from the editor", async () => {
    const { page } = await visit("#/nethack");
    await textbox(page, "Screen").press("Y");
    await editorText(textbox(page, "Screen")).toBe("Y");
    await page.keyboard.press("ControlOrMeta+z");
    await textOf(panel(page, "Screen")).toMatch(/Example .*Unpaid Armor/);
  });

  it("offers Retract beside a conflict, and shows no ids", async () => {
    const { page } = await visit("#/nethack/notebook");
    await state(page, "the oak wand is light");
    const [fact] = (await exported(page)).evidence;
    await openView(page, "Screen");
    await pasteScreen(page, screenOf("an oak wand", 500));
    const retract = button(page, /^Retract: .*is light/);
    await retract.waitFor();
    await textOf(page.getByRole("main")).not.toContain(fact?.id);
    await retract.click();
    await textOf(article(page, "oak wand")).toContain("wishing");
    await eventually(() => button(page, /^Retract/).count()).toBe(0);
  });

  it("takes a count, and reads a look within its class", async () => {
    const { page } = await visit("#/nethack/price");
    await textOf(panel(page, "Price")).toContain("Example");
    await page.getByLabel("Class").selectOption("potion");
    await textbox(page, "How many").fill("3");
    await textbox(page, "Zorkmids in all").fill("600");
    await textOf(panel(page, "Candidates")).toMatch(/600 in all .*blindness/);
    await textbox(page, "Look").fill("silver");
    await page.getByLabel("Class").selectOption("wand");
    await textbox(page, "Zorkmids in all").fill("2,001");
    await textOf(article(page, "silver wand")).toContain("wishing");
    await page.getByLabel("Class").selectOption("scroll");
    await textbox(page, "Look").fill("oak");
    await reload(page);
    await textOf(page.getByRole("alert")).toContain('No scroll has the look "oak"');
    expect(await page.getByRole("article").count()).toBe(0);
  });

  it("shows the first candidate on a phone's first screen", async () => {
    const { page } = await visit("#/nethack", PHONE);
    for (const view of ["Screen", "Price"]) {
      await openView(page, view);
      await eventually(() => isInSight(page.locator(".candidates b").first())).toBe(true);
    }
  });

  it("stores what it shows, and undoes to the start, under random use", async () => {
    const { page } = await visit("#/nethack/notebook");
    const looks = ["oak", "tin", "pine"];
    const onScreen =
      (act: Act): Act =>
      async (page, choice) => {
        await openView(page, "Screen");
        await act(page, choice);
        await openView(page, "Notebook");
        await panel(page, "Notebook").waitFor();
      };
    await useAtRandom(page, [
      onScreen((_, n) => pasteScreen(page, screenOf(`a ${pick(looks, n)} wand`, pick([500, 200], n)))),
      onScreen(async (_, n) => {
        await page.getByLabel("Dupe").selectOption({ index: n % 3 });
        await clickAny(page, /^Correct/, n);
      }),
      onScreen((_, n) => page.getByLabel("Version").selectOption({ index: n % 3 })),
      (_, n) => state(page, `the ${pick(looks, n)} wand is ${pick(["death", "not wishing"], n)}`),
      (_, n) => clickAny(page, /^Retract/, n),
      () => button(page, "New game").click(),
    ]);
  });
});
