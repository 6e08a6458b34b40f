export { InputError, type Chunk, type InputWarning, type Place } from "@reckoner/text-io";
export { BedError, type Remedy } from "./base/bed-error.ts";
export type { Chunks, Source } from "./base/chunks.ts";
export type { GridOptions } from "./base/grid-style.ts";
export type { Orientation, TurnOptions } from "./base/orientation.ts";
export type { Picture, Position, Rectangle, Shape } from "./base/picture.ts";
export { formatCatalogue, parseCatalogue, type ReadOptions } from "./format/catalogue-file.ts";
export type { Entry, ListedEntry } from "./format/catalogue.ts";
export { formatJobHead, withCatalogue } from "./format/format-job.ts";
export { formatInvoice, type Invoice, type InvoiceLine } from "./format/invoice.ts";
export type { Job } from "./format/job.ts";
export { PatternInputError } from "./format/pattern.ts";
export {
  audit,
  auditStream,
  type AuditOptions,
  type AuditReport,
  type AuditSummary,
} from "./operations/audit.ts";
export { census, censusStream, type Census, type CensusOptions } from "./operations/census.ts";
export type { Added, Damaged, Fault, Missed } from "./operations/faults.ts";
export { find, findStream, type FindOptions, type FindReport, type FindSummary } from "./operations/find.ts";
export type { Match } from "./operations/match-queue.ts";
export { AuditInputError } from "./operations/row-feed.ts";
export { tidy, tidyStream, type Beds, type TidyOptions, type TidyReport } from "./operations/tidy.ts";
export type { Hint } from "./scan/hints.ts";
export type { Items } from "./scan/items.ts";
export type { MatchOptions } from "./scan/match-options.ts";
