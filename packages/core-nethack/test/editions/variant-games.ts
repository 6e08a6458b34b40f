// Screens of the real variants, and made-up ones with their status lines.
import { readFileSync } from "node:fs";
import type { Context, Variant } from "../../src/index.ts";
import { blankMap } from "../screen/plain-screen.ts";

interface RealScreen {
  id: string;
  variant: Variant;
  context: Context;
  identity: string;
  cost: number;
  screen: string;
}

export const REAL_SCREENS = readFileSync(
  new URL("../fixtures/variant-screens.jsonl", import.meta.url),
  "utf8",
)
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line) as RealScreen);

export const VANILLA_STATUS = "Dlvl:3 $:0 HP:16(16) Pw:2(2) AC:6 Xp:1/0";
export const evilStatus = (place = "Dlvl:3") => `${place} $:0 HP:16(16) Pw:2(2) AC:6 MC:0 TH:5 Xp:1`;

/** A whole tty screen at Charisma and Intelligence 12, with `top` drawn over the map. */
export function screenWith(top: string | string[], lowerStatus = VANILLA_STATUS, hero = "Val the Stripling") {
  const rows = ["", ...blankMap(), `${hero}  St:17 Dx:14 Co:17 In:12 Wi:9 Ch:12 Neutral`, lowerStatus];
  rows.splice(0, [top].flat().length, ...[top].flat());
  return rows.join("\n");
}

export const identities = (found?: { candidates: readonly { identity: string }[] }) =>
  found?.candidates.map(({ identity }) => identity) ?? [];
