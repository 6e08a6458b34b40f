import { cpSync } from "node:fs";
import { defineConfig } from "rolldown";
import { licences } from "../../scripts/build-licences.mjs";

const { gather, emit } = licences();
const webPage = {
  name: "web-page",
  writeBundle: () => cpSync("node_modules/@reckoner/web/dist", "dist/web", { recursive: true }),
};

export default defineConfig({
  input: "src/main.ts",
  platform: "node",
  plugins: [gather, emit, webPage],
  output: { dir: "dist", cleanDir: true },
});
