// The page's own tests run in Chromium. Here the page, as the command serves it, is put to work in all three engines:
// each tool computes, stores and undoes, every kind of recording replays, and it all loads again with no server.
/* global DataTransfer, document, getComputedStyle */
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { root } from "../scripts/workspace.mjs";
import { packedRecordings } from "./packed-recordings.mjs";
import { openWebKit } from "./webkit.mjs";

/** Only a hang should time out, however loaded the machine. */
const PATIENCE_MS = Number(process.env.RECKONER_PATIENCE_MS ?? 180_000);
const TOOL = ".tool:not([hidden])";
const UNDO = `${TOOL} .undo-bar button`;

async function openWithPuppeteer(t, options) {
  const browser = await puppeteer.launch({ ...options, timeout: PATIENCE_MS, protocolTimeout: PATIENCE_MS });
  t.after(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE_MS);
  return page;
}

const BROWSERS = {
  // Chromium's sandbox does not start as root, which CI is.
  Chromium: (t) => openWithPuppeteer(t, { executablePath: "/usr/bin/chromium", args: ["--no-sandbox"] }),
  Firefox: (t) => openWithPuppeteer(t, { browser: "firefox", executablePath: "/usr/bin/firefox-esr" }),
  WebKit: openWebKit,
};

async function servePage(t) {
  const server = spawn(process.execPath, [join(root, "apps/cli/dist/main.js"), "web", "--port", "0"], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  t.after(() => server.kill());
  const [address] = await once(createInterface(server.stdout), "line");
  async function stop() {
    server.kill();
    await once(server, "exit");
  }
  return { address, stop };
}

/** Runs in the page. It gives nothing until all work is stored, and every answer is in. */
function readTool(selector) {
  const tool = document.querySelector(selector);
  return tool && !tool.querySelector("[data-unsaved], [aria-busy=true]")
    ? tool.innerText.replace(/\s+/g, " ")
    : "";
}

async function expectText(page, pattern) {
  let text = "";
  for (const end = Date.now() + PATIENCE_MS; !pattern.test(text) && Date.now() < end; await pause(100)) {
    text = await page.evaluate(readTool, TOOL);
  }
  assert.match(text, pattern);
  return text;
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
    after: /Total cost 19\b/,
  },
  {
    view: "yahtzee",
    before: /Roll to start/,
    act: (page) => page.click(".roll"),
    after: /Roll 1 of 3: .* \d{3}\.\d\d best/,
  },
];

async function undoAll(page) {
  while (!/Nothing to undo/.test(await expectText(page, /Undo/))) {
    await page.evaluate((selector) => document.querySelector(selector).click(), UNDO);
  }
}

async function useEachTool(page, address) {
  for (const { view, before, act, after } of USES) {
    await page.goto(`${address}#/${view}`);
    await expectText(page, before);
    await act(page);
    await expectText(page, after);
    await page.reload();
    await expectText(page, after);
    await undoAll(page);
    await expectText(page, before);
  }
}

/** Runs in the page. */
function chooseFile(selector, name, base64) {
  const chosen = new DataTransfer();
  chosen.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name));
  const input = document.querySelector(selector);
  input.files = chosen.files;
  input.dispatchEvent(new Event("change"));
}

async function replayEachKind(page, address) {
  await page.goto(`${address}#/nethack/notebook`);
  let plain;
  for (const [name, bytes] of Object.entries(packedRecordings())) {
    await expectText(page, /Nothing here yet/);
    await page.evaluate(chooseFile, `${TOOL} input[type=file]`, name, bytes.toString("base64"));
    const shown = (await expectText(page, /\d\d items.*now holds|✕/)).replaceAll(name, "");
    assert.doesNotMatch(shown, /✕/);
    assert.equal(shown, (plain ??= shown), `${name} must give what the plain ttyrec gives`);
    await undoAll(page);
  }
}

async function loadOffline(page, { address, stop }) {
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => true));
  await stop();
  for (const { view, before } of USES) {
    await page.goto(`${address}#/${view}`);
    await page.reload();
    await expectText(page, before);
  }
}

for (const [name, open] of Object.entries(BROWSERS)) {
  test(name, { timeout: 10 * PATIENCE_MS }, async (t) => {
    const [server, page] = await Promise.all([servePage(t), open(t)]);
    await t.test("each tool computes, stores and undoes", () => useEachTool(page, server.address));
    await t.test("each kind of recording replays", () => replayEachKind(page, server.address));
    await t.test("each tool loads offline", () => loadOffline(page, server));
  });
}
