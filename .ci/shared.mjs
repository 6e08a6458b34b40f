import { join } from "node:path";
import { root } from "../scripts/workspace.mjs";

/** A path in the reference data, which lies beside the checkout. */
export const shared = (...parts) => join(root, "../shared", ...parts);
