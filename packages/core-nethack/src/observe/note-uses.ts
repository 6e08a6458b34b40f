// Adds what the reader of uses reports to a notebook, in the light of its versions and of the player's own names.
import { VANILLA, editionsOf } from "../editions/editions.ts";
import type { ItemName } from "../names/item-name.ts";
import { noteLessons } from "../notebook/lessons.ts";
import type { Notebook } from "../notebook/notebook.ts";
import { isVariantIn } from "../notebook/variant-evidence.ts";
import { versionsIn } from "../notebook/version-evidence.ts";
import { lessonsOf } from "../use-reader/report-lessons.ts";
import type { Report } from "../use-reader/report.ts";
import { lookBehind } from "./own-names.ts";

export function noteUses(notebook: Notebook, reports: readonly Report[]): Notebook {
  const { evidence } = notebook;
  // The tables of uses are those of vanilla NetHack.
  if (reports.length === 0 || isVariantIn(evidence)) return notebook;
  const knowledge = {
    editions: editionsOf(VANILLA, versionsIn(evidence)),
    unmask: (item: ItemName) => lookBehind(item, evidence, VANILLA),
  };
  return noteLessons(
    notebook,
    reports.flatMap((report) => lessonsOf(report, knowledge)),
  );
}
