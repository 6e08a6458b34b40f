// The page's own tests run in Chromium. Here each tool, as the command serves it, loads, computes, and reloads in the
// two other engines.
/* global document, getComputedStyle */
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { root } from "../scripts/workspace.mjs";
import { openWebKit } from "./webkit.mjs";

/** Only a hang should time out, however loaded the machine. */
const PATIENCE_MS = 180_000;
const TOOL = ".tool:not([hidden])";
const UNDO = `${TOOL} .undo-bar button`;

async function openFirefox(t) {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: "/usr/bin/firefox-esr",
    timeout: PATIENCE_MS,
  });
  t.after(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE_MS);
  return page;
}

async function servePage(t) {
  const server = spawn(process.execPath, [join(root, "apps/cli/dist/main.js"), "web", "--port", "0"], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  t.after(() => server.kill());
  const [address] = await once(createInterface(server.stdout), "line");
  return address;
}

/** Runs in the page. It gives nothing until all work is stored. */
function readTool(selector) {
  const tool = document.querySelector(selector);
  return tool && !tool.querySelector("[data-unsaved]") ? tool.innerText.replace(/\s+/g, " ") : "";
}

async function expectText(page, pattern) {
  let text = "";
  for (const end = Date.now() + PATIENCE_MS; !pattern.test(text) && Date.now() < end; await pause(100)) {
    text = await page.evaluate(readTool, TOOL);
  }
  assert.match(text, pattern);
}

/** What a user does in each tool, with what it shows before and after. */
const USES = [
  {
    view: "nethack",
    before: /Example .*3 prices/,
    async act(page) {
      await page.type(`${TOOL} .cm-content`, "You see here an oak wand (for sale, 500 zorkmids).");
      const layout = await page.evaluate(
        () => getComputedStyle(document.querySelector(".cm-scroller")).display,
      );
      assert.equal(layout, "flex", "the editor's own styles must pass the content security policy");
    },
    after: /oak wand Asking 500 .*wishing/,
  },
  {
    view: "garden",
    before: /Total cost 25\b/,
    act: (page) => page.click('[aria-label="Keep snails in the bed"]'),
    after: /Total cost 21\b/,
  },
  {
    view: "yahtzee",
    before: /Roll to start/,
    act: (page) => page.click(".roll"),
    after: /Roll 1 of 3: .* \d{3}\.\d\d best/,
  },
];

for (const [name, open] of Object.entries({ Firefox: openFirefox, WebKit: openWebKit })) {
  test(`each tool computes, stores and undoes in ${name}`, { timeout: 5 * PATIENCE_MS }, async (t) => {
    const [address, page] = await Promise.all([servePage(t), open(t)]);
    for (const { view, before, act, after } of USES) {
      await page.goto(`${address}#/${view}`);
      await expectText(page, before);
      await act(page);
      await expectText(page, after);
      await page.reload();
      await expectText(page, after);
      // Slow typing is several steps.
      while (!/Nothing to undo/.test(await page.evaluate(readTool, TOOL))) {
        await page.evaluate((selector) => document.querySelector(selector).click(), UNDO);
      }
      await expectText(page, before);
    }
  });
}
