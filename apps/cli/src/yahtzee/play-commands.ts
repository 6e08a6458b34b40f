// The flags of the commands that help during a game: advise, odds and play.
import type { Command } from "commander";
import { examples, wholeNumber } from "../usage.ts";
import type { AdviseFlags } from "./advise.ts";
import type { OddsFlags } from "./odds.ts";
import type { PlayFlags } from "./play/play.ts";
import { rulesOption } from "./rules-option.ts";

const MOST_POINTS = 31_999;
const BOXES = "the filled boxes, such as sixes=18 fh=25; bonus=100 for a further Yahtzee";

const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

function withPositionOptions(command: Command): Command {
  return command
    .addOption(rulesOption().default("yahtzee"))
    .option("-r, --rerolls <count>", "the rerolls left (default: all, which is usually 2)", wholeNumber(0, 9))
    .option("--open <boxes>", "list the open boxes instead, with commas")
    .option("--upper <points>", "with --open: the upper subtotal", wholeNumber(0, 105))
    .option("--holds-50", "with --open: the Yahtzee box holds 50, not 0");
}

export function declareAdvise(yahtzee: Command): void {
  withPositionOptions(yahtzee.command("advise"))
    .description(
      "rank every move from a roll by its expected final score, or by the chance of a target or a win",
    )
    .argument("<dice>", "the five dice, such as 11346")
    .argument("[boxes...]", BOXES)
    .option(
      "--target <score>",
      "play for this final score or more; with --open, for so many more points",
      wholeNumber(0, MOST_POINTS),
    )
    .option(
      "--rival <card>",
      'play to beat a final score, or a card such as "sixes=18 fh=25"; repeat for more rivals',
      collect,
    )
    .option("--exact", "give exact chances however long it takes; Ctrl-C stops it")
    .option(
      "--top <count>",
      "list only the best moves (default: a few at a terminal, and else all)",
      wholeNumber(1, 1000),
    )
    .option("--json", "print the advice as JSON")
    .addHelpText(
      "after",
      examples(
        "yahtzee advise 11346",
        "yahtzee advise 22355 sixes=18 fh=25 yahtzee=0 --rerolls 1",
        "yahtzee advise 12256 --open twos,large-straight --upper 57",
        "yahtzee advise 12256 --open twos,large-straight --upper 57 --target 40",
      ),
    )
    .action(async (dice: string, boxes: string[], flags: AdviseFlags) => {
      await (await import("./advise.ts")).advise([dice, ...boxes], flags);
    });
}

export function declareOdds(yahtzee: Command): void {
  withPositionOptions(yahtzee.command("odds"))
    .description("show the chance of each final score, under play for the best average")
    .argument("[position...]", `the five dice, if they are rolled; then ${BOXES}`)
    .option("--target <score>", "also give the chance of this score or more", wholeNumber(0, MOST_POINTS))
    .option("--json", "print the odds as JSON")
    .addHelpText(
      "after",
      examples(
        "yahtzee odds 66612 ones=3 twos=6 threes=9 fh=25 ss=30 yahtzee=0 --target 250",
        "yahtzee odds --open sixes,chance --upper 45",
      ),
    )
    .action(async (words: string[], flags: OddsFlags) => {
      await (await import("./odds.ts")).odds(words, flags);
    });
}

export function declarePlay(yahtzee: Command): void {
  yahtzee
    .command("play")
    .description("play a game: alone, with others or against the computer")
    .argument("[file]", "the record to save at each move, or to resume (default: a new yahtzee-N.txt)")
    .option("--players <names>", "the people, in the order of play, with commas (default: You)")
    .option(
      "--computer <strength>",
      "seat a computer: beginner, casual, expert or champion; repeat for more",
      collect,
    )
    .option("--own-dice", "type the dice that you roll, or just a box and its points")
    .option("--hints", "show the best move at every roll")
    .option("--seed <number>", "the same seed gives the same dice", wholeNumber(0, Number.MAX_SAFE_INTEGER))
    .addOption(rulesOption("the rule set (default: yahtzee)"))
    .addHelpText(
      "after",
      examples("yahtzee play --computer champion", "yahtzee play sunday.txt --players Ann,Bob --own-dice"),
    )
    .action(async (file: string | undefined, flags: PlayFlags) => {
      await (await import("./play/play.ts")).play(file, flags);
    });
}
