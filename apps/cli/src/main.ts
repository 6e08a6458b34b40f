#!/usr/bin/env node
import { Command } from "commander";
import manifest from "../package.json" with { type: "json" };
import { declareGarden } from "./garden/commands.ts";
import { reportFailure } from "./io/diagnostics.ts";
import { declareNethack } from "./nethack/commands.ts";
import { declareYahtzee } from "./yahtzee/commands.ts";

const program = new Command("reckoner")
  .description("Exact answers for NetHack prices, ASCII flowerbeds and Yahtzee.")
  .version(manifest.version)
  .exitOverride();

declareNethack(program.command("nethack").description("identify shop items from their prices"));
declareGarden(program.command("garden").description("clear, count and audit a flowerbed"));
declareYahtzee(program.command("yahtzee").description("best cards, perfect advice and game review"));

program.parseAsync().catch(reportFailure);
