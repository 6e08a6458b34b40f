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

/** Each file that Node loads adds to a command's start, so what is always loaded together is kept together. */
const chunkGroups = [
  { name: "common", test: /[\\/](?:commander|text-io)[\\/]|[\\/]io[\\/](?:diagnostics|input|output)\.ts$/ },
  {
    name: "nethack-prices",
    test: /core-nethack[\\/]\w+[\\/](?:editions|items|messages|names|pricing|screen|shop|support)[\\/]/,
  },
];

export default defineConfig({
  input: "src/main.ts",
  platform: "node",
  plugins: [gather, emit, webPage, commonJs],
  output: {
    dir: "dist",
    cleanDir: true,
    format: "cjs",
    codeSplitting: { groups: chunkGroups },
    // A bug's stack trace needs the names of functions and classes.
    minify: { compress: true, mangle: { keepNames: true } },
  },
});
