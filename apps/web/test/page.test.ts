import { expect, it } from "vitest";
import { gzipSync } from "node:zlib";
import {
  button,
  expectAccessible,
  focused,
  inBrowser,
  panel,
  paste,
  textbox,
  textOf,
  visit,
} from "./browser.ts";

/** Each view, with something that only shows once its example has been worked out. */
const VIEWS = [
  ["#/", "Luck, or a mistake?"],
  ["#/nethack", "Call it"],
  ["#/nethack/price", "Base price"],
  ["#/nethack/notebook", "State a fact"],
  ["#/garden", "Total cost"],
  ["#/garden/find", "Pattern"],
  ["#/garden/audit", "2 missed"],
  ["#/yahtzee", "Roll 5 dice"],
  ["#/yahtzee/best", "327"],
  ["#/yahtzee/review", "Record"],
] as const;

/** Runs in the page. */
function overflowWithLargeText() {
  const { documentElement } = document;
  documentElement.style.fontSize = "150%";
  const overflow = documentElement.scrollWidth - documentElement.clientWidth;
  documentElement.style.fontSize = "";
  return overflow;
}

inBrowser("the page", () => {
  it.each([
    ["light", 1280],
    ["dark", 320],
  ] as const)("is accessible in every view, %s and %i px wide", async (colorScheme, width) => {
    const { page } = await visit("./", { colorScheme, viewport: { width, height: 800 } });
    for (const [address, result] of VIEWS) {
      await page.goto(address);
      await textOf(page.getByRole("main")).toContain(result);
      expect(await page.title()).toContain("Reckoner");
      await expectAccessible(page);
      expect([address, await page.evaluate(overflowWithLargeText)]).toEqual([address, 0]);
    }
  });

  it("loads under 60 kB of gzipped script before a tool is opened", async () => {
    const { page } = await visit("./");
    const loaded = await page.evaluate(() =>
      performance.getEntriesByType("resource").map(({ name }) => name),
    );
    const scripts = loaded.filter((name) => name.endsWith(".js"));
    const sizes = await Promise.all(
      scripts.map(async (name) => gzipSync(await (await fetch(name)).text()).length),
    );
    expect(scripts.join()).toMatch(/index/);
    expect(scripts.join()).not.toMatch(/nethack|garden|yahtzee/);
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(60_000);
  });

  it("works offline after one visit, in tools that were never opened", async () => {
    const { page, context, stopServer } = await visit("./", { serviceWorkers: "allow" });
    await page.evaluate(() => navigator.serviceWorker.ready.then(() => undefined));
    stopServer();
    await context.setOffline(true);
    await page.reload();
    for (const [address, result] of VIEWS) {
      await page.goto(address);
      await textOf(page.getByRole("main")).toContain(result);
    }
    await page.goto("#/nethack/notebook");
    await button(page, "Try a recorded game").click();
    await textOf(panel(page, "From a file")).toContain("now holds");
  });

  it("says so when a tool's worker does not load", async () => {
    const { page, context } = await visit("./");
    await context.route(/assets\/worker-/, (route) =>
      route.fulfill({ contentType: "text/javascript", body: "(" }),
    );
    await page.goto("#/garden");
    await textOf(page.getByRole("alert")).toContain("did not load");
  });

  it("forbids other origins", async () => {
    const { page } = await visit("./", { expectedError: /Content Security Policy/ });
    const violated = await page.evaluate(
      () =>
        new Promise((resolve) => {
          addEventListener("securitypolicyviolation", (event) => resolve(event.effectiveDirective));
          // The same server under another name is another origin.
          fetch(location.href.replace("127.0.0.1", "localhost"), { mode: "no-cors" }).then(
            () => resolve("none"),
            () => undefined,
          );
        }),
    );
    expect(violated).toBe("connect-src");
  });

  it("takes the focus to a tool that is opened from the front page", async () => {
    const { page } = await visit("./");
    await page.getByRole("link", { name: "Weed the bed" }).press("Enter");
    await focused(page).toBe("Weed the bed, pay the bill");
    await page.keyboard.press("Tab");
    await focused(page).toBe("Tidy");
  });

  it("keeps what was pasted during a look at another tool", async () => {
    const { page } = await visit("#/garden");
    await paste(textbox(page, "Job"), "3 3 1\n1 1 # stone 7\n...\n.#.\n...\n");
    await page.getByRole("link", { name: "Yahtzee" }).click();
    await page.goBack();
    await textOf(panel(page, "Invoice")).toContain("Total cost 7");
  });
});
