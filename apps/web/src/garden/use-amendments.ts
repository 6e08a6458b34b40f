import { useRef, useState } from "preact/hooks";
import type { Amendment } from "./amendment.ts";
import { jobs } from "./jobs.ts";

interface Amendments {
  /** Gives the kind of the entry concerned, unless the amendment was dropped. */
  readonly amend: (amendment: Amendment) => Promise<number | undefined>;
  /** The job, once every amendment so far is in it. */
  readonly amendedJob: () => Promise<string>;
  /** Why the last amendment could not be made. */
  readonly refusal: string | undefined;
}

/** Rewrites the job's text in the worker. Amendments take turns, so that each starts from what the last one made. */
export function useAmendments(job: string, setJob: (job: string) => void): Amendments {
  const [refusal, setRefusal] = useState<{ job: string; message: string }>();
  const latest = useRef(job);
  latest.current = job;
  const queue = useRef(Promise.resolve<number | undefined>(undefined));

  async function make(amendment: Amendment): Promise<number | undefined> {
    const before = latest.current;
    const { value, error } = await jobs.amend(before, amendment);
    setRefusal(error && { job: before, message: error.message });
    const wasEditedMeanwhile = latest.current !== before;
    if (error || wasEditedMeanwhile) return undefined;
    latest.current = value.job;
    setJob(value.job);
    return value.kind;
  }

  return {
    amend: (amendment) => (queue.current = queue.current.then(() => make(amendment))),
    amendedJob: () => queue.current.then(() => latest.current),
    refusal: refusal?.job === job ? refusal.message : undefined,
  };
}
