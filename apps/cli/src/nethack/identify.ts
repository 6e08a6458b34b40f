// The identify command: the candidates for every price on a screen.
import { adviseOn, inspectScreen, whichCouldBe, type Context } from "@reckoner/core-nethack";
import { printJson, printLines } from "../io/output.ts";
import { describeAdvice, describeCouldBe } from "./advice-report.ts";
import type { NotebookFlags } from "./notebook-file.ts";
import { describeConditions, describeItems } from "./report.ts";
import { withScreen } from "./screen.ts";

export function identify(file: string | undefined, context: Context, flags: NotebookFlags): Promise<void> {
  return withScreen(file, async (screen, input) => {
    const inspection =
      flags.notebook === undefined
        ? inspectScreen(screen, context)
        : await (await import("./notebook-identify.ts")).noteAndInspect(flags.notebook, screen, { ...context, sameGame: flags.sameGame });
    const { items } = inspection;
    inspection.warnings.forEach(input.warn);
    if (flags.couldBe !== undefined) {
      const answer = whichCouldBe(items, flags.couldBe);
      return flags.json ? printJson(answer) : printLines(describeCouldBe(answer));
    }
    if (flags.json) return printJson(items.map((item) => ({ ...item, ...adviseOn(item, inspection) })));
    if (items.length === 0) return printLines(["No price is shown on this screen."]);
    const described = describeItems(items, (item) =>
      describeAdvice(adviseOn(item, inspection), flags.advice),
    );
    return printLines([describeConditions(inspection), "", ...described]);
  });
}
