import type { Command } from "commander";
import { examples } from "../usage.ts";

export function declareGarden(garden: Command): void {
  garden.addHelpText("after", examples("garden --help"));
}
