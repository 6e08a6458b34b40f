// Drives WebKit through WebKitWebDriver, which speaks plain WebDriver and needs a display.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as pause } from "node:timers/promises";

const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** A page with the few methods of Puppeteer's that the check uses. It closes when the test `t` ends. */
export async function openWebKit(t) {
  const port = await freePort();
  const driver = spawn("xvfb-run", ["--auto-servernum", "WebKitWebDriver", `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  await once(driver, "spawn");
  t.after(() => process.kill(-driver.pid));

  async function call(path, body) {
    const request = body && { method: "POST", body: JSON.stringify(body) };
    const { value } = await (await fetch(`http://127.0.0.1:${port}${path}`, request)).json();
    if (value?.error) throw new Error(`WebKit, at ${path}: ${value.error}. ${value.message}`);
    return value;
  }
  while (!(await call("/status").catch(() => false))) await pause(100, undefined, { signal: t.signal });
  const { sessionId } = await call("/session", { capabilities: {} });
  const send = (path, body = {}) => call(`/session/${sessionId}${path}`, body);
  const find = async (selector) =>
    (await send("/element", { using: "css selector", value: selector }))[ELEMENT];

  return {
    goto: (url) => send("/url", { url }),
    reload: () => send("/refresh"),
    evaluate: (work, ...args) => send("/execute/sync", { script: `return (${work})(...arguments)`, args }),
    click: async (selector) => send(`/element/${await find(selector)}/click`),
    type: async (selector, text) => send(`/element/${await find(selector)}/value`, { text }),
  };
}
