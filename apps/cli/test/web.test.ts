import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, it, onTestFinished } from "vitest";
import { MAIN, reckoner } from "./reckoner.ts";

async function serve() {
  const server = spawn(process.execPath, [MAIN, "web", "--port", "0"]);
  onTestFinished(() => void server.kill());
  return String(await once(server.stdout, "data")).trim();
}

it("serves the page, and only the page, on the loopback address", async () => {
  const address = await serve();
  expect(address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  expect((await fetch(`${address}..%2fmain.js`)).status).toBe(403);
  expect((await fetch(`${address}main.js`)).status).toBe(404);
  expect((await fetch(`${address}%`)).status).toBe(400);
  expect((await fetch(address, { headers: { range: "bytes=9-3" } })).status).toBe(416);
  const page = await fetch(address);
  expect(page.headers.get("content-security-policy")).toContain("default-src 'self'");
  expect(await page.text()).toContain("<title>Reckoner</title>");
});

it("says when the port is taken", async () => {
  const { port } = new URL(await serve());
  expect(reckoner(["web", "--port", port])).toEqual({
    status: 2,
    stdout: "",
    stderr: `--port ${port}: address already in use\n`,
  });
});
