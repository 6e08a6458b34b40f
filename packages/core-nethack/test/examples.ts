import { readFileSync } from "node:fs";

export const example = (name: string) =>
  readFileSync(new URL(`../../../examples/nethack-${name}`, import.meta.url), "utf8");
