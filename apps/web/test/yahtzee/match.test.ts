import { formatMatch, parseMatch } from "@reckoner/core-yahtzee";
import type { BrowserContextOptions, Page } from "playwright-core";
import { expect, it } from "vitest";
import {
  PHONE,
  button,
  doubleTap,
  downloadFrom,
  eventually,
  example,
  expectAccessible,
  inBrowser,
  isInSight,
  panel,
  reload,
  storedText,
  textbox,
  textOf,
  upload,
  visit,
} from "../browser.ts";
import { clickAny, useAtRandom } from "../random-use.ts";

const turn = (page: Page) => panel(page, /^Turn/);
const pad = (page: Page) => panel(page, "Score pad");
const dialog = (page: Page) => page.getByRole("dialog");
const open = (page: Page, record: string) =>
  page.getByLabel("Open game").setInputFiles(upload("game.txt", record));

/** Each seat is a name, or a choice such as "expert computer". */
async function seat(page: Page, seats: string[]) {
  await button(page, "Players").click();
  for (const [index, name] of seats.entries()) {
    if (index > 0) await button(page, "Add a player").press("Enter");
    if (name.endsWith(" computer")) await page.getByLabel(`Seat ${index + 1}`).selectOption(name);
    else await textbox(page, `Name ${index + 1}`).fill(name);
  }
  await button(page, "Start a new game").click();
}

async function visitTable(seats: string[], options?: BrowserContextOptions) {
  const { page } = await visit("#/yahtzee", options);
  await seat(page, seats);
  return page;
}

async function enter(page: Page, cell: string, points: string) {
  await button(page, cell).press("Enter");
  await button(dialog(page), points).press("Enter");
}

/** Ann has finished with 258. Bob has the same card but for its last turn, of which `lastTurn` is played. */
function lateMatch(lastTurn = "") {
  const match = parseMatch(example("yahtzee-game.txt"));
  const players = match.players.flatMap(({ game }) => [
    { name: "Ann", game },
    { name: "Bob", game: { ...game, turns: game.turns.slice(0, -1) } },
  ]);
  return formatMatch({ ...match, players }) + lastTurn;
}

inBrowser("A Yahtzee match", () => {
  it("keeps a table's score on a phone, by a box and its points", async () => {
    const page = await visitTable(["Ann", "Bob"], PHONE);
    expect(await isInSight(pad(page).getByRole("row", { name: /^Total/ }))).toBe(true);
    await button(page, "Enter Fours for Ann").tap();
    await textOf(dialog(page)).toBe("Ann: Fours ✕ 0 4 8 12 16 20");
    await expectAccessible(page);
    await doubleTap(button(dialog(page), "12"));
    await textOf(turn(page)).toContain("Turn 1 of 13: Bob");
    expect(await dialog(page).count()).toBe(0);
    await enter(page, "Enter Full house for Bob", "25");
    await reload(page);
    await textOf(pad(page)).toContain("Total 12 25");
    await expectAccessible(page);
    await button(page, "Undo").tap();
    await textOf(pad(page)).toContain("Total 12 0");
  });

  it("knows the joker rule, and corrects or empties an earlier box", async () => {
    const page = await visitTable(["Ann", "Bob"]);
    await enter(page, "Enter Yahtzee for Ann", "50");
    await enter(page, "Enter Ones for Bob", "3");
    await button(page, "Enter Large straight for Ann").click();
    await textOf(dialog(page)).toMatch(/✕ 0 40$/);
    await page.keyboard.press("Escape");
    await enter(page, "Enter Fours for Ann", "20 + 100");
    await enter(page, "Enter Large straight for Ann", "40 + 100");
    await textOf(pad(page)).toContain("Total 310 3");

    await enter(page, "Correct 50 in Yahtzee for Ann", "0");
    await textOf(page.getByRole("alert")).toContain("A later turn would no longer fit");
    await button(page, "Close").click();
    await enter(page, "Correct 3 in Ones for Bob", "4");
    await enter(page, "Correct 40 in Large straight for Ann", "Empty this box");
    await reload(page);
    await textOf(pad(page)).toContain("Total 170 4");
  });

  it("refuses names that clash, seats eight, and renames one in mid-game", async () => {
    const names = ["Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "ann"];
    const page = await visitTable(names, { ...PHONE, viewport: { width: 320, height: 568 } });
    await textOf(page.getByRole("alert")).toContain("Two players are called");
    expect(await button(page, "Add a player").isDisabled()).toBe(true);
    await textbox(page, "Name 8").fill("Hal");
    await textbox(page, "Name 8").press("Enter");
    for (const name of names.slice(0, -1)) await enter(page, `Enter Ones for ${name}`, "2");
    await eventually(() => isInSight(button(page, "Enter Ones for Hal"))).toBe(true);
    await expectAccessible(page);

    await button(page, "Players").press("Enter");
    await textbox(page, "Name 1").fill("Anna");
    await button(page, "Go on with this game").press("Enter");
    await storedText(page, "yahtzee-game").toContain("Anna: scored ones 2");
  });

  it("lets a computer play, and undoes its turn with the one before", async () => {
    const page = await visitTable(["Ann", "beginner computer"]);
    await page.getByLabel("Hints").uncheck();
    await button(page, "Roll 5 dice").click();
    await button(page, /in Chance$/).click();
    await textOf(turn(page)).toMatch(/Turn 2 of 13: Ann .* Computer: .* for \d+/);
    const record = await downloadFrom(button(page, "Save game"));
    expect(record).toContain("# computer Computer: beginner");
    await button(page, "Undo").click();
    await textOf(turn(page)).toMatch(/Turn 1 of 13: Ann .*Roll 1 of 3/);
    await button(page, "Redo").click();
    expect(await downloadFrom(button(page, "Save game"))).toBe(record);
    await button(page, "Take back a move").click();
    await textOf(pad(page)).toContain("Total 0 0");
  });

  it("gives the chances and the move that wins, and then reviews the match", async () => {
    const { page } = await visit("#/yahtzee");
    await open(page, lateMatch());
    await page.getByLabel("Use my own dice").check();
    await textOf(pad(page)).not.toContain("%");
    await page.getByLabel("Chances to win").check();
    await textOf(pad(page)).toMatch(/Wins \d+% \d+%/);
    await textbox(page, /you rolled$/).pressSequentially("12346");
    await textOf(panel(page, "Play to win")).toMatch(/Expected score Wins .*%/);
    await button(page, /^Score \d/).click();

    await textOf(panel(page, "Chances given away")).toMatch(/turn \d+, roll \d [\d.]+% .* Better:/);
    await textOf(panel(page, "Ann wins with 258")).toContain("Total 258");
    await textOf(panel(page, "Chances to win")).toMatch(/13 Bob: [\w ]+ for \d+ 100% 0% /);
    await textOf(panel(page, "Review")).toContain("A score of 258 is better than 59% of perfect games.");
    await expectAccessible(page);
  });

  it("stores the match that it shows, and undoes to the start, under random use", async () => {
    const { page } = await visit("#/yahtzee");
    await page.getByLabel("Hints").uncheck();
    await page.getByLabel("Use my own dice").check();
    async function fillCell(_: Page, choice: number) {
      await clickAny(page, /^(Enter \w+ for|Enter \w+s$|Correct)/, choice);
      if ((await dialog(page).count()) === 0) return;
      await clickAny(page, /^(\d|Empty)/, choice);
      await page.keyboard.press("Escape");
      await dialog(page).waitFor({ state: "detached" });
    }
    await useAtRandom(page, [
      fillCell,
      fillCell,
      fillCell,
      () => open(page, "players Ann, Bob, Cy\nAnn: 55555 yahtzee\n").then(() => pad(page).waitFor()),
      (_, n) => clickAny(page, /^(Take back|New game)/, n),
    ]);
  });
});

inBrowser("Yahtzee's odds and targets", () => {
  it("draws the odds of a last turn, and plays for a target", async () => {
    const { page } = await visit("#/yahtzee", PHONE);
    await open(page, example("yahtzee-game.txt").replace(/ keep none.*/, ""));
    await page.getByLabel("Odds").check();
    await textbox(page, "Target score").fill("25o");
    await textbox(page, "Target score").press("Enter");
    await textOf(page.getByRole("alert")).toContain("not a whole number");
    await textbox(page, "Target score").fill("999");
    await textbox(page, "Target score").press("Enter");
    await reload(page);
    await textOf(panel(page, "Play for 999")).toMatch(/Chance .* 0\.0% .*out of reach/);
    await textOf(panel(page, "Odds")).toMatch(/Median \d+ Upper bonus .* 999 or more 0%/);
    expect(await page.locator(".odds-chart .band").count()).toBeGreaterThan(1);
    await expectAccessible(page);
  });

  it("labels an estimate, and works out the exact chances, or stops", async () => {
    const { page } = await visit("#/yahtzee");
    await open(page, "11346");
    await textbox(page, "Target score").fill("250");
    await textbox(page, "Target score").press("Enter");
    await textOf(panel(page, "Play for 250")).toContain("Chance (estimate)");
    await button(page, "Work out the exact ones").click();
    await textOf(panel(page, "Play for 250")).toMatch(/Working out the exact chances… [1-9]/);
    await button(page, "Stop").click();
    await eventually(() => Promise.resolve(page.workers().length)).toBe(1);
    await textOf(panel(page, "Play for 250")).toContain("These chances are estimates");

    await open(page, "scored ones 3\nscored four of a kind 0\n11346");
    await textOf(turn(page)).toContain("Turn 3");
    await button(page, "Work out the exact ones").click();
    await textOf(panel(page, "Play for 250")).toMatch(/Expected score Chance Keep 6 [\d.]+ 22\.9%/);
  });
});
