import type { Command } from "commander";
import { examples } from "../usage.ts";
import type { AuditFlags } from "./audit.ts";
import type { CensusFlags } from "./census.ts";
import type { TidyFlags } from "./tidy.ts";

const MIRROR = "also match items that are flipped left to right";
const STRICT = "treat every warning as an error";
const JSON_HELP = "print the result as JSON";

export function declareGarden(garden: Command): void {
  garden.addHelpText(
    "after",
    examples("garden tidy examples/garden-1.in", "garden audit examples/garden-1.in examples/garden-1.after"),
  );

  garden
    .command("tidy")
    .description("clear the unwanted items from a bed, and bill for them")
    .argument("[file]", "a job: WIDTH HEIGHT COUNT, the catalogue, then the bed (default: standard input)")
    .option("--mirror", MIRROR)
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

  garden
    .command("census")
    .description("draw and count every distinct shape in a bed")
    .argument("[file]", "a bare bed or a whole job (default: standard input)")
    .option("--catalogue", "print a job that lists every shape, ready to edit")
    .option("--strict", STRICT)
    .addOption(garden.createOption("--json", JSON_HELP).conflicts("catalogue"))
    .addHelpText(
      "after",
      examples("garden census examples/garden-1.in", "garden census --catalogue examples/garden-1.out"),
    )
    .action(async (file: string | undefined, flags: CensusFlags) =>
      (await import("./census.ts")).run(file, flags),
    );

  garden
    .command("audit")
    .description("list what a gardener missed, damaged or added, and bill for what was removed")
    .argument("<job>", "the job that was set (- for standard input)")
    .argument("<after>", "the bed as the gardener left it (- for standard input)")
    .option("--mirror", MIRROR)
    .option("--strict", STRICT)
    .option("--json", JSON_HELP)
    .addHelpText("after", "\nExits 0 for a perfect job, and 1 for a job with faults.")
    .addHelpText("after", examples("garden audit examples/garden-1.in examples/garden-1.after"))
    .action(async (job: string, after: string, flags: AuditFlags) =>
      (await import("./audit.ts")).run(job, after, flags),
    );
}
