// Copies the manual into the package in the current folder as it is packed, so that each `docs/PAGE.md` that its
// README names is there for someone who has no clone. With --remove, takes the copy away again.
import { mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./workspace.mjs";

const PICTURE = /^!\[.*\n+/gm;
const LINK_OUT_OF_DOCS = /\[([^\]]*)\]\(\.\.\/[^)]*\)/g;

if (join(process.cwd(), "docs") === join(root, "docs")) throw new Error("Run this in a package's folder.");
rmSync("docs", { recursive: true, force: true });
if (!process.argv.includes("--remove")) {
  mkdirSync("docs");
  for (const page of readdirSync(join(root, "docs")).filter((name) => name.endsWith(".md"))) {
    const markdown = readFileSync(join(root, "docs", page), "utf8");
    writeFileSync(join("docs", page), markdown.replace(PICTURE, "").replace(LINK_OUT_OF_DOCS, "$1"));
  }
}
