// The workers, as functions that the views call.
import { connect } from "../parts/connect.ts";
import type { Jobs } from "./worker.ts";

export function startWorker(): Worker {
  return new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
}

/** For the questions that are soon answered. A long one gets a worker of its own, from `useLongJob`. */
export const jobs = await connect<Jobs>(startWorker());
