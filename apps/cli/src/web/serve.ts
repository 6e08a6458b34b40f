// Serves the built page.
import { once } from "node:events";
import { STATUS_CODES, createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import serveStatic from "serve-static";
import { blaming, note } from "../io/diagnostics.ts";
import { printJson, printLines } from "../io/output.ts";

const HOST = "127.0.0.1";
/** The page states its own policy. This one reaches its workers too, and forbids framing. */
const POLICY =
  "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'";

export async function serve({ port, json }: { port: number; json?: boolean }): Promise<void> {
  // The build puts the page beside the bundle.
  const page = serveStatic(fileURLToPath(new URL("web", import.meta.url)), { fallthrough: false });
  const server = createServer((request, response) => {
    response.setHeader("Content-Security-Policy", POLICY).setHeader("X-Content-Type-Options", "nosniff");
    page(request, response, (error) => {
      const status = error?.statusCode ?? 404;
      if (response.headersSent) response.destroy();
      else response.writeHead(status, { "Content-Type": "text/plain" }).end(STATUS_CODES[status]);
    });
  });
  await blaming(`--port ${port}`, () => once(server.listen(port, HOST), "listening"));

  const address = `http://${HOST}:${(server.address() as AddressInfo).port}/`;
  await (json ? printJson({ address }) : printLines([address]));
  if (process.stderr.isTTY) note("Open that address in a browser. Ctrl-C stops the server.");
}
