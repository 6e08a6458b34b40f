// The one change of settings that the page offers beside a refusal.
import type { Remedy } from "@reckoner/core-garden";
import { soilOf, type Settings } from "./settings.ts";

export interface Fix {
  readonly label: string;
  readonly change: Partial<Settings>;
}

/** `line` is the one that was refused. */
export function fixFor(remedies: readonly Remedy[], line: string, settings: Settings): Fix | undefined {
  const comment = line.startsWith("//") ? "//" : line.charAt(0);
  if (remedies.includes("comment") && /^\S/.test(comment) && comment !== soilOf(settings)) {
    return { label: `Skip lines that start with ${comment}`, change: { comment } };
  }
  // This comes before "loose", since a grid drawn on spaces would only be refused again as a loose one.
  if (remedies.includes("soil") && settings.soil === undefined && line.trimEnd().includes(" ")) {
    return { label: "Take spaces as soil", change: { soil: " ", loose: true } };
  }
  if (remedies.includes("loose") && !settings.loose) {
    return { label: "Read it as a loose grid", change: { loose: true } };
  }
  return undefined;
}
