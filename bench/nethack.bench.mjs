// How many screens a second the core reads, and how long `nethack name` takes beside Node's own start.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { identifyScreen } from "../packages/core-nethack/dist/index.js";
import { root } from "../scripts/workspace.mjs";
import { assertSameFiles, median, race, reckoner, report } from "./measure.mjs";

const ROUNDS = 9;
const SCREENS_A_ROUND = 10_000;

/** One of each message form in each version, from the real games. Every one shows a price. */
const records = readFileSync(join(import.meta.dirname, "inputs/nethack-screens.jsonl"), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

function screensASecond(contextOf) {
  const rates = Array.from({ length: ROUNDS }, () => {
    const start = process.cpuUsage();
    for (let i = 0; i < SCREENS_A_ROUND; i++) {
      const record = records[i % records.length];
      const found = identifyScreen(record.screen, contextOf(record));
      if (!found.some(({ candidates }) => candidates.length > 0))
        throw new Error(`none fits:\n${record.screen}`);
    }
    const { user, system } = process.cpuUsage(start);
    return (SCREENS_A_ROUND * 1e6) / (user + system);
  });
  return median(rates);
}

const told = screensASecond(({ context }) => context);
report("identifyScreen, told the version and the hero", told, "screens/s", { atLeast: 10_000 });
const untold = screensASecond(({ context }) => ({ angry: context.angry }));
report("identifyScreen, for any version and hero", untold, "screens/s");

const screen = join(root, "examples/nethack-1");
const [node, name] = race(
  [{ command: [process.execPath, "-e", "0"] }, reckoner("nethack", "name", `${screen}.in`)],
  41,
);
assertSameFiles(name.output, `${screen}.out`);
const detail = `${(1000 * name.seconds).toFixed(0)} ms against ${(1000 * node.seconds).toFixed(0)} ms`;
report("nethack name, against node -e 0", name.seconds / node.seconds, "times", { atMost: 2.4, detail });
