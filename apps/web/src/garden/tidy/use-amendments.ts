// Edits the catalogue by rewriting the job's text in the worker.
import { useRef, useState } from "preact/hooks";
import { useWhile } from "../../parts/use-while.ts";
import { jobs } from "../jobs.ts";
import { jobOf, type GardenProps } from "../stored.ts";
import { labelOf, type Amendment } from "./amendment.ts";

interface Amendments {
  /** Gives the kind of the entry concerned, unless the amendment was dropped. */
  readonly amend: (amendment: Amendment) => Promise<number | undefined>;
  /** Settles once every amendment so far is in the job. */
  readonly settled: () => Promise<unknown>;
  readonly isAmending: boolean;
  /** Why the last amendment could not be made. */
  readonly refusal: string | undefined;
}

/** Amendments take turns, so that each starts from what the last one made. Each is one step to undo. */
export function useAmendments({ work }: GardenProps): Amendments {
  const [refusal, setRefusal] = useWhile<string>(work.state.job);
  const [waiting, setWaiting] = useState(0);
  const queue = useRef(Promise.resolve<number | undefined>(undefined));

  async function make(amendment: Amendment): Promise<number | undefined> {
    const before = jobOf(work.state);
    const { value, error } = await jobs.amend(before, work.state.settings, amendment);
    setWaiting((count) => count - 1);
    setRefusal(error?.message);
    if (error || jobOf(work.state) !== before) return undefined;
    work.change(labelOf(amendment), (state) => (jobOf(state) === before ? { job: value.job } : {}));
    return value.kind;
  }

  return {
    amend(amendment) {
      setWaiting((count) => count + 1);
      return (queue.current = queue.current.then(() => make(amendment)));
    },
    settled: () => queue.current,
    isAmending: waiting > 0,
    refusal,
  };
}
