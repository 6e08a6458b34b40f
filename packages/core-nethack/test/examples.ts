import { readFileSync } from "node:fs";

export const example = (name: string) =>
  readFileSync(new URL(`../../../examples/nethack-${name}`, import.meta.url), "utf8");

/** A screen of NetHack 3.6.6, as tmux captured it. */
export const captured = (name: string) =>
  readFileSync(new URL(`screens/${name}.txt`, import.meta.url), "utf8");
