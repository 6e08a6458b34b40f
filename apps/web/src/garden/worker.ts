import {
  AuditInputError,
  audit,
  census,
  formatInvoice,
  tidy,
  withCatalogue,
  type AuditSummary,
  type Beds,
  type Shape,
  type TidyReport,
} from "@reckoner/core-garden";
import { expose } from "comlink";
import { attempt, failed, type Outcome } from "../parts/outcome.ts";
import { amended, type Amendment } from "./amendment.ts";
import { placeOf } from "./area.ts";
import { faultsOf, packed, titleOf, type Faults } from "./faults.ts";

/** The page's census lists this many shapes, the commonest. Any item in the bed can still be clicked. */
const SHAPES_LISTED = 1200;

export interface Tidied extends TidyReport, Beds {
  readonly shapes: readonly Shape[];
  readonly shapeCount: number;
}

export interface Audited extends AuditSummary, Beds {
  readonly faults: Faults;
  /** "2 missed, 0 damaged, 1 added". */
  readonly tally: string;
}

/** A bare bed is taken as a job with nothing unwanted yet. */
function asJob(text: string): string {
  return /^\s*\./.test(text) ? withCatalogue(text, []) : text;
}

const jobs = {
  tidy: (job: string, mirror: boolean): Outcome<Tidied> =>
    attempt(() => {
      const { shapes } = census(job);
      const report = tidy(asJob(job), { mirror, hints: true, items: true });
      return { ...report, shapes: shapes.slice(0, SHAPES_LISTED), shapeCount: shapes.length };
    }),

  tidyAsText: (job: string, mirror: boolean): Outcome<string> =>
    attempt(() => {
      const { after, invoice } = tidy(asJob(job), { mirror });
      return `${after.join("\n")}\n${formatInvoice(invoice)}`;
    }),

  amend: (job: string, amendment: Amendment): Outcome<{ job: string; kind: number }> =>
    attempt(() => {
      const { catalogue, kind } = amended(census(job).catalogue, amendment);
      return { job: withCatalogue(job, catalogue), kind };
    }),

  audit(job: string, after: string, mirror: boolean): Outcome<Audited> & { input?: "job" | "after" } {
    try {
      const report = audit(asJob(job), after, { mirror });
      const { missed, damaged, added, ...summary } = report;
      const tally = `${missed.length} missed, ${damaged.length} damaged, ${added.length} added`;
      return { value: { ...summary, tally, faults: packed(faultsOf(report)) } };
    } catch (error) {
      return { ...failed(error), input: error instanceof AuditInputError ? error.input : "job" };
    }
  },

  auditAsText: (job: string, after: string, mirror: boolean): Outcome<string> =>
    attempt(() => {
      const report = audit(asJob(job), after, { mirror });
      const lines = faultsOf(report).map((fault) => `${titleOf(fault)} (${placeOf(fault)})\n`);
      return lines.join("") + formatInvoice(report.invoice);
    }),
};

export type Jobs = typeof jobs;
expose(jobs);
