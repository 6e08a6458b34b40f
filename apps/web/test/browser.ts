import axe from "axe-core";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium, type Browser, type BrowserContextOptions, type Locator, type Page } from "playwright-core";
import serveStatic from "serve-static";
import { describe, expect, onTestFinished } from "vitest";

const FOLDER = "/some/folder";
/** Only a hang should time out, however loaded the machine. */
const PATIENCE_MS = Number(process.env.RECKONER_PATIENCE_MS ?? 90_000);
/** Best first. The headless shell is the same engine with no window round it, and is a quarter faster. */
const BROWSERS = [
  "chromium-headless-shell",
  "chrome-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
];
const PATH = (process.env.PATH ?? "").split(delimiter);
const executablePath =
  process.env.RECKONER_BROWSER ??
  BROWSERS.flatMap((name) => PATH.map((folder) => join(folder, name))).find(existsSync);

const UNWANTED_FEATURES = [
  // Every new window would draw its address bar's menus, which takes as long as loading the page.
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  // This list takes the place of Playwright's, so it repeats those that lose input or call out to the network.
  "PaintHolding",
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "AimEnabled",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PreconnectToSearch",
];

export const examplePath = (name: string) =>
  fileURLToPath(new URL(`../../../examples/${name}`, import.meta.url));
export const example = (name: string) => readFileSync(examplePath(name), "utf8");

/** One for all the test files that a worker runs. It ends with that worker. */
let browser: Browser | undefined;

/** A suite that needs a browser. Without one it is skipped aloud, except in CI, where it fails. */
export function inBrowser(name: string, suite: () => void) {
  const skip = !executablePath && !process.env.CI;
  if (skip) process.stderr.write(`SKIPPED ${name}: put chromium on PATH, or its path in RECKONER_BROWSER\n`);
  describe.skipIf(skip)(name, { timeout: 4 * PATIENCE_MS }, suite);
}

/** Runs in the page, so that its dice fall alike in every run. */
function seedRandom() {
  let state = 1;
  Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;
}

interface VisitOptions extends BrowserContextOptions {
  /** Console errors that the test brings about on purpose. */
  expectedError?: RegExp;
}

/** Opens the built page, served from a sub-path. The test fails on a console error or a request to another origin. */
export async function visit(address: string, { expectedError, ...options }: VisitOptions = {}) {
  if (!executablePath) throw new Error("CI needs chromium on PATH, or its path in RECKONER_BROWSER");
  browser ??= await chromium.launch({
    executablePath,
    args: [`--disable-features=${UNWANTED_FEATURES.join()}`],
  });
  const files = serveStatic(fileURLToPath(new URL("../dist", import.meta.url)));
  const server = createServer((request, response) => {
    request.url = request.url?.startsWith(FOLDER) ? request.url.slice(FOLDER.length) : "/missing";
    files(request, response, () => response.writeHead(404).end());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const stopServer = () => server.close().closeAllConnections();

  const context = await browser.newContext({
    baseURL: `${origin}${FOLDER}/`,
    reducedMotion: "reduce",
    // It would fetch the whole build for every test.
    serviceWorkers: "block",
    ...options,
  });
  context.setDefaultTimeout(PATIENCE_MS);
  await context.addInitScript(seedRandom);
  const complaints: string[] = [];
  context.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
  context.on("weberror", (error) => complaints.push(String(error.error())));
  context.on(
    "request",
    (request) => new URL(request.url()).origin !== origin && complaints.push(request.url()),
  );
  onTestFinished(async () => {
    await context.close();
    stopServer();
    expect(complaints.filter((complaint) => !expectedError?.test(complaint))).toEqual([]);
  });
  const page = await context.newPage();
  await page.goto(address);
  return { page, context, stopServer };
}

export const panel = (page: Page, name: string | RegExp) => page.getByRole("region", { name, exact: true });
export const button = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole("button", { name, exact: true });
export const textbox = (page: Page, name: string | RegExp) =>
  page.getByRole("textbox", { name, exact: true });

export const eventually = <Value>(read: () => Promise<Value>) => expect.poll(read, { timeout: PATIENCE_MS });

/** The visible text, with single spaces, once it meets the matcher. */
export const textOf = (locator: Locator) =>
  eventually(async () => (await locator.innerText()).replace(/\s+/g, " "));

export const focused = (page: Page) => textOf(page.locator(":focus"));

export const upload = (name: string, contents: string | Buffer) => ({
  name,
  mimeType: "",
  buffer: Buffer.from(contents),
});

/** Holds back every question to a worker, until the function that this returns is called. */
export async function stallWorkers(page: Page) {
  const release = await page.evaluateHandle(() => {
    const original = Object.getOwnPropertyDescriptor(Worker.prototype, "postMessage") ?? {};
    const held: (() => void)[] = [];
    Worker.prototype.postMessage = function (...question: unknown[]) {
      held.push(() => this.postMessage(...(question as [unknown])));
    };
    return () => {
      Object.defineProperty(Worker.prototype, "postMessage", original);
      for (const send of held) send();
    };
  });
  return () => release.evaluate((send) => send());
}

/** The file that a click on `control` gives. `afterClick` runs before it is waited for. */
export async function downloadFrom(control: Locator, afterClick?: () => Promise<void>) {
  const [download] = await Promise.all([
    control.page().waitForEvent("download"),
    control.click().then(afterClick),
  ]);
  return readFileSync(await download.path(), "utf8");
}

export async function paste(box: Locator, text: string, { selectAll = true } = {}) {
  await box.page().context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await box.focus();
  await box.evaluate((_, text) => navigator.clipboard.writeText(text), text);
  if (selectAll) await box.press("ControlOrMeta+a");
  await box.press("ControlOrMeta+v");
}

/** Reads what the page has stored under a key, after storing `record` there if one is given. */
export function stored(page: Page, key: string, record?: unknown) {
  return page.evaluate(
    ([key, record]) =>
      new Promise<unknown>((resolve) => {
        const opening = indexedDB.open("reckoner");
        // The page has yet to make its database, and must be left to.
        opening.onupgradeneeded = () => opening.transaction?.abort();
        opening.onerror = (event) => {
          event.preventDefault();
          resolve(null);
        };
        opening.onsuccess = () => {
          const transaction = opening.result.transaction("shelf", "readwrite");
          if (record !== undefined) transaction.objectStore("shelf").put(record, key);
          const reading = transaction.objectStore("shelf").get(key);
          transaction.oncomplete = () => resolve(reading.result);
        };
      }),
    [key, record] as const,
  );
}

export const storedText = (page: Page, key: string) =>
  eventually(async () => JSON.stringify((await stored(page, key)) ?? null));

/** The text of an editor, which must be short enough to be drawn whole. */
export const editorText = (box: Locator) =>
  eventually(async () => (await box.locator(".cm-line").allTextContents()).join("\n"));

export const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };

/** Two taps on the place where the control first stood. Their times are set, so that a slow machine does not part them. */
export async function doubleTap(control: Locator) {
  await control.scrollIntoViewIfNeeded();
  const { x = 0, y = 0, width = 0, height = 0 } = (await control.boundingBox()) ?? {};
  const session = await control.page().context().newCDPSession(control.page());
  const start = Date.now() / 1000;
  for (const [i, type] of (["touchStart", "touchEnd", "touchStart", "touchEnd"] as const).entries()) {
    const touchPoints = type === "touchStart" ? [{ x: x + width / 2, y: y + height / 2 }] : [];
    await session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: start + i * 0.06 });
  }
}

/** Whether all of it is in the window, and under nothing else. */
export const isInSight = (locator: Locator) =>
  locator.evaluate((element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const onTop = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    return top >= 0 && bottom <= innerHeight && element.contains(onTop);
  });

/** Reloads once all work is stored. */
export async function reload(page: Page) {
  await page.locator("[data-unsaved]").waitFor({ state: "detached" });
  await page.reload();
  await page.getByRole("group", { name: "History" }).waitFor();
}

export async function expectAccessible(page: Page) {
  await eventually(() => page.locator("[aria-busy=true]").count()).toBe(0);
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>("axe.run()");
  expect(
    violations.map(({ id, nodes }) => [
      id,
      nodes.map(({ html, failureSummary }) => html + (failureSummary ?? "")),
    ]),
  ).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}
