import { cpSync } from "node:fs";
import { defineConfig } from "rolldown";
import { licences } from "../../scripts/build-licences.mjs";

const { gather, emit } = licences();
const webPage = {
  name: "web-page",
  writeBundle: () => cpSync("node_modules/@reckoner/web/dist", "dist/web", { recursive: true }),
};

/** Node starts CommonJS sooner than ES modules, and a bot may run the command at every turn. */
const commonJs = {
  name: "common-js",
  generateBundle() {
    this.emitFile({ type: "asset", fileName: "package.json", source: '{ "type": "commonjs" }\n' });
    this.emitFile({ type: "asset", fileName: "web/package.json", source: '{ "type": "module" }\n' });
  },
};

export default defineConfig({
  input: "src/main.ts",
  platform: "node",
  plugins: [gather, emit, webPage, commonJs],
  output: { dir: "dist", cleanDir: true, format: "cjs", minify: { compress: true, mangle: false } },
});
