import type { Context, GameVersion } from "@reckoner/core-nethack";
import { Option, type Command } from "commander";
import { examples, wholeNumber } from "../usage.ts";
import type { PriceFlags } from "./price.ts";

/** Spelled out here so that help does not load the core. The type keeps the list whole. */
const VERSIONS: Record<GameVersion, true> = {
  "3.4.3": true,
  "3.6.0": true,
  "3.6": true,
  "3.7": true,
  "5.0": true,
};

const SCREEN_FILE = "a screen as text; standard input if absent or -";
const figure = wholeNumber(1, 999_999_999);

interface ContextFlags extends Omit<Context, "version"> {
  readonly gameVersion?: GameVersion;
}

/** Adds the flags for what a screen does not show. */
function withContext(command: Command): Command {
  return command
    .addOption(
      new Option("-g, --game-version <version>", "the game's version; 3.6 is 3.6.1 to 3.6.7").choices(
        Object.keys(VERSIONS),
      ),
    )
    .option("-c, --charisma <n>", "the hero's Charisma, if no status line shows it", wholeNumber(3, 25))
    .option("--dupe", "the hero has a dunce cap or a visible shirt on, or is a Tourist below level 15")
    .option("--no-dupe", "none of those holds")
    .option("--angry", "the shopkeeper adds the markup for anger");
}

function contextOf({ gameVersion, charisma, dupe, angry }: ContextFlags): Context {
  return { version: gameVersion, charisma, dupe, angry };
}

export function declareNethack(nethack: Command): void {
  nethack.addHelpText(
    "after",
    examples("nethack identify examples/nethack-shop.txt", "nethack price wand --sell 250"),
  );

  nethack
    .command("name")
    .description("say what to call the scroll that a screen quotes a price for")
    .argument("[file]", SCREEN_FILE)
    .option("--json", "print the name and what was read as JSON")
    .addHelpText("after", examples("nethack name examples/nethack-1.in"))
    .action(async (file: string | undefined, flags: { json?: boolean }) => {
      await (await import("./name.ts")).name(file, flags);
    });

  withContext(nethack.command("identify"))
    .description("list the candidates for every priced item on a screen")
    .argument("[file]", SCREEN_FILE)
    .option("--json", "print the items as JSON")
    .addHelpText(
      "after",
      examples(
        "nethack identify examples/nethack-shop.txt",
        "nethack identify --game-version 3.6 --no-dupe examples/nethack-offer.txt",
      ),
    )
    .action(async (file: string | undefined, flags: ContextFlags & { json?: boolean }) => {
      await (await import("./identify.ts")).identify(file, contextOf(flags), flags);
    });

  withContext(
    nethack
      .command("price")
      .description("look up a price that you type, or print a price chart")
      .argument("<item...>", "a class or a look, such as scroll, boots, lamp or ruby potion")
      .addOption(new Option("-b, --buy <n>", "the price asked").argParser(figure).conflicts("sell"))
      .option("-s, --sell <n>", "the offer made", figure)
      .option("-n, --count <n>", "the size of the stack that the figure is for", figure),
  )
    .option("--json", "print the candidates, or the chart, as JSON")
    .addHelpText(
      "after",
      examples(
        "nethack price scroll --buy 107 --charisma 10",
        "nethack price lamp --sell 25",
        "nethack price potion --charisma 12 --no-dupe",
      ),
    )
    .action(async (words: string[], flags: ContextFlags & PriceFlags) => {
      await (await import("./price.ts")).price(words.join(" "), contextOf(flags), flags);
    });
}
