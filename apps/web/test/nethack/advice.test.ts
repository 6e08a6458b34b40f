import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { button, expectAccessible, inBrowser, paste, textbox, textOf, upload, visit } from "../browser.ts";
import { article, exported, openView, screenOf, state } from "./page.ts";

const FORMAT_2 = readFileSync(
  new URL("../../../../packages/core-nethack/test/fixtures/notebook-2.json", import.meta.url),
  "utf8",
);

inBrowser("NetHack advice", () => {
  it("advises a test, takes its result picked or typed, and says which items could be a type", async () => {
    const { page } = await visit("#/nethack");
    await paste(textbox(page, "Screen"), screenOf("an oak wand", 175));
    const oak = article(page, "oak wand");
    await textOf(oak).toMatch(/Engrave with it: .*Risk in zapping it: /);

    await openView(page, "Notebook");
    await oak.getByText("Add a test's result").click();
    await oak.getByLabel("What happened").selectOption("ice cubes drop from the wand");
    await expectAccessible(page);
    await button(oak, "Add the result").click();
    await textOf(oak).toMatch(/100% cold/);

    await state(page, "tin wand, engraved: the bugs stop moving");
    await textbox(page, /Which items could be/).fill("death");
    await textOf(page.locator(".could-be")).toMatch(/9% tin wand death/);
  });

  it("asks which item a finding was about, and takes the answer", async () => {
    const { page } = await visit("#/nethack/notebook");
    await page.getByLabel("Import a notebook").setInputFiles(upload("game.json", FORMAT_2));
    await button(page, "The tin wand").click();
    await textOf(article(page, "tin wand")).toMatch(/100% sleep/);
    expect((await exported(page)).evidence.map(({ kind }) => kind)).not.toContain("finding");
  });
});
