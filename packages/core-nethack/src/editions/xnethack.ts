// xNetHack 9.1.0, in which an object's material bears on its price.
import { variantOf } from "./edition.ts";
import { NETHACK_3_7 } from "./nethack-3.7.ts";

// prettier-ignore
export const XNETHACK = variantOf(NETHACK_3_7, {
  variant: "xnethack",
  title: "xNetHack",
  clues: { release: /^9\./ },
});
