// UnNetHack 6.0.15. It descends from 3.4.3, but has taken over the arithmetic of 3.7, and has a black market.
import { variantOf } from "./edition.ts";
import { NETHACK_3_4_3 } from "./nethack-3.4.3.ts";
import { NETHACK_3_7 } from "./nethack-3.7.ts";

// prettier-ignore
export const UNNETHACK = variantOf(NETHACK_3_4_3, {
  variant: "unnethack",
  title: "UnNetHack",
  rules: {
    ...NETHACK_3_7.rules,
    blackMarket: { magical: 25, mundane: 15, byRole: { Convict: { magical: 20, mundane: 12 } } },
  },
  wordings: {
    add: [
      "pickup-with-currency", "pickup-without-title", "sell-default-no", "chat-capitalised", "chat-quoted",
      "floor-prices", "tag-for-sale", "tag-contents", "pay-menu", "status-xp-alone",
    ],
    drop: ["pickup-without-currency", "sell-default-yes"],
  },
  clues: { release: /^6\./ },
});
