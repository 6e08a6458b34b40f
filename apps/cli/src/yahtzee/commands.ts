import type { Command } from "commander";
import { examples, wholeNumber } from "../usage.ts";
import type { AdviseFlags } from "./advise.ts";
import type { CheckFlags } from "./check.ts";
import type { ReviewFlags } from "./review.ts";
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
    .command("advise")
    .description("rank every move from a roll by its expected final score")
    .argument("<dice>", "the five dice, such as 11346")
    .argument("[boxes...]", "the filled boxes, such as sixes=18 fh=25; bonus=100 for a further Yahtzee")
    .addOption(rulesOption().default("yahtzee"))
    .option("-r, --rerolls <count>", "the rerolls left (default: all, which is usually 2)", wholeNumber(0, 9))
    .option("--open <boxes>", "list the open boxes instead, with commas")
    .option("--upper <points>", "with --open: the upper subtotal", wholeNumber(0, 105))
    .option("--holds-50", "with --open: the Yahtzee box holds 50, not 0")
    .option("--json", "print the advice as JSON")
    .addHelpText(
      "after",
      examples(
        "yahtzee advise 11346",
        "yahtzee advise 22355 sixes=18 fh=25 yahtzee=0 --rerolls 1",
        "yahtzee advise 12256 --open twos,large-straight --upper 57",
      ),
    )
    .action(async (dice: string, boxes: string[], flags: AdviseFlags) => {
      await (await import("./advise.ts")).advise([dice, ...boxes], flags);
    });

  yahtzee
    .command("review")
    .description("show what each decision in a game cost, and how much was luck")
    .argument("[file]", "one or more games, one turn a line or as CSV; standard input if absent or -")
    .addOption(rulesOption("the rule set, if the file states none (default: yahtzee)"))
    .option("--json", "print the review as JSON")
    .addHelpText("after", "\nA turn:\n  11346 keep 11 roll 11256 keep none roll 22555 full house")
    .addHelpText("after", examples("yahtzee review examples/yahtzee-game.txt"))
    .action(async (file: string | undefined, flags: ReviewFlags) => {
      await (await import("./review.ts")).review(file, flags);
    });
}
