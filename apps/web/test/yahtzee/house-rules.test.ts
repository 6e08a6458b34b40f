import type { Page } from "playwright-core";
import { expect, it } from "vitest";
import {
  PHONE,
  button,
  downloadFrom,
  eventually,
  expectAccessible,
  inBrowser,
  panel,
  reload,
  storedText,
  textOf,
  upload,
  visit,
} from "../browser.ts";

const form = (page: Page) => page.getByRole("dialog", { name: "House rules" });
const rulesField = (page: Page) => page.getByLabel("Rules", { exact: true });
const goTo = (page: Page, view: string) => page.getByRole("link", { name: view, exact: true }).click();
const HOUSE = '{"extends":"yahtzee","upperTarget":70,"pays":{"fullHouse":30},"without":["chance"]}';

inBrowser("House rules", () => {
  it("are set once, taken up by every view, and remembered", async () => {
    const { page } = await visit("#/yahtzee/best", PHONE);
    await button(page, "House rules…").click();
    await form(page).getByLabel("Start from").selectOption("Yahtzee");
    await form(page).getByLabel("Upper target").fill("70");
    await form(page).getByLabel("Full house points").fill("30");
    await form(page).getByRole("checkbox", { name: "Chance" }).uncheck();
    await expectAccessible(page);
    expect(JSON.parse(await downloadFrom(button(page, "Save rules file")))).toEqual(JSON.parse(HOUSE));
    await button(page, "Use these rules").click();
    await textOf(panel(page, "Best card")).toContain(" of 70");
    await storedText(page, "yahtzee-game").toContain("upperTarget");

    await reload(page);
    await goTo(page, "Play");
    await panel(page, "Turn 1 of 12").waitFor();
    await rulesField(page).selectOption("Yacht");
    await rulesField(page).selectOption("Your house rules");
    await textOf(panel(page, "Scorecard")).toContain("0 of 70");
  });

  it("refuse a number out of range, and a file that is not rules; Cancel changes nothing", async () => {
    const { page } = await visit("#/yahtzee/best");
    await button(page, "House rules…").click();
    await form(page).getByLabel("Rerolls").fill("10");
    await button(page, "Use these rules").click();
    expect(await form(page).locator("input:invalid:focus").inputValue()).toBe("10");
    const file = form(page).getByLabel("Open rules file");
    await file.setInputFiles(upload("ours.json", '{"extends":"uva","rerols":3}'));
    await textOf(form(page).getByRole("alert")).toContain('no field "rerols"');
    await file.setInputFiles(upload("ours.json", HOUSE));
    await eventually(() => form(page).getByLabel("Upper target").inputValue()).toBe("70");
    await button(page, "Cancel").click();
    expect(await rulesField(page).inputValue()).toBe("UVa 10149");
  });
});
