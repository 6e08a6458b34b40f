import type { Page } from "playwright-core";
import { expect, it } from "vitest";
import {
  button,
  eventually,
  inBrowser,
  panel,
  reload,
  stored,
  storedText,
  textOf,
  visit,
} from "./browser.ts";
import { article, state } from "./nethack/page.ts";

const asksBeforeLeaving = () => !dispatchEvent(new Event("beforeunload", { cancelable: true }));
const facts = (page: Page) => button(panel(page, "Evidence"), /^Retract/);

inBrowser("any tool, with slips", () => {
  it("asks before it is left in the moment after a change, and asks once to keep its storage", async () => {
    const { page } = await visit("#/nethack/notebook");
    const requests = await page.evaluateHandle(() => {
      const calls = { count: 0 };
      navigator.storage.persist = () => Promise.resolve(++calls.count > 0);
      return calls;
    });
    await state(page, "the oak wand is death");
    const asks = await button(page, "New game").evaluate((control: HTMLElement) => {
      control.click();
      return !dispatchEvent(new Event("beforeunload", { cancelable: true }));
    });
    expect(asks).toBe(true);
    await eventually(() => page.evaluate(asksBeforeLeaving)).toBe(false);
    expect(await requests.jsonValue()).toEqual({ count: 1 });
  });

  it("acts once on a held Enter, and undoes in one tab what was done in another", async () => {
    const { page, context } = await visit("#/yahtzee");
    await page.getByLabel("Hints").uncheck();
    await button(page, "Roll 5 dice").focus();
    for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down("Enter");
    await page.keyboard.up("Enter");
    await textOf(panel(page, /^Turn/)).toContain("Roll 1 of 3");

    const other = await context.newPage();
    await other.goto("#/yahtzee");
    await button(other, "Undo").click();
    await textOf(panel(page, /^Turn/)).toContain("Roll to start");
  });

  it("stays on the page when a file is dropped beside its target", async () => {
    const { page } = await visit("./");
    const isOpenedByBrowser = await page.getByRole("heading", { level: 1 }).evaluate((heading) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File(["text"], "job.txt"));
      return heading.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    });
    expect(isOpenedByBrowser).toBe(false);
  });

  it("keeps Undo when the stored work trips a bug", async () => {
    const { page, context } = await visit("#/nethack/notebook");
    await state(page, "the oak wand is death");
    await state(page, "the tin wand is digging");
    await context.addInitScript(() => {
      const send = Reflect.get(Worker.prototype, "postMessage") as (question: unknown) => void;
      Worker.prototype.postMessage = function (question: unknown) {
        if (JSON.stringify(question).includes("digging")) throw new Error("a bug");
        send.call(this, question);
      };
    });
    await reload(page);
    await textOf(page.getByRole("alert")).toContain("This view stopped: a bug");
    await button(page, "Undo").click();
    await textOf(article(page, "oak wand")).toContain("100% death");
  });

  it("keeps the work when its history is damaged, and after Back", async () => {
    const { page } = await visit("#/nethack/notebook");
    await state(page, "the oak wand is death");
    await storedText(page, "nethack-history").toContain("State");
    await stored(page, "nethack-history", { version: 1, undo: [{ label: 7 }] });
    await reload(page);
    await page.getByRole("link", { name: "Price", exact: true }).click();
    await eventually(() => page.title()).toBe("Price · NetHack · Reckoner");
    await page.goBack();
    await eventually(() => facts(page).count()).toBe(1);
    await textOf(page.getByRole("group", { name: "History" })).toContain("Nothing to undo");
  });
});
