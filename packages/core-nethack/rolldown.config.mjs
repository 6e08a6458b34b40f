// Puts liblzma's loader inside dist/unpack/xz.js. As a dependency, its package would compile a native addon,
// which we never load, on the machine of everyone who has no prebuilt one.
import { defineConfig } from "rolldown";
import { licences } from "../../scripts/build-licences.mjs";

const { gather, emit } = licences();

export default defineConfig({
  input: "dist/unpack/xz.js",
  external: ["./limits.js", "./liblzma.wasm.js"],
  // The loader also names a .wasm file beside it, which it has no need of, and which a bundler would look for.
  transform: { define: { "import.meta.url": '"file:///"' } },
  plugins: [gather, emit],
  output: { dir: "dist/unpack", codeSplitting: false },
});
