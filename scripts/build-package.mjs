// Builds the package in the current folder. Each assembly/PATH.kernel.ts becomes src/PATH.wasm.ts, which holds the
// WebAssembly as text, so that one build loads in Node, in a browser and inside any bundle. Then tsc checks and emits.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

async function buildKernel(name) {
  const { default: asc } = await import("assemblyscript/asc");
  const flags = ["-O3", "--noAssert", "--enable", "simd", "--runtime", "stub", "--use", "abort="];
  let binary;
  const { error } = await asc.main([`assembly/${name}.kernel.ts`, "--outFile", "kernel.wasm", ...flags], {
    stderr: process.stderr,
    writeFile: (_, contents) => (binary = contents),
  });
  if (error) process.exit(1);
  writeFileSync(
    `src/${name}.wasm.ts`,
    `// Compiled from assembly/${name}.kernel.ts.
const BASE64 = "${Buffer.from(binary).toString("base64")}";
let compiled: WebAssembly.Module | undefined;
export function kernelModule(): WebAssembly.Module {
  return (compiled ??= new WebAssembly.Module(Uint8Array.from(atob(BASE64), (byte) => byte.charCodeAt(0))));
}
`,
  );
}

for (const file of existsSync("assembly") ? readdirSync("assembly", { recursive: true }) : []) {
  if (file.endsWith(".kernel.ts")) await buildKernel(file.slice(0, -".kernel.ts".length));
}
rmSync("dist", { recursive: true, force: true });
const tsc = fileURLToPath(import.meta.resolve("typescript/bin/tsc"));
process.exit(spawnSync(process.execPath, [tsc], { stdio: "inherit" }).status ?? 1);
