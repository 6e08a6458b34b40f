// Declares the NetHack subcommands and their flags. Each loads its own file when it is run.
import type { Context, GameVersion } from "@reckoner/core-nethack";
import { Option, type Command } from "commander";
import { examples, wholeNumber } from "../usage.ts";
import type { NotebookFlags, RecordingFlags } from "./notebook-file.ts";
import type { GameFlags } from "./notebook.ts";
import type { PriceFlags } from "./price.ts";

const SCREEN_FILE = "a screen as text; standard input if absent or -";
const figure = wholeNumber(1, 999_999_999);

interface ContextFlags extends Omit<Context, "version"> {
  readonly gameVersion?: GameVersion;
}

/** Adds the flags for what holds in the whole of a variant's game. */
function withVariant(command: Command): Command {
  return command
    .option("--variant <name>", "evilhack, xnethack, unnethack or slashem, if no screen tells")
    .option("--race <race>", "the hero's race (EvilHack)");
}

/** Adds the flags for what a screen does not show. */
function withContext(command: Command): Command {
  command
    .option("-g, --game-version <version>", "the game's version, as it prints it: 3.4.3, 3.6.7, 5.0.0")
    .option("-c, --charisma <n>", "the hero's Charisma, if no status line shows it", wholeNumber(3, 25))
    .option("--dupe", "the hero has a dunce cap or a visible shirt on, or is a Tourist below level 15")
    .option("--no-dupe", "none of those holds")
    .option("--angry", "the shopkeeper adds the markup for anger");
  return withVariant(command)
    .option(
      "--intelligence <n>",
      "the hero's Intelligence, if no status line shows it (EvilHack)",
      wholeNumber(3, 25),
    )
    .option("--shopkeeper-race <race>", "as farlook shows it (EvilHack)")
    .option("--role <role>", "the hero's role, if no status line shows it (UnNetHack, Slash'EM)")
    .option("--black-market", "the shop is on the black market (UnNetHack, Slash'EM)")
    .option("--no-black-market", "it is not");
}

/** Adds the flags that ask what to do about unknown items. A name that fits nothing is refused before any work. */
function withAdvice(command: Command): Command {
  return command
    .option("--advice", "say what each result of the best test would mean, and each harm")
    .option("--could-be <name>", 'list the items that could be this, such as "scare monster"')
    .hook("preAction", async () => {
      const { couldBe } = command.opts<NotebookFlags>();
      if (couldBe !== undefined) (await import("./could-be.ts")).checkCouldBe(couldBe);
    });
}

/** The core checks the values, so that help need not load it. */
function contextOf(flags: ContextFlags): Context {
  const {
    gameVersion,
    variant,
    charisma,
    dupe,
    angry,
    race,
    role,
    intelligence,
    shopkeeperRace,
    blackMarket,
  } = flags;
  return {
    version: gameVersion,
    variant,
    charisma,
    dupe,
    angry,
    race,
    role,
    intelligence,
    shopkeeperRace,
    blackMarket,
  };
}

/** Reckoner's own `--version` holds anywhere on a line, so it would take the place of a command that meant the game's. */
export function checkVersionFlag(program: Command, args: readonly string[]): void {
  if (args[0] !== "nethack") return;
  const flags = args.includes("--") ? args.slice(0, args.indexOf("--")) : args;
  const version = / (?:--version[ =]|-V )(\d+(?:\.\d+)*)(?: |$)/.exec(flags.join(" "))?.[1];
  if (version === undefined) return;
  program.error(
    `error: --version shows Reckoner's own version; give the game's as --game-version ${version}`,
  );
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

  withAdvice(withContext(nethack.command("identify")))
    .description("list the candidates for every priced item on a screen")
    .argument("[file]", SCREEN_FILE)
    .option("--notebook <file>", "add the screen to this notebook, and use all that it holds")
    .option("--same-game", "add it even if it seems to be of another game than the notebook")
    .option("--json", "print the items as JSON")
    .addOption(
      new Option(
        "--json-lines",
        "for a bot: read a line of JSON for each screen, and answer each with a line",
      ).conflicts("couldBe"),
    )
    .addHelpText(
      "after",
      examples(
        "nethack identify examples/nethack-shop.txt",
        "nethack identify --game-version 3.6 --no-dupe examples/nethack-offer.txt",
      ),
    )
    .action(
      async (file: string | undefined, flags: ContextFlags & NotebookFlags & { jsonLines?: boolean }) => {
        const context = contextOf(flags);
        if (flags.jsonLines)
          await (
            await import("./json-lines.ts")
          ).answerLines(file, { ...context, sameGame: flags.sameGame }, flags.notebook);
        else await (await import("./identify.ts")).identify(file, context, flags);
      },
    );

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

  declareRecordings(nethack);
  declareNotebook(nethack.command("notebook").description("show a game's notebook, or correct it"));
}

/** Adds the flags of a command that follows a whole game. */
function withRecording(command: Command): Command {
  return withAdvice(withContext(command))
    .addOption(
      new Option("--encoding <name>", "cp437 for IBMgraphics").choices(["utf-8", "cp437"]).default("utf-8"),
    )
    .option("--notebook <file>", "add what is seen to this notebook, and use all that it holds");
}

function declareRecordings(nethack: Command): void {
  withRecording(nethack.command("replay"))
    .description("work out every item's candidates from a recorded game")
    .argument(
      "[file]",
      "a ttyrec or an asciicast, plain or packed with gzip, bzip2, xz or zstd; standard input if absent or -",
    )
    .option("--evidence", "list the evidence under each item")
    .option("--same-game", "add it to the notebook even if that is another hero's")
    .option("--json", "print the notebook's conclusions as JSON")
    .addHelpText("after", examples("nethack replay examples/nethack-game.ttyrec"))
    .action(async (file: string | undefined, flags: ContextFlags & RecordingFlags) => {
      await (await import("./replay.ts")).replay(file, contextOf(flags), flags);
    });

  withRecording(nethack.command("watch"))
    .description("follow a game as it is played, without ever sending it a key")
    .argument("[file]", "a ttyrec that is still growing; a tmux pane is followed if absent")
    .option(
      "-p, --pane <target>",
      "the tmux pane, such as %3 or game:0.1; found by itself if only one runs NetHack or ssh",
    )
    .option("--json", "print the conclusions as a line of JSON at each change")
    .addHelpText(
      "after",
      examples("nethack watch --pane %0 --notebook game.json", "nethack watch examples/nethack-game.ttyrec"),
    )
    .action(async (file: string | undefined, flags: ContextFlags & RecordingFlags & { pane?: string }) => {
      await (await import("./watch.ts")).watch(file, contextOf(flags), flags);
    });
}

function declareNotebook(notebook: Command): void {
  const fill = "nethack replay examples/nethack-game.ttyrec --notebook game.json";
  const state = "nethack notebook state game.json KIRJE is not light";
  notebook.addHelpText("after", examples(fill, "nethack notebook show game.json"));

  withAdvice(withVariant(notebook.command("show")))
    .description("list every item's candidates")
    .argument("[file]", "a notebook; standard input if absent or -")
    .option("--evidence", "list the evidence under each item, with the ids that retract takes")
    .option("--json", "print the conclusions as JSON")
    .addHelpText("after", examples(fill, "nethack notebook show game.json --evidence"))
    .action(async (file: string | undefined, flags: GameFlags) => {
      await (await import("./notebook.ts")).show(file, flags);
    });

  withVariant(notebook.command("state"))
    .description("add something that you know, or the result of a test")
    .argument("<file>", "a notebook, which is made if it is not there")
    .argument(
      "<fact...>",
      'such as "KIRJE is tele", "the oak wand is not digging" or "oak wand, engraved: the bugs stop moving"',
    )
    .option("--json", "print the conclusions as JSON")
    .addHelpText("after", examples(state))
    .action(async (file: string, words: string[], flags: GameFlags) => {
      await (await import("./notebook.ts")).state(file, words.join(" "), flags);
    });

  notebook
    .command("confirm")
    .description("say which item gave a result that was seen")
    .argument("<file>", "a notebook")
    .argument("<id>", "the id that show lists beside the question")
    .argument("<item...>", "such as oak wand or KIRJE")
    .option("--json", "print the conclusions as JSON")
    .addHelpText(
      "after",
      examples("nethack notebook confirm examples/nethack-notebook.json b21omtl oak wand"),
    )
    .action(async (file: string, id: string, words: string[], flags: NotebookFlags) => {
      await (await import("./notebook.ts")).confirm(file, id, words.join(" "), flags);
    });

  notebook
    .command("retract")
    .description("take evidence back")
    .argument("<file>", "a notebook")
    .argument("<id-or-fact...>", "the ids that show --evidence lists, or a fact as it was stated")
    .option("--json", "print the conclusions as JSON")
    .addHelpText("after", examples(state, state.replace("state", "retract")))
    .action(async (file: string, words: string[], flags: NotebookFlags) => {
      await (await import("./notebook.ts")).takeBack(file, words, flags);
    });
}
