// What the worker does for the Audit view.
import {
  audit,
  census,
  formatInvoice,
  type AuditReport,
  type AuditSummary,
  type Beds,
} from "@reckoner/core-garden";
import { placeOf } from "../bed/area.ts";
import { soilOf, type Settings } from "../settings.ts";
import { faultsOf, packed, titleOf, type Faults } from "./faults.ts";

export interface Audited extends AuditSummary, Beds {
  readonly faults: Faults;
  /** "2 missed, 0 damaged, 1 added." */
  readonly verdict: string;
  readonly soil: string;
}

/** Takes a bare bed too, as a job with nothing unwanted. */
function auditAny(job: string, settings: Settings, after: string): AuditReport & Beds {
  const { catalogue, warnings } = census(job, settings);
  return { ...audit(job, after, { ...settings, catalogue }), warnings };
}

function verdictOf({ perfect, missed, damaged, added, invoiceWarnings }: AuditReport): string {
  const work = perfect
    ? "A perfect job."
    : `${missed.length} missed, ${damaged.length} damaged, ${added.length} added.`;
  return invoiceWarnings.length > 0 ? `${work} The invoice that came with the bed is wrong.` : work;
}

export function auditJob(job: string, settings: Settings, after: string): Audited {
  const report = auditAny(job, settings, after);
  const faults = packed(faultsOf(report));
  // The lists are emptied, since the faults travel packed.
  const summary = { ...report, missed: [], damaged: [], added: [] };
  return { ...summary, faults, verdict: verdictOf(report), soil: soilOf(settings) };
}

export function auditAsText(job: string, settings: Settings, after: string): string {
  const report = auditAny(job, settings, after);
  const faults = faultsOf(report).map((fault) => `${titleOf(fault)} (${placeOf(fault)})\n`);
  const warnings = report.invoiceWarnings.map(({ message }) => `Warning: ${message}\n`);
  return `${faults.join("")}${verdictOf(report)}\n${warnings.join("")}\n${formatInvoice(report.invoice)}`;
}
