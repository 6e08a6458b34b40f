import { it } from "vitest";
import {
  PHONE,
  button,
  example,
  expectAccessible,
  inBrowser,
  panel,
  paste,
  textOf,
  textbox,
  visit,
} from "../browser.ts";

const SHEET = `Sunday at home
Player;Category;Roll 1;Notes
Ann;Sixes;66612;too soon
Bob;Big straight;23456;
`;

inBrowser("Review", () => {
  it("sums up several games, and shows any one of them", async () => {
    const { page } = await visit("#/yahtzee/review", PHONE);
    await textOf(panel(page, "Review")).toContain("Final score 258");
    await paste(textbox(page, "Record"), `${example("yahtzee-game.txt").repeat(2)}\n66666 ones\n`);
    await textOf(panel(page, "All games")).toContain(
      "Over 2 games, mistakes cost 15.5 a game, and that is steady.",
    );
    await button(page, "Game 3").click();
    await textOf(panel(page, "Worst mistakes")).toContain("Ones for 0. Better: Yahtzee for 50.");
    await textOf(panel(page, "Review")).toContain("Heading for");
    await expectAccessible(page);
  });

  it("reads a sheet of a match under the chosen rules, and marks a slip", async () => {
    const { page } = await visit("#/yahtzee/review");
    await paste(textbox(page, "Record"), SHEET.replace("66612", "66712"));
    await page.getByLabel("Rules", { exact: true }).selectOption("Yacht");
    await textOf(page.getByRole("alert")).toContain('Line 3, column 11: "7" is not a die');
    await paste(textbox(page, "Record"), SHEET);
    await textOf(panel(page, "Chances to win")).toContain("So far: Ann 18, Bob 30.");
    await textOf(panel(page, "Chances given away")).toContain("Sixes for 18. Better: Keep 6 6 6.");
    await page.getByLabel("Luck and mistakes of").selectOption("Bob");
    await textOf(panel(page, "Worst mistakes")).toContain("None.");
    await expectAccessible(page);
  });
});
