// Declares `reckoner web` and its flags.
import type { Command } from "commander";
import { examples, wholeNumber } from "../usage.ts";

/** The browser keeps a notebook and a game for each address, so the usual port must stay the same. */
const USUAL_PORT = 10149;

export function declareWeb(web: Command): void {
  web
    .option(
      "--port <number>",
      "the port on 127.0.0.1, or 0 for any free one",
      wholeNumber(0, 65535),
      USUAL_PORT,
    )
    .option("--json", "print the address as JSON")
    .addHelpText("after", examples("web --port 8080"))
    .action(async (options: { port: number; json?: boolean }) => (await import("./serve.ts")).serve(options));
}
