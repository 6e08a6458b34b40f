// usage: npm run bench [-- NAME...]    runs bench/NAME.bench.mjs, or all of them
import { readdirSync } from "node:fs";
import { cpus } from "node:os";
import { buildCommand } from "../scripts/workspace.mjs";

const SUFFIX = ".bench.mjs";
const all = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));
const names = process.argv.length > 2 ? process.argv.slice(2) : all;
if (!names.every((name) => all.includes(name))) {
  console.error(`The benchmarks are ${all.join(", ")}.`);
  process.exit(2);
}

buildCommand();
console.log(`${cpus()[0].model}, ${cpus().length} cores, Node ${process.version}`);
for (const name of names) {
  console.log(`\n${name}`);
  await import(`./${name}${SUFFIX}`);
}
