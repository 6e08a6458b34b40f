// What the worker does for the Tidy view.
import { census, formatInvoice, tidy, withCatalogue } from "@reckoner/core-garden";
import type { Beds, Picture, Shape, TidyReport } from "@reckoner/core-garden";
import type { Settings } from "../settings.ts";
import { amended, type Amendment } from "./amendment.ts";

/** The page's census lists this many shapes, the commonest. Any item in the bed can still be clicked. */
const SHAPES_LISTED = 1200;

export interface Tidied extends TidyReport, Beds {
  readonly shapes: readonly Shape[];
  readonly shapeCount: number;
  /** Those that it was worked out with. */
  readonly settings: Settings;
}

/** Given its own catalogue, `tidy` takes a bare bed too, as a job with nothing unwanted yet. */
export function tidyJob(job: string, settings: Settings): Tidied {
  const { shapes, catalogue, warnings } = census(job, settings);
  const report = tidy(job, { ...settings, catalogue, hints: true, items: true });
  return { ...report, warnings, settings, shapes: shapes.slice(0, SHAPES_LISTED), shapeCount: shapes.length };
}

/** A bare bed gains a header, so that the command can tidy it. A job stays as it was written. */
export function asJob(job: string, settings: Settings): string {
  return census(job, settings).catalogue.length > 0 ? job : withCatalogue(job, [], settings);
}

export function tidyAsText(job: string, settings: Settings): string {
  const { after, invoice } = tidy(asJob(job, settings), {
    ...settings,
    catalogue: census(job, settings).catalogue,
  });
  return `${after.join("\n")}\n${formatInvoice(invoice)}`;
}

/** The item that spans a rectangle of the bed, without the others that a loose grid may have in it. */
function ownCells(rectangle: Picture, { soil }: Settings): Picture {
  const { width, height, picture } = rectangle;
  const rows = Array.from({ length: height }, (_, y) => picture.slice(y * width, (y + 1) * width));
  const { shapes } = census([`${width} ${height + 1} 0`, "", ...rows], { loose: true, soil });
  return shapes.find((shape) => shape.width === width && shape.height === height) ?? rectangle;
}

export function amendJob(
  job: string,
  settings: Settings,
  amendment: Amendment,
): { job: string; kind: number } {
  const exact = "add" in amendment ? { add: ownCells(amendment.add, settings) } : amendment;
  const { catalogue, kind } = amended(census(job, settings).catalogue, exact);
  return { job: withCatalogue(job, catalogue, settings), kind };
}
