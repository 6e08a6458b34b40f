// Questions that take seconds or minutes. They go to a worker of their own, so that no hint waits behind one.
import { proxy, type Remote } from "comlink";
import { useEffect, useState } from "preact/hooks";
import { connect } from "../parts/connect.ts";
import { useAnswer } from "../parts/use-answer.ts";
import { startWorker } from "./jobs.ts";
import type { Jobs } from "./worker.ts";

interface LongJob<Answer> {
  /** The latest, which may be for earlier inputs. */
  readonly answer: Answer | undefined;
  readonly fresh: boolean;
  /** How much is done of the table that is being built. It is 1 if there is none. */
  readonly share: number;
}

/** Like `useAnswer`. The worker keeps its tables while the component stays, and is stopped when that leaves the page. */
export function useLongJob<Answer>(
  ask: (jobs: Remote<Jobs>) => Answer,
  inputs: readonly unknown[],
): LongJob<Awaited<Answer>> {
  const [share, setShare] = useState(1);
  const [{ worker, connected }] = useState(() => {
    const worker = startWorker();
    const connected = connect<Jobs>(worker).then(async (jobs) => {
      await jobs.followProgress(proxy(setShare));
      return jobs;
    });
    return { worker, connected };
  });
  useEffect(() => () => worker.terminate(), []);
  const { answer, fresh } = useAnswer(async () => ask(await connected), inputs);
  return { answer, fresh, share };
}
