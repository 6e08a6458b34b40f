// Declares the garden's commands and their flags.
import { InvalidArgumentError, type Command } from "commander";
import { examples } from "../usage.ts";
import type { CensusFlags } from "./census.ts";
import type { FindFlags } from "./find.ts";
import type { MatchFlags } from "./flags.ts";
import type { TidyFlags } from "./tidy.ts";

const MIRROR = "also match items that are flipped left to right";
const ROTATE = "also match items that are turned by quarters";
const STRICT = "treat every warning as an error";
const JSON_HELP = "print the result as JSON";
const CATALOGUE = "take the unwanted kinds from a file, one entry a line; the bed may then be bare";

function oneCell(text: string): string {
  if (/^[ -~]$/.test(text)) return text;
  throw new InvalidArgumentError("Give one visible ASCII character, or a space in quotes.");
}

function commentMark(text: string): string {
  if (/^\S/.test(text)) return text;
  throw new InvalidArgumentError("Give the mark that starts a comment, such as '!'.");
}

function withSoilFlags(command: Command): Command {
  return command
    .option("--soil <char>", "the background, which may be a space (default: a dot)", oneCell)
    .option("--comment <mark>", "skip the lines that start with this, such as '!'", commentMark);
}

function withGridFlags(command: Command): Command {
  return withSoilFlags(command.option("--loose", "allow items on the edge or within others, and short rows"));
}

export function declareGarden(garden: Command): void {
  garden.addHelpText(
    "after",
    examples("garden tidy examples/garden-1.in", "garden audit examples/garden-1.in examples/garden-1.after"),
  );

  withGridFlags(garden.command("tidy"))
    .description("clear the unwanted items from a bed, and bill for them")
    .argument("[file]", "a job: WIDTH HEIGHT COUNT, the catalogue, then the bed (default: standard input)")
    .option("--catalogue <file>", CATALOGUE)
    .option("--mirror", MIRROR)
    .option("--rotate", ROTATE)
    .option("--strict", STRICT)
    .option("-o, --output <file>", "write the result to a file, replacing it only on success")
    .option("--json", JSON_HELP)
    .addHelpText(
      "after",
      examples(
        "garden tidy examples/garden-1.in",
        "garden tidy --mirror examples/garden-1.in --output tidied.txt",
      ),
    )
    .action(async (file: string | undefined, flags: TidyFlags) =>
      (await import("./tidy.ts")).run(file, flags),
    );

  withGridFlags(garden.command("census"))
    .description("draw and count every distinct shape in a bed")
    .argument("[file]", "a bare bed or a whole job (default: standard input)")
    .option("--mirror", "count mirror images as one shape")
    .option("--rotate", "count quarter turns as one shape")
    .addOption(
      garden.createOption("--positions", "list where every item is").conflicts(["catalogue", "entries"]),
    )
    .option("--catalogue", "print a job that lists every shape, ready to edit")
    .addOption(
      garden
        .createOption("--entries", "print only that job's entries, for tidy --catalogue")
        .conflicts("json"),
    )
    .option("--strict", STRICT)
    .addOption(garden.createOption("--json", JSON_HELP).conflicts("catalogue"))
    .addHelpText(
      "after",
      examples(
        "garden census examples/garden-1.in",
        "garden census --catalogue examples/garden-1.out",
        "garden census --loose --comment '!' --rotate examples/garden-life.cells",
      ),
    )
    .action(async (file: string | undefined, flags: CensusFlags) =>
      (await import("./census.ts")).run(file, flags),
    );

  withGridFlags(garden.command("audit"))
    .description("list what a gardener missed, damaged or added, and bill for what was removed")
    .argument("<job>", "the job that was set (- for standard input)")
    .argument("<after>", "the bed as the gardener left it (- for standard input)")
    .option("--catalogue <file>", CATALOGUE)
    .option("--mirror", MIRROR)
    .option("--rotate", ROTATE)
    .option("--strict", "treat every warning about the job as an error")
    .option("--json", JSON_HELP)
    .addHelpText("after", "\nExits 0 for a perfect job, and 1 for a job with faults.")
    .addHelpText("after", examples("garden audit examples/garden-1.in examples/garden-1.after"))
    .action(async (job: string, after: string, flags: MatchFlags) =>
      (await import("./audit.ts")).run(job, after, flags),
    );

  withSoilFlags(garden.command("find"))
    .description("find a pattern anywhere in a grid, cell for cell")
    .argument("<pattern>", "a file with the rectangle to look for (- for standard input)")
    .argument("[file]", "any grid of text, or a job (default: standard input)")
    .option("--any <char>", "in the pattern, this character matches any cell", oneCell)
    .option("--mirror", "also find the pattern flipped left to right")
    .option("--rotate", "also find the pattern turned by quarters")
    .option("--loose", "changes nothing: find reads every grid as a loose one")
    .option("-c, --count", "print only the number of matches")
    .option("--json", JSON_HELP)
    .addHelpText("after", "\nExits 0 if there is a match, and 1 if there is none.")
    .addHelpText(
      "after",
      examples("garden find --comment '!' --rotate examples/garden-glider.cells examples/garden-life.cells"),
    )
    .action(async (pattern: string, file: string | undefined, flags: FindFlags) =>
      (await import("./find.ts")).run(pattern, file, flags),
    );
}
