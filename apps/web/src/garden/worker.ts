// Calls the garden's core, off the page's thread.
import { AuditInputError, BedError, PatternInputError } from "@reckoner/core-garden";
import type { InputWarning } from "@reckoner/core-garden";
import { expose } from "comlink";
import { failed } from "../parts/outcome.ts";
import { auditAsText, auditJob } from "./audit/audit-jobs.ts";
import { readGrid, search } from "./find/find-jobs.ts";
import { fixFor, type Fix } from "./fix.ts";
import type { Settings } from "./settings.ts";
import { amendJob, asJob, tidyAsText, tidyJob } from "./tidy/tidy-jobs.ts";

export interface Refusal extends InputWarning {
  /** Whether it is in the text beside the job: the bed as left, or the pattern. */
  readonly isBesideJob: boolean;
  readonly fix: Fix | undefined;
}

type Answer<Value> =
  | { readonly value: Value; readonly error?: undefined }
  | { readonly value?: undefined; readonly error: Refusal };

/** Makes a job answer with its refusal, in place of throwing it. */
function answering<Rest extends unknown[], Value>(
  work: (job: string, settings: Settings, ...rest: Rest) => Value | Promise<Value>,
): (job: string, settings: Settings, ...rest: Rest) => Promise<Answer<Value>> {
  return async (job, settings, ...rest) => {
    try {
      return { value: await work(job, settings, ...rest) };
    } catch (error) {
      const { error: refusal = { message: "" } } = failed(error);
      const isBesideJob =
        error instanceof PatternInputError || (error instanceof AuditInputError && error.input === "after");
      const remedies = error instanceof BedError && !isBesideJob ? error.remedies : [];
      const line = job.split(/\r\n?|\n/, refusal.line ?? 0).at(-1) ?? "";
      return { error: { ...refusal, isBesideJob, fix: fixFor(remedies, line, settings) } };
    }
  };
}

const jobs = {
  tidy: answering(tidyJob),
  tidyAsText: answering(tidyAsText),
  asJob: answering(asJob),
  amend: answering(amendJob),
  audit: answering(auditJob),
  auditAsText: answering(auditAsText),
  readGrid: answering(readGrid),
  search: answering(search),
};

export type Jobs = typeof jobs;
expose(jobs);
