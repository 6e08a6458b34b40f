// Declares the Yahtzee commands and their flags. Each command's work is loaded only when it is run.
import { TRAPS } from "@reckoner/core-yahtzee";
import { Option, type Command } from "commander";
import { examples, wholeNumber } from "../usage.ts";
import type { CheckFlags } from "./check.ts";
import type { GenerateFlags } from "./generate.ts";
import { declareAdvise, declareOdds, declarePlay } from "./play-commands.ts";
import type { ReviewFlags } from "./review/review.ts";
import { rulesOption } from "./rules-option.ts";
import type { ScoreFlags } from "./score.ts";

export function declareYahtzee(yahtzee: Command): void {
  yahtzee.addHelpText("after", examples("yahtzee score examples/yahtzee-1.in", "yahtzee advise 11346"));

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

  yahtzee
    .command("check")
    .description("judge answers: accept any best card, and say what is wrong with any other")
    .argument("<games>", "the games, as score reads them")
    .argument("[answers]", "a card for each game, as score prints them; standard input if absent or -")
    .addOption(rulesOption().default("uva"))
    .option("--five-is-full-house", "count five alike as a full house too")
    .option("--stop-at-blank", "end the games at a blank line")
    .option("--json", "print the faults and the verdict as JSON")
    .addHelpText(
      "after",
      examples(
        "yahtzee check examples/yahtzee-1.in examples/yahtzee-1.out",
        "yahtzee check examples/yahtzee-1.in examples/yahtzee-1.wrong",
      ),
    )
    .action(async (games: string, answers: string | undefined, flags: CheckFlags) => {
      await (await import("./check.ts")).check(games, answers, flags);
    });

  yahtzee
    .command("generate")
    .description("print hard games of UVa 10149, to find a small case that a program gets wrong")
    .option("-n, --count <games>", "how many games (default: one for each trap)", wholeNumber(1, 10_000))
    .option("--seed <number>", "the same seed gives the same games", wholeNumber(0, 2 ** 32 - 1), 1)
    .addOption(new Option("--trap <name>", "make games for just one mistake").choices(TRAPS))
    .option("--json", "print the games, each with its trap, as JSON")
    .addHelpText(
      "after",
      examples("yahtzee generate --trap bonus-just-earned", "yahtzee generate --count 70 --seed 2"),
    )
    .action(async (flags: GenerateFlags) => {
      await (await import("./generate.ts")).generate(flags);
    });

  declareAdvise(yahtzee);
  declareOdds(yahtzee);
  declarePlay(yahtzee);

  yahtzee
    .command("review")
    .description("show what each decision in a game cost, and how much was luck")
    .argument("[file]", "one or more games, one turn a line or as CSV; standard input if absent or -")
    .addOption(rulesOption("the rule set, if the file states none (default: yahtzee)"))
    .option("--json", "print the review as JSON")
    .addHelpText("after", "\nA turn:\n  11346 keep 11 roll 11256 keep none roll 22555 full house")
    .addHelpText(
      "after",
      examples("yahtzee review examples/yahtzee-game.txt", "yahtzee review examples/yahtzee-sheet.csv"),
    )
    .action(async (file: string | undefined, flags: ReviewFlags) => {
      await (await import("./review/review.ts")).review(file, flags);
    });
}
