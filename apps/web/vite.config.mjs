import { createHash } from "node:crypto";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { defineConfig } from "vite";
import { licences } from "../../scripts/build-licences.mjs";

const POLICY = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  // CodeMirror adds its own style element.
  "style-src 'self' 'unsafe-inline'",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

/** Only in a build: the development server needs more. */
const contentSecurityPolicy = {
  name: "content-security-policy",
  apply: "build",
  transformIndexHtml: () => [
    { tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: POLICY } },
  ],
};

const serviceWorker = {
  name: "service-worker",
  enforce: "post",
  generateBundle(_, bundle) {
    const files = [
      "./",
      ...readdirSync("public"),
      ...Object.keys(bundle).filter((name) => name !== "index.html"),
    ];
    const build = createHash("sha256").update(files.join()).update(bundle["index.html"].source).digest("hex");
    const source = `const FILES = ${JSON.stringify(files)};\nconst BUILD = "${build}";\n${readFileSync("service-worker.mjs", "utf8")}`;
    this.emitFile({ type: "asset", fileName: "service-worker.js", source });
  },
};

const { gather, emit } = licences(join(import.meta.dirname, "node_modules/@fontsource-variable/fraunces"));

export default defineConfig({
  base: "./",
  plugins: [contentSecurityPolicy, gather, emit, serviceWorker],
  // The footer marks a worker that imports nothing as a module, which a library's UMD wrapper would put in doubt.
  worker: {
    format: "es",
    plugins: () => [gather],
    rolldownOptions: { output: { postFooter: "export {};" } },
  },
  build: { assetsInlineLimit: 0, reportCompressedSize: false },
});
