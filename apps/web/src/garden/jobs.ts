// The page's end of the garden's worker.
import { connect } from "../parts/connect.ts";
import type { Jobs } from "./worker.ts";

export const jobs = await connect<Jobs>(
  new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
);
