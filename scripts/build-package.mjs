// Builds the package in the current folder. Each assembly/PATH.kernel.ts becomes src/PATH.wasm.ts, which holds the
// WebAssembly as text, so that one build loads in Node, in a browser and inside any bundle. So does each library's
// WebAssembly that package.json lists under "embedWasm". Then tsc checks and emits.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, resolve } from "node:path";
import { fileURLToPath } from "node:url";

const MODULE_LOADER = `let compiled: WebAssembly.Module | undefined;
export function kernelModule(): WebAssembly.Module {
  return (compiled ??= new WebAssembly.Module(wasmBytes()));
}
`;

function embed(name, origin, binary, loader = "") {
  writeFileSync(
    `src/${name}.wasm.ts`,
    `// Built from ${origin}.
const BASE64 = "${Buffer.from(binary).toString("base64")}";
export function wasmBytes(): Uint8Array<ArrayBuffer> {
  const text = atob(BASE64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}
${loader}`,
  );
}

async function buildKernel(name) {
  const { default: asc } = await import("assemblyscript/asc");
  const source = `assembly/${name}.kernel.ts`;
  const flags = ["-O3", "--noAssert", "--enable", "simd", "--runtime", "stub", "--use", "abort="];
  const { error } = await asc.main([source, "--outFile", "kernel.wasm", ...flags], {
    stderr: process.stderr,
    writeFile: (_, binary) => embed(name, source, binary, MODULE_LOADER),
  });
  if (error) process.exit(1);
}

for (const file of existsSync("assembly") ? readdirSync("assembly", { recursive: true }) : []) {
  if (file.endsWith(".kernel.ts")) await buildKernel(file.slice(0, -".kernel.ts".length));
}
const require = createRequire(resolve("package.json"));
const manifest = require("./package.json");
for (const [name, file] of Object.entries(manifest.embedWasm ?? {})) {
  embed(name, file, readFileSync(require.resolve(file)));
}
rmSync("dist", { recursive: true, force: true });
const tsc = fileURLToPath(import.meta.resolve("typescript/bin/tsc"));
const { status } = spawnSync(process.execPath, [tsc], { stdio: "inherit" });
if (status !== 0) process.exit(status ?? 1);

// Every Node that we support can require an ES module, but TypeScript's node16 setting does not know it.
for (const entry of Object.values(manifest.exports)) {
  const target = `"./${basename(entry.default)}"`;
  writeFileSync(entry.require.default, `module.exports = require(${target});\n`);
  writeFileSync(entry.require.types, `// @ts-ignore\nexport * from ${target};\n`);
}
