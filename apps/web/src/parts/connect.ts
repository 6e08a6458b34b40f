// Opens the line to a tool's worker.
import { wrap, type Remote } from "comlink";

/** A worker's jobs, once it answers. Without this check, a worker that failed to load would leave every call waiting. */
export async function connect<Jobs>(worker: Worker): Promise<Remote<Jobs>> {
  // There must be only this one proxy: Comlink shuts a worker's end when it collects the last proxy that it knows of.
  const jobs = wrap<{ ready: undefined }>(worker);
  await new Promise((resolve, reject) => {
    worker.addEventListener("error", () => reject(new Error("a part of it did not load")));
    // Reading any property goes to the worker and back.
    void jobs.ready.then(resolve);
  });
  return jobs as unknown as Remote<Jobs>;
}
