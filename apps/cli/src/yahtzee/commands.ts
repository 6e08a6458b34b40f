import type { RulesName } from "@reckoner/core-yahtzee";
import { Option, type Command } from "commander";
import { examples } from "../usage.ts";
import type { ScoreFlags } from "./score.ts";

/** Spelled out here so that help does not load the core. The type keeps the list whole. */
const RULE_SETS: Record<RulesName, true> = {
  yahtzee: true,
  "yahtzee-free-joker": true,
  "yahtzee-plain": true,
  yatzy: true,
  uva: true,
};

function rulesOption(): Option {
  return new Option("--rules <name>", "the rule set").choices(Object.keys(RULE_SETS));
}

export function declareYahtzee(yahtzee: Command): void {
  yahtzee.addHelpText("after", examples("yahtzee score examples/yahtzee-1.in"));

  yahtzee
    .command("score")
    .description("find the best card for each game of rolls")
    .argument("[file]", "games of 13 rolls (15 in Yatzy), one roll a line; standard input if absent or -")
    .addOption(rulesOption().default("uva"))
    .option("--five-is-full-house", "count five alike as a full house too")
    .option("--stop-at-blank", "end the input at a blank line")
    .option("--explain", "print scorecards, with the roll in each box")
    .option("--json", "print the cards as JSON")
    .addHelpText(
      "after",
      examples(
        "yahtzee score examples/yahtzee-1.in",
        "yahtzee score --rules yahtzee --explain examples/yahtzee-1.in",
      ),
    )
    .action(async (file: string | undefined, flags: ScoreFlags) => {
      await (await import("./score.ts")).score(file, flags);
    });
}
