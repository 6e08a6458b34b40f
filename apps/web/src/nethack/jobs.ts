import { wrap } from "comlink";
import type { Jobs } from "./worker.ts";

export const jobs = wrap<Jobs>(new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }));
