import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    setupFiles: [fileURLToPath(new URL("vitest.setup.mjs", import.meta.url))],
    // A worker loads and optimizes the code once for all its files, so a test must leave no global changed.
    isolate: false,
    // Property tests make much garbage that dies young, and a larger nursery spares most of its collection.
    execArgv: ["--max-semi-space-size=64"],
    // An app's tests run its build. This is for `npm run watch`.
    forceRerunTriggers: ["**/apps/*/dist/{main.js,index.html}"],
    // Only a hang should time out: speed is the benchmark's business.
    testTimeout: 600_000,
    hookTimeout: 600_000,
  },
});
