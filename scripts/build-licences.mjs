// A bundle carries other people's code, so it carries their licences too.
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";

function notice(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  return `${name} ${version} (${license})\n\n${file ? readFileSync(join(folder, file), "utf8").trim() : ""}\n`;
}

/** Two plugins: `gather` notes each package that a bundle draws on, and `emit` writes licences.txt for them all. */
export function licences(...otherFolders) {
  const notices = new Set(otherFolders.map(notice));
  const gather = {
    name: "gather-licences",
    renderChunk(_, { moduleIds }) {
      for (const id of moduleIds) {
        const folder = /^[^\0].*[\\/]node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/.exec(id)?.[0];
        if (folder) notices.add(notice(folder));
        // A core may itself carry a library, with its licence beside it.
        const carried = join(dirname(id), "licences.txt");
        if (!folder && existsSync(carried)) notices.add(readFileSync(carried, "utf8"));
      }
    },
  };
  const emit = {
    name: "emit-licences",
    generateBundle() {
      const source = [...notices].sort().join(`\n${"-".repeat(80)}\n\n`);
      this.emitFile({ type: "asset", fileName: "licences.txt", source });
    },
  };
  return { gather, emit };
}
