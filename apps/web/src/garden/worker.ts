import {
  AuditInputError,
  audit,
  census,
  tidy,
  withCatalogue,
  type AuditReport,
  type Beds,
  type Entry,
  type Picture,
  type Shape,
  type TidyReport,
} from "@reckoner/core-garden";
import { expose } from "comlink";
import { attempt, failed, type Outcome } from "../parts/outcome.ts";

/** The page's census lists this many shapes, the commonest. Any item in the bed can still be clicked. */
const SHAPES_LISTED = 1200;

export type Tidied = TidyReport & Beds & { readonly shapes: readonly Shape[]; readonly shapeCount: number };
export type Audited = Outcome<AuditReport & Beds> & { readonly input?: "job" | "after" };

export type Amendment =
  | { readonly add: Picture }
  | { readonly entry: Picture; readonly kind: number; readonly change: Partial<Entry> | "remove" };

const samePicture = (a: Picture, b: Picture | undefined): boolean =>
  a.width === b?.width && a.picture === b.picture;

function amended(catalogue: readonly Entry[], amendment: Amendment): readonly Entry[] {
  if ("add" in amendment) {
    const { width, height, picture } = amendment.add;
    if (catalogue.some((entry) => samePicture(entry, amendment.add))) return catalogue;
    return [...catalogue, { width, height, picture, name: `item_${catalogue.length + 1}`, fee: 1n }];
  }
  const { entry, kind, change } = amendment;
  const listed = catalogue[kind];
  // A second click can arrive after the first has moved the entries.
  if (!listed || !samePicture(entry, listed)) return catalogue;
  return change === "remove" ? catalogue.toSpliced(kind, 1) : catalogue.with(kind, { ...listed, ...change });
}

/** A bare bed is taken as a job with nothing unwanted yet. */
function asJob(text: string): string {
  return /^\s*\./.test(text) ? withCatalogue(text, []) : text;
}

const jobs = {
  tidy: (text: string, mirror: boolean): Outcome<Tidied> =>
    attempt(() => {
      const shapes = census(text).shapes;
      const report = tidy(asJob(text), { mirror, hints: true, items: true });
      return { ...report, shapes: shapes.slice(0, SHAPES_LISTED), shapeCount: shapes.length };
    }),
  amend: (text: string, amendment: Amendment): Outcome<string> =>
    attempt(() => withCatalogue(text, amended(census(text).catalogue, amendment))),
  audit(job: string, after: string, mirror: boolean): Audited {
    try {
      return { value: audit(asJob(job), after, { mirror }) };
    } catch (error) {
      return { ...failed(error), input: error instanceof AuditInputError ? error.input : "job" };
    }
  },
};

export type Jobs = typeof jobs;
expose(jobs);
