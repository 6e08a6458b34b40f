import { parseGame, scorecardOf } from "@reckoner/core-yahtzee";
import type { Page } from "playwright-core";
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
  focused,
  reload,
  stallWorkers,
  stored,
  storedText,
  upload,
  textbox,
  textOf,
  visit,
} from "../browser.ts";

const turn = (page: Page) => panel(page, /^Turn/);
const isStored = (page: Page, text: string) => storedText(page, "yahtzee-game").toContain(text);

async function startWithOwnDice(page: Page) {
  await button(page, "New game").click();
  await page.getByLabel("Use my own dice").check();
  await textbox(page, "The 5 dice you rolled").pressSequentially("61626");
}

inBrowser("Yahtzee", () => {
  it("plays a whole game by the hints, reviews it, and saves it for the command", async () => {
    const { page } = await visit("#/yahtzee");
    await button(page, "Roll 5 dice").click();
    for (let filled = 0; filled < 13;) {
      const hint = panel(page, "Perfect play").getByRole("button").first();
      if ((await hint.innerText()).includes(" for ")) filled++;
      await hint.press("Enter");
      if (filled < 13) await page.locator(".roll:focus").press("Enter");
    }
    await textOf(panel(page, "Worst mistakes")).toContain("None.");
    await focused(page).toBe("Review");
    expect(await page.getByRole("img", { name: /^Turn \d+: luck .*, mistakes 0\.0$/ }).count()).toBe(13);
    const { total } = scorecardOf(parseGame(await downloadFrom(button(page, "Save game"))));
    await textOf(panel(page, "Review")).toMatch(
      new RegExp(`Expected 254.6 .* Mistakes 0.0 Final score ${total} `),
    );
  });

  it("reviews an opened game", async () => {
    const { page } = await visit("#/yahtzee", { viewport: { width: 360, height: 800 } });
    await page.getByLabel("Open game").setInputFiles(examplePath("yahtzee-game.txt"));
    await textOf(panel(page, "Worst mistakes")).toContain("Keep 2 4 4 4. Better: Keep 4 4 4.");
    const figures = await page.locator(".split dd").allInnerTexts();
    const [expected = 0, luck = 0, mistakes = 0, final] = figures.map((text) =>
      Number(text.replace("−", "-")),
    );
    expect(expected + luck + mistakes).toBeCloseTo(final ?? 0, 6);
    await expectAccessible(page);
    await button(page, "New game").click();
    await page.getByLabel("Rules").selectOption({ index: 1 });
    await page.getByLabel("Rules").selectOption({ index: 2 });
    await reload(page);
    await page.getByText("Earlier games (1)").click();
    await button(page, /^Bring back: .*258 points/).click();
    await textOf(panel(page, "Scorecard")).toContain("Total 258");
  });

  it("takes dice from the table, leaves held dice in place, survives a reload, and undoes", async () => {
    const { page } = await visit("#/yahtzee");
    await page.getByLabel("Hints").uncheck();
    await startWithOwnDice(page);
    await button(page, "Hold die 3, a 6").click();
    await button(page, "Hold die 5, a 6").click();
    await textbox(page, "The 3 dice you rolled").fill("7");
    await textOf(page.getByRole("alert")).toContain("7");
    await textbox(page, "The 3 dice you rolled").fill("");
    for (const face of [4, 4, 6]) await button(page, `Add a ${face}`).click();
    await button(page, "Next roll").click();
    await isStored(page, "44666");
    await reload(page);
    await textOf(turn(page)).toContain("Roll 2 of 3: 4 4 6 6 6");
    expect(await panel(page, "Perfect play").count()).toBe(0);
    expect(await page.getByRole("button", { name: /, a 6$/, pressed: true }).count()).toBe(2);
    await button(page, "Score 25 in Full house").click();
    await textOf(panel(page, "Scorecard")).toContain("Total 25");
    await button(page, "Undo").click();
    await button(page, "Undo").click();
    await textOf(turn(page)).toContain("Roll 1 of 3: 6 1 6 2 6");
  });

  it.each([
    ["yahtzee", 1, "bonus of 100. The joker rule limits", "Score 20 in Fours", 170],
    ["yahtzee-free-joker", 12, "bonus of 100. Hold", "Score 0 in Large straight", 150],
    ["yahtzee-plain", 12, "4. Hold", "Score 0 in Full house", 50],
    ["yatzy", 14, "4. Hold", "Score 8 in One pair", 58],
    ["uva", 12, "4. Hold", "Score 20 in Chance", 70],
  ])("offers a second five of a kind the boxes that %s allows", async (rules, boxes, said, move, total) => {
    const { page } = await visit("#/yahtzee");
    await page.getByLabel("Hints").uncheck();
    await page
      .getByLabel("Open game")
      .setInputFiles(upload("game.txt", `rules ${rules}\n44444 yahtzee\n44444`));
    await textOf(turn(page)).toContain("4 4 4 4 4");
    await textOf(turn(page)).toContain(said);
    expect(await button(page, /^Score /).count()).toBe(boxes);
    await button(page, move).click();
    await textOf(panel(page, "Scorecard")).toContain(`Total ${total}`);
  });

  it("passes on an opened game's warnings, and takes its moves back to the very start", async () => {
    const { page } = await visit("#/yahtzee");
    await page.getByLabel("Hints").uncheck();
    const record = "12346 keep 1234 roll 12345 large straight\ntotal 41\n";
    await page.getByLabel("Open game").setInputFiles(upload("game.txt", record));
    await textOf(page.getByRole("main")).toContain("adds up to 40");
    for (const step of ["Roll 2 of 3: 1 2 3 4 5", "Roll 1 of 3: 1 2 3 4 6", "0 points so far"]) {
      await button(page, "Take back a move").press("Enter");
      await textOf(turn(page)).toContain(step);
    }
    expect(await button(page, "Take back a move").isDisabled()).toBe(true);
  });

  it("shows no hint for dice that have gone, and follows another tab", async () => {
    const { page, context } = await visit("#/yahtzee");
    await button(page, "Roll 5 dice").click();
    await textOf(panel(page, "Perfect play")).toContain("Expected score");
    const release = await stallWorkers(page);
    const other = await context.newPage();
    await other.goto("#/yahtzee");
    await startWithOwnDice(other);
    await textOf(turn(page)).toContain("6 1 6 2 6");
    expect(await panel(page, "Perfect play").getByRole("button").count()).toBe(0);
    await release();
    await textOf(panel(page, "Perfect play")).toMatch(/Keep 6 6 6 [\d.]+ best/);
  });

  it("opens what version 1 stored, and shows progress while the table is built", async () => {
    const { page } = await visit("#/yahtzee");
    await turn(page).waitFor();
    await stored(page, "yahtzee-game", { version: 1, text: "rules yatzy\n11346\n" });
    await stored(page, "yahtzee-settings", { version: 1, text: "hints off, own dice on" });
    await page.reload();
    await textOf(turn(page)).toMatch(/Turn 1 of 15 .* 1 1 3 4 6.* dice you rolled/);
    // The bar may come and go between two looks from outside the page.
    const shares = await page.evaluateHandle(() => {
      const seen = new Set<number>();
      const look = () => seen.add(document.querySelector("progress")?.value ?? 1);
      new MutationObserver(look).observe(document.body, { subtree: true, childList: true, attributes: true });
      return seen;
    });
    await page.getByLabel("Hints").check();
    await textOf(panel(page, "Perfect play")).toContain("Expected score");
    expect(await shares.evaluate((seen) => seen.size)).toBeGreaterThan(2);
    await eventually(() => page.getByRole("progressbar").count()).toBe(0);
  });

  it.each([
    [{ version: 1, text: "rules yahtzee\n12347 chance" }, "7"],
    [{ version: 2, text: "" }, "newer"],
    ["rubbish", "damaged"],
  ])("leaves the stored game %j untouched, and says why", async (record, reason) => {
    const { page } = await visit("#/yahtzee");
    await turn(page).waitFor();
    await stored(page, "yahtzee-game", record);
    await page.reload();
    await textOf(page.getByRole("alert")).toContain(reason);
    await startWithOwnDice(page);
    expect(await stored(page, "yahtzee-game")).toEqual(record);
    await button(page, "Replace it with this game").click();
    await isStored(page, "61626");
  });

  it("plays on when storage is full, and stores the game once there is room", async () => {
    const { page } = await visit("#/yahtzee");
    await turn(page).waitFor();
    await page.evaluate(() => {
      IDBObjectStore.prototype.put = function (value, key) {
        if (!sessionStorage.getItem("room")) throw new DOMException("", "QuotaExceededError");
        this.delete(key ?? "");
        return this.add(value, key);
      };
    });
    await startWithOwnDice(page);
    await textOf(page.getByRole("alert")).toContain("storage is full");
    expect(await downloadFrom(button(page, "Download the game"))).toContain("61626");
    await page.evaluate(() => sessionStorage.setItem("room", "yes"));
    await button(page, "Try again").click();
    await isStored(page, "61626");
  });

  it("finds the best card for pasted or clicked rolls, and shows a bad die at its line", async () => {
    const { page } = await visit("#/yahtzee/best");
    const card = panel(page, "Best card");
    await paste(textbox(page, "Rolls"), example("yahtzee-1.in"));
    await textOf(card).toContain("Total 90");
    await button(page, "Next game").click();
    await textOf(card).toContain("Total 327");

    await page.getByLabel("Open file").setInputFiles(upload("many.txt", "66666\n".repeat(13 * 1001)));
    await textOf(panel(page, "Rolls")).toContain("first 1000 of 1001 games");
    await button(page, "Clear").click();

    await paste(textbox(page, "Rolls"), "1 2 3 4 5\n1 2 3 7 5");
    await textOf(page.getByRole("alert")).toContain("Line 2, column 7");

    await paste(textbox(page, "Rolls"), "66666\n".repeat(12));
    for (let die = 0; die < 5; die++) await button(page, "Add a 1").click();
    await textOf(card).toContain("Total 175");
  });
});
