// Slash'EM 0.0.8E0F2, which charges some roles more, and has a black market.
import { variantOf } from "./edition.ts";
import { NETHACK_3_4_3 } from "./nethack-3.4.3.ts";

// prettier-ignore
export const SLASHEM = variantOf(NETHACK_3_4_3, {
  variant: "slashem",
  title: "Slash'EM",
  rules: {
    roleFactors: { Barbarian: 3, Rogue: 2, Samurai: 2 },
    blackMarket: { magical: 50, mundane: 25 },
  },
  clues: { release: /^0\.0\.8/ },
});
