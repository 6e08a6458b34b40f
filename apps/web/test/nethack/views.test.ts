import {
  conclude,
  emptyNotebook,
  formatNotebook,
  noteScreen,
  parseFact,
  stateFact,
} from "@reckoner/core-nethack";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, it } from "vitest";
import {
  button,
  downloadFrom,
  eventually,
  example,
  examplePath,
  expectAccessible,
  inBrowser,
  panel,
  paste,
  reload,
  stallWorkers,
  stored,
  storedText,
  upload,
  focused,
  textbox,
  textOf,
  visit,
} from "../browser.ts";
import { article, exported, openView, screenOf, state } from "./page.ts";

inBrowser("NetHack", () => {
  it("marks a pasted screen's quote, and gives its candidates and a name to copy", async () => {
    const { page } = await visit("#/nethack");
    await paste(textbox(page, "Screen"), example("nethack-offer.txt"));
    await textOf(article(page, "READ ME")).toMatch(/Offer 30 .*enchant weapon 60/);
    expect((await page.locator("mark").allInnerTexts()).join("")).toContain("offers 30 gold pieces");
    await button(page, "Copy").click();
    await button(page, "Copied").waitFor();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
      await page.getByRole("code").innerText(),
    );
  });

  it("follows typing, keeps it out of the notebook, and shows a name as text", async () => {
    const { page } = await visit("#/nethack");
    const name = "a scroll called <img src=x onerror=alert(1)>";
    await button(page, "Clear").click();
    await page.keyboard.type(`You see here ${name} (for sale, 1 zorkmid).`);
    await textOf(article(page, name)).toContain("Asking 1 ");
    expect(await page.locator("main img").count()).toBe(0);
    await expectAccessible(page);
    await openView(page, "Notebook");
    expect((await exported(page)).evidence).toEqual([]);
  });

  it("refuses a screen past the limit, and keeps the text", async () => {
    const { page } = await visit("#/nethack");
    const text = "x\n".repeat(300_000);
    await paste(textbox(page, "Screen"), text);
    await textOf(page.getByRole("alert")).toContain("limit");
    await storedText(page, "nethack-screen").toContain(JSON.stringify(text).slice(1));
  });

  it("looks up a typed price, marks the chart, and diagnoses a price from another version", async () => {
    const { page } = await visit("#/nethack/price");
    await eventually(() => page.locator("tr:has(mark) th").allInnerTexts()).toEqual(["▸ 60", "▸ 80"]);
    await textOf(panel(page, "Price chart")).toMatch(
      /Asks The usual price A third more.* Offers The usual offer/,
    );
    await page.getByLabel("Version").selectOption("3.4.3");
    await textOf(panel(page, "Candidates")).toContain("fits if this is 3.6");
    await page.getByLabel("Class").selectOption("wand");
    await page.getByLabel("The shop").selectOption("offers");
    await textbox(page, "Zorkmids").fill("250");
    await textOf(panel(page, "Candidates")).toMatch(/50% death .*50% wishing|50% wishing .*50% death/);
    await textbox(page, "Zorkmids").fill("2x");
    await textOf(page.getByRole("alert")).toContain("digits");
  });

  it("charts a version that has the price, at every Charisma", async () => {
    const { page } = await visit("#/nethack/price");
    await page.getByLabel("Charisma").selectOption("Any");
    await page.getByLabel("Class").selectOption("potion");
    await textbox(page, "Zorkmids").fill("134");
    await textOf(panel(page, "Price chart")).toContain("NetHack 3.4.3");
    await eventually(() => page.locator("tr:has(mark) th").allInnerTexts()).toEqual(["▸ 150", "▸ 200"]);
    await expectAccessible(page);

    // Healing has this price only in older versions than the one charted.
    await page.getByLabel("Charisma").selectOption("10");
    await textbox(page, "Zorkmids").fill("133");
    await eventually(() => page.locator(".fits th").allInnerTexts()).toEqual(["▸ 100"]);
  });

  it("deduces across pastes and facts, survives a reload, and takes evidence back", async () => {
    const { page } = await visit("#/nethack");
    await paste(textbox(page, "Screen"), screenOf("an oak wand", 500));
    await paste(textbox(page, "Screen"), screenOf("a tin wand", 500));
    await openView(page, "Notebook");
    await state(page, "the oak wand is pudding");
    await textOf(page.getByRole("alert")).toContain('cannot be "pudding"');
    await state(page, "the oak wand is death");
    await textOf(article(page, "tin wand")).toContain("100% wishing");
    await openView(page, "Screen");
    await textOf(article(page, "tin wand")).toContain("100% wishing");

    await openView(page, "Notebook");
    await reload(page);
    await state(page, "the tin wand is death");
    await textOf(panel(page, "Notebook")).toContain("cannot all be true");
    await expectAccessible(page);
    await button(page.getByRole("status"), /^Retract: .*oak wand is death/).click();
    await textOf(article(page, "oak wand")).toContain("100% wishing");

    await focused(page).toBe("Notebook");
  });

  it("takes back what was said of a screen by mistake, and keeps the Price view's settings out", async () => {
    const { page } = await visit("#/nethack/price");
    await page.getByLabel("Dupe").selectOption("Yes");
    await openView(page, "Screen");
    const screen = screenOf("an oak wand", 500);
    await paste(textbox(page, "Screen"), screen);
    await page.getByLabel("Angry shopkeeper").check();
    await page.getByLabel("Version").selectOption("3.4.3");
    await button(page, "Correct this screen").click();
    await storedText(page, "nethack-notebook").toMatch(/(?=.*angry)(?=.*player)/);
    await openView(page, "Notebook");
    await state(page, "the tin wand is digging");
    await openView(page, "Screen");
    await page.getByLabel("Angry shopkeeper").uncheck();
    await page.getByLabel("Version").selectOption("As seen");
    await button(page, "Correct this screen").click();
    await openView(page, "Notebook");
    const expected = stateFact(noteScreen(emptyNotebook(), screen), parseFact("the tin wand is digging"));
    expect(new Set((await exported(page)).evidence)).toEqual(new Set(expected.evidence));
  });

  it("reads a screen with colour codes and CRLF as it does a clean one", async () => {
    const { page } = await visit("#/nethack");
    const screen = screenOf("an oak wand", "\x1b[1;33m500\x1b[0m").replaceAll("\n", "\r\n");
    await paste(textbox(page, "Screen"), screen);
    await textOf(article(page, "oak wand")).toMatch(/Asking 500 .*wishing/);
    expect(await page.locator("mark").innerText()).toContain("(for sale, 500 zorkmids)");
  });

  it("asks before it mixes a slow recording with what was stated meanwhile", async () => {
    const { page } = await visit("#/nethack/notebook");
    await textOf(panel(page, "Notebook")).toContain("Nothing here yet");
    const release = await stallWorkers(page);
    await page.getByLabel("Add a recording").setInputFiles(examplePath("nethack-game.ttyrec"));
    await state(page, "the oak wand is death");
    await release();
    await button(page, "Yes, add it").press("Enter");
    await focused(page).toBe("From a file");
    await article(page, "scroll labeled").first().waitFor();
    await page.getByLabel("Show", { exact: true }).selectOption("wand");
    await textOf(article(page, "oak wand")).toContain("100% death");
    expect(await article(page, "scroll labeled").count()).toBe(0);
  });

  it("replaces a record that was damaged under it with the whole notebook", async () => {
    const { page } = await visit("#/nethack/notebook");
    await state(page, "the oak wand is death");
    await storedText(page, "nethack-notebook").toContain("death");
    await stored(page, "nethack-notebook", { version: 1, text: "{" });
    await state(page, "the tin wand is digging");
    expect(await downloadFrom(button(page, "Download what is stored"))).toBe("{");
    await button(page, "Replace it with this notebook").click();
    await storedText(page, "nethack-notebook").toMatch(/death.*digging/);
  });

  it("works with no storage at all, and asks before the tab is left", async () => {
    const { page } = await visit("./");
    await page.evaluate(() => Object.defineProperty(window, "indexedDB", { value: undefined }));
    await page.goto("#/nethack/notebook");
    await textOf(page.getByRole("alert")).toContain("not available");
    await state(page, "the oak wand is death");
    await textOf(article(page, "oak wand")).toContain("100% death");
    const asks = () => !dispatchEvent(new Event("beforeunload", { cancelable: true }));
    await eventually(() => page.evaluate(asks)).toBe(true);
    expect(await downloadFrom(button(page, "Download the notebook"))).toContain("death");
  });

  it("keeps the evidence of two tabs, even when neither hears of the other", async () => {
    const { page, context } = await visit("#/nethack/notebook");
    const other = await context.newPage();
    await other.goto("#/nethack/notebook");
    await state(page, "the oak wand is death");
    await textOf(article(other, "oak wand")).toContain("100% death");

    for (const tab of [page, other])
      await tab.evaluate(() => void (BroadcastChannel.prototype.postMessage = () => undefined));
    await Promise.all([state(page, "KIRJE is teleportation"), state(other, "the tin wand is not digging")]);
    await storedText(page, "nethack-notebook").toMatch(/(?=.*death)(?=.*KIRJE)(?=.*digging)/);
  });

  it("replays a dropped recording, and asks before it mixes two files", async () => {
    const { page } = await visit("#/nethack/notebook");
    const dataTransfer = await page.evaluateHandle(
      (bytes) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([new Uint8Array(bytes)], "game.ttyrec.gz"));
        return transfer;
      },
      [...gzipSync(readFileSync(examplePath("nethack-game.ttyrec")))],
    );
    await panel(page, "Notebook").dispatchEvent("drop", { dataTransfer });
    await textOf(panel(page, "From a file")).toContain("now holds game.ttyrec.gz");
    const { appearances } = conclude(await exported(page));
    expect(appearances.length).toBeGreaterThan(5);
    await eventually(() => page.getByRole("article").count()).toBe(appearances.length);
    await expectAccessible(page);

    const file = formatNotebook(stateFact(emptyNotebook(), parseFact("KIRJE is teleportation")));
    await page.getByLabel("Import a notebook").setInputFiles(upload("other.json", file));
    await button(page, "No, start a new game from it").click();
    expect(await downloadFrom(button(page, "Export"))).toBe(file);
  });

  it("refuses files that are no recording or notebook, and keeps its own", async () => {
    const { page } = await visit("#/nethack/notebook");
    await button(page, "Try a recorded game").click();
    await page.getByRole("article").first().waitFor();
    const before = await exported(page);
    await page.getByLabel("Add a recording").setInputFiles(examplePath("garden-1.in"));
    await textOf(page.getByRole("alert")).toMatch(/garden-1.in: .*ttyrec/);
    await page
      .getByLabel("Import a notebook")
      .setInputFiles(upload("cut.json", formatNotebook(before).slice(0, 200)));
    await textOf(page.getByRole("alert")).toMatch(/cut.json: .*damaged/);
    expect(await exported(page)).toEqual(before);
  });
});
