// NetHack 3.6.1 to 3.6.7. The bare price tag is that of 3.6.1, and "for sale" that of the others.
import { versionAfter } from "./edition.ts";
import { NETHACK_3_6_0 } from "./nethack-3.6.0.ts";

export const NETHACK_3_6 = versionAfter(NETHACK_3_6_0, {
  version: "3.6",
  rules: {
    lowballPerShopkeeper: true,
    uses: NETHACK_3_6_0.rules.uses.filter((trait) => trait !== "sink-changes-unfelt"),
  },
  wordings: { add: ["tag-for-sale", "status-xp-alone"] },
  clues: { release: /^3\.6\.[1-9]/ },
});
