import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    setupFiles: [fileURLToPath(new URL("vitest.setup.mjs", import.meta.url))],
    // An app's tests run its build. This is for `npm run watch`.
    forceRerunTriggers: ["**/apps/*/dist/{main.js,index.html}"],
    // Only a hang should time out: speed is the benchmark's business.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
