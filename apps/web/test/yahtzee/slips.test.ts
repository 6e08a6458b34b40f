import type { BrowserContextOptions, Page } from "playwright-core";
import { expect, it } from "vitest";
import {
  PHONE,
  button,
  doubleTap,
  editorText,
  eventually,
  example,
  inBrowser,
  isInSight,
  panel,
  paste,
  reload,
  storedText,
  textbox,
  textOf,
  upload,
  visit,
} from "../browser.ts";
import { clickAny, useAtRandom } from "../random-use.ts";

const turn = (page: Page) => panel(page, /^Turn/);
const type = (page: Page, dice: string) => textbox(page, /you rolled$/).pressSequentially(dice);

/** Hints need the solver's table, which takes seconds. */
async function visitPlay(options?: BrowserContextOptions) {
  const { page } = await visit("#/yahtzee", options);
  await page.getByLabel("Hints").uncheck();
  return page;
}

async function holdThree(page: Page, dice: string) {
  await page.getByLabel("Use my own dice").check();
  await type(page, dice);
  for (const place of [1, 2, 3]) await button(page, new RegExp(`^Hold die ${place}`)).click();
}

inBrowser("Yahtzee, with slips", () => {
  it("takes the first dice typed as roll 1, and keeps the holds through Undo and a reload", async () => {
    const page = await visitPlay();
    await button(page, "Roll 5 dice").click();
    await holdThree(page, "66612");
    await textOf(turn(page)).toContain("Roll 1 of 3: 6 6 6 1 2");
    await type(page, "64");
    await textOf(turn(page)).toContain("Roll 2 of 3: 6 6 6 6 4");
    await button(page, "Undo").click();
    await reload(page);
    await type(page, "65");
    await textOf(turn(page)).toContain("Roll 2 of 3: 6 6 6 6 5");
    await button(page, "Score 24 in Sixes").click();
    await storedText(page, "yahtzee-game").toContain("66612 keep 666 roll 66665 sixes 24");
  });

  it("takes all five dice as one roll", async () => {
    const page = await visitPlay();
    await holdThree(page, "55512");
    await type(page, "55556");
    await textOf(turn(page)).toContain("Roll 2 of 3: 5 5 5 5 6");
  });

  it("takes a double tap on the pad as two dice, and deletes a wrong one", async () => {
    const page = await visitPlay(PHONE);
    await page.getByLabel("Use my own dice").check();
    await doubleTap(button(page, "Add a 2"));
    await button(page, "Add a 5").tap();
    await button(page, "Delete last die").tap();
    await eventually(() => textbox(page, /you rolled$/).inputValue()).toBe("22");
  });

  it("makes one move of a double click or tap", async () => {
    const page = await visitPlay(PHONE);
    await button(page, "Roll 5 dice").dblclick();
    await textOf(turn(page)).toContain("Roll 1 of 3");
    await doubleTap(button(page, "Roll 5 dice"));
    await textOf(turn(page)).toContain("Roll 2 of 3");
    const chance = button(page, /in Chance$/);
    await chance.scrollIntoViewIfNeeded();
    const scrolled = await page.evaluate(() => scrollY);
    await doubleTap(chance);
    await textOf(turn(page)).toMatch(/Turn 2 .*Roll to start/);
    expect(await page.evaluate(() => scrollY)).toBe(scrolled);
  });

  it("keeps the dice and the best move in sight while a box is chosen on a phone", async () => {
    const { page } = await visit("#/yahtzee", PHONE);
    const lastTurn = example("yahtzee-game.txt").replace(/ keep none.*/, "");
    await page.getByLabel("Open game").setInputFiles(upload("game.txt", lastTurn));
    await textOf(turn(page)).toContain("Best: Reroll all five");
    await panel(page, "Scorecard").getByText("Total").scrollIntoViewIfNeeded();
    expect(await isInSight(button(page, /^Hold die 1/))).toBe(true);
    expect(await isInSight(page.getByText("Best: Reroll"))).toBe(true);
  });

  it("brings a game back after New game, or a change of rules and a reload", async () => {
    const page = await visitPlay();
    await button(page, "Undo").click({ force: true });
    await holdThree(page, "66612");
    await button(page, "Score 18 in Sixes").click();
    await button(page, "New game").click();
    await button(page, "Take back a move").click({ force: true });
    await button(page, "Undo").click();
    await textOf(panel(page, "Scorecard")).toContain("Total 18");
    await page.getByLabel("Rules").press("ArrowDown");
    await textOf(panel(page, "Scorecard")).toContain("Total 0");
    await reload(page);
    await button(page, "Undo").click();
    await textOf(panel(page, "Scorecard")).toContain("Total 18");
  });

  it("gives Best card an example that fits, whole rolls, game 1 of new text, and a saved game's rolls", async () => {
    const { page } = await visit("#/yahtzee/best");
    const [rolls, card] = [textbox(page, "Rolls"), panel(page, "Best card")];
    await page.getByLabel("Rules").selectOption({ index: 3 });
    await textOf(card).toMatch(/Example .*Two pairs/);
    await button(page, "Undo").click();

    await paste(rolls, example("yahtzee-1.in"), { selectAll: false });
    await button(page, "Next game").click();
    await textOf(card).toContain("Total 327");
    await button(page, "Clear").click();
    await paste(rolls, example("yahtzee-1.in"));
    await textOf(card).toMatch(/1 of 2 .*Total 90/);

    await button(page, "Clear").click();
    await page.keyboard.type("1234");
    await button(page, "Add a 5").click();
    await reload(page);
    await editorText(rolls).toBe("12345");
    await textOf(card).toContain("12 to go");

    await paste(rolls, example("yahtzee-game.txt"));
    await textOf(card).toMatch(/final rolls of a saved game.* Total \d+/);
  });

  it("stores the game that it shows, and undoes to the start, under random use", async () => {
    const page = await visitPlay();
    await page.getByLabel("Use my own dice").check();
    const tapDice = async (_: Page, choice: number) => {
      for (let die = 0; die <= choice % 6; die++) await clickAny(page, /^Add a/, choice * (die + 1) + die);
    };
    await useAtRandom(
      page,
      [
        tapDice,
        tapDice,
        tapDice,
        (_, n) => clickAny(page, /^Hold die/, n),
        (_, n) => clickAny(page, /^Score/, n),
        (_, n) => clickAny(page, /^(Delete|Take back|New game)/, n),
        (_, n) => page.getByLabel("Rules").selectOption({ index: n % 5 }),
      ],
      { steps: 40 },
    );
  });

  it("stores the rolls that it shows, and undoes to the start, under random use", async () => {
    const { page } = await visit("#/yahtzee/best");
    await useAtRandom(page, [
      (_, n) => clickAny(page, /^(Add a|Delete|Clear)/, n),
      (_, n) => textbox(page, "Rolls").pressSequentially(String(n)),
      (_, n) => paste(textbox(page, "Rolls"), "1 2 3 4 5\n".repeat(1 + (n % 4))),
      (_, n) => page.getByLabel("Rules").selectOption({ index: n % 5 }),
    ]);
  });
});
