import type { Page } from "playwright-core";
import { expect, it } from "vitest";
import { PHONE, button, downloadFrom, editorText, example, expectAccessible, inBrowser } from "../browser.ts";
import { panel, paste, textOf, textbox, visit } from "../browser.ts";
import { cell } from "./cells.ts";

const grid = (page: Page) => page.getByRole("application", { name: "Grid to search" });
const ground = (page: Page) => grid(page).locator(".ground");
const verdict = (page: Page) => textOf(page.locator(".garden-verdict"));

inBrowser("any grid in the garden", () => {
  it("leads from a refused Life file to its census, and merges turns", async () => {
    const { page } = await visit("#/garden");
    await paste(textbox(page, "Job"), example("garden-life.cells"));
    await button(page, "Skip lines that start with !").press("Enter");
    await button(page, "Read it as a loose grid").press("Enter");
    await verdict(page).toContain("4 items in 4 shapes");
    await page.getByRole("checkbox", { name: "Quarter turns" }).press("Space");
    await verdict(page).toContain("4 items in 2 shapes");
    await panel(page, "Census").getByRole("button").first().press("Enter");
    await verdict(page).toContain("comes to 2");
    await editorText(textbox(page, "Job")).toContain("3 3 .O...OOOO item_1 1\n!Name");
    await expectAccessible(page);
  });

  it("clears a ring on spaces, and leaves the dot inside it", async () => {
    const { page } = await visit("#/garden");
    await paste(textbox(page, "Job"), " #####\n#     #\n#     #\n# .   #\n#     #\n #####\n");
    await button(page, "Take spaces as soil").click();
    await page
      .getByRole("group", { name: "Before" })
      .locator(".ground")
      .click({ position: cell(1, 2) });
    await verdict(page).toContain("comes to 1");
    expect((await downloadFrom(button(page, "Download result"))).replaceAll(" ", "")).toMatch(
      /^\n\n\n\.\n\n\n1item_1/,
    );
  });

  it("finds a rectangle that is selected by keyboard, or by a drag", async () => {
    const { page } = await visit("#/garden/find");
    await paste(textbox(page, "Job"), "ab.ab\ncd.cd\n.ab\n");
    await verdict(page).toBe("No answer yet.");
    await textOf(grid(page)).toContain("cd cd");
    for (const key of ["End", "Shift+ArrowLeft", "Shift+ArrowDown"]) await grid(page).press(key);
    await textOf(panel(page, "Grid")).toContain("2 × 2 selected at row 1, column 4");
    await grid(page).press("Enter");
    await editorText(textbox(page, "Pattern")).toBe("ab\ncd\n");
    await verdict(page).toBe("2 matches.");

    await ground(page).dragTo(ground(page), { sourcePosition: cell(3, 2), targetPosition: cell(3, 4) });
    await editorText(textbox(page, "Pattern")).toBe("ab.\n");
    await textOf(panel(page, "Matches")).toMatch(/row 1, column 1.*row 3, column 2$/);
    await expectAccessible(page);
  });

  it("shows a warning about the pattern", async () => {
    const { page } = await visit("#/garden/find");
    await paste(textbox(page, "Job"), "O.O\n");
    await paste(textbox(page, "Pattern"), "!Name\nO\n");
    await textOf(panel(page, "Pattern")).toContain("The pattern's first line is read as a row of cells");
  });

  it("finds a rectangle whose corners are tapped, with a wildcard and turns", async () => {
    const { page } = await visit("#/garden/find", PHONE);
    await paste(textbox(page, "Job"), "-o  |\n    x\n");
    await textOf(grid(page)).toContain("-o |");
    for (const column of [1, 2]) await ground(page).tap({ position: cell(1, column) });
    await verdict(page).toBe("1 match.");
    await textbox(page, "Wildcard").fill("o");
    await page.getByRole("checkbox", { name: "Quarter turns" }).check();
    await textOf(panel(page, "Matches")).toContain("Match, turned 90° row 1, column 5");
  });
});
