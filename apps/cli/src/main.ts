#!/usr/bin/env node
// The reckoner command: declares each tool's subcommands, and runs the one that was asked for.
import { Command } from "commander";
import manifest from "../package.json" with { type: "json" };
import { declareGarden } from "./garden/commands.ts";
import { noteLines, reportFailure } from "./io/diagnostics.ts";
import { print } from "./io/output.ts";
import { checkVersionFlag, declareNethack } from "./nethack/commands.ts";
import { examples } from "./usage.ts";
import { declareWeb } from "./web/commands.ts";
import { declareYahtzee } from "./yahtzee/commands.ts";

const program = new Command("reckoner")
  .description("Exact answers for NetHack items, text grids and Yahtzee.")
  .version(manifest.version)
  .addHelpText(
    "after",
    examples(
      "nethack identify examples/nethack-shop.txt",
      "garden tidy examples/garden-1.in",
      "yahtzee advise 11346",
      "web",
    ),
  )
  .configureOutput({ writeOut: (text) => void print(text).catch(reportFailure), writeErr: noteLines })
  .exitOverride();

declareNethack(
  program.command("nethack").description("identify items from their prices and from what they do"),
);
declareGarden(
  program.command("garden").description("count and find shapes in a text grid, or clear a flowerbed"),
);
declareYahtzee(program.command("yahtzee").description("play, get perfect advice and odds, or review a game"));
declareWeb(program.command("web").description("serve the web page on this computer"));

async function run(): Promise<void> {
  checkVersionFlag(program, process.argv.slice(2));
  await program.parseAsync();
}

run().catch(reportFailure);
