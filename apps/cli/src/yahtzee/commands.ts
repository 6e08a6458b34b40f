import type { Command } from "commander";
import { examples } from "../usage.ts";

export function declareYahtzee(yahtzee: Command): void {
  yahtzee.addHelpText("after", examples("yahtzee --help"));
}
