import { expect, it } from "vitest";
import {
  PHONE,
  button,
  expectAccessible,
  inBrowser,
  panel,
  paste,
  reload,
  textbox,
  textOf,
  visit,
} from "../browser.ts";
import { article, openView, screenOf, statusOf } from "./page.ts";

const EVILHACK_STATUS = statusOf().replace("AC:10", "AC:10 MC:0 TH:5");
const offerFor = (label: string) =>
  `Akalapi offers 50 gold pieces for your scroll labeled ${label}.  Sell it?\n\n${EVILHACK_STATUS}\n`;

inBrowser("NetHack variants", () => {
  it("knows EvilHack by its status line, and asks for the races in the notebook", async () => {
    const { page } = await visit("#/nethack", PHONE);
    await paste(textbox(page, "Screen"), offerFor("KIRJE"));
    await textOf(panel(page, "Items")).toMatch(/EvilHack 0\.9\.3/);
    await page.getByLabel("Your race").selectOption("elf");
    await expectAccessible(page);

    await openView(page, "Notebook");
    await textOf(panel(page, "Notebook")).toMatch(/by its status line.*what race is Akalapi on Dlvl 6\?/);
    await page.getByLabel("Akalapi on Dlvl 6").selectOption({ index: 1 });
    await textOf(panel(page, "Notebook")).not.toMatch(/what race is/);
    await expectAccessible(page);
  });

  it("holds a shopkeeper's race for one screen only", async () => {
    const { page } = await visit("#/nethack");
    await paste(textbox(page, "Screen"), offerFor("KIRJE"));
    const shopkeeper = page.getByLabel("Shopkeeper", { exact: true });
    await page.getByLabel("Your race").selectOption("elf");
    await shopkeeper.selectOption("orc");
    await button(page, "Correct this screen").click();
    await textOf(article(page, "scroll labeled KIRJE")).toMatch(/KIR 300 /);
    await paste(textbox(page, "Screen"), offerFor("THARR"));
    await article(page, "scroll labeled THARR").waitFor();
    expect(await shopkeeper.inputValue()).toBe("As seen");
  });

  it("reads a screen again in the variant that is chosen, and keeps the choice", async () => {
    const { page } = await visit("#/nethack");
    await paste(textbox(page, "Screen"), screenOf("a gooey potion", 50));
    await page.getByLabel("Game", { exact: true }).selectOption("UnNetHack");
    await textOf(article(page, "a gooey potion")).toMatch(/booze/);
    await reload(page);
    await openView(page, "Notebook");
    await textOf(article(page, "gooey potion")).toMatch(/booze/);
    await button(page, "New game").click();
    await textOf(panel(page, "Notebook")).toMatch(/Nothing here yet/);
    expect(await page.getByLabel("Game", { exact: true }).inputValue()).toBe("UnNetHack");
  });

  it("looks up a price and a chart on the black market", async () => {
    const { page } = await visit("#/nethack/price");
    await page.getByLabel("Game", { exact: true }).selectOption("Slash'EM");
    await page.getByLabel("Your role").selectOption("Rogue");
    await page.getByLabel("Black market").selectOption("Yes");
    await textbox(page, "Zorkmids").fill("2600");
    await textOf(panel(page, "Candidates")).toMatch(/100% identify/);
    await textOf(panel(page, "Price chart")).toMatch(/Slash'EM 0\.0\.8E0F2, for one item.* 2600 /);
  });
});
