import type { Command } from "commander";
import { examples } from "../usage.ts";

export function declareNethack(nethack: Command): void {
  nethack.addHelpText("after", examples("nethack --help"));
}
