// `nethack identify`: the candidates for every unknown item on a screen, and what to try next.
import {
  conclude,
  inspectWithAdvice,
  noteScreen,
  otherGameWarning,
  whichCouldBe,
  type AdvisedInspection,
  type Context,
  type InputWarning,
  type NoteOptions,
  type Notebook,
} from "@reckoner/core-nethack";
import { printJson, printLines } from "../io/output.ts";
import { describeAdvice, describeCouldBe } from "./advice-report.ts";
import { inBlocks } from "./layout.ts";
import type { NotebookFlags } from "./notebook-file.ts";
import { describeAppearances, describeFindings } from "./notebook-report.ts";
import { describeConditions, describeItems } from "./price-report.ts";
import { withScreen } from "./screen-input.ts";

/** Adds a screen to a notebook file. The code that locks files is loaded only for this. */
async function addToFile(
  path: string,
  screen: string,
  options: NoteOptions,
): Promise<{ notebook: Notebook; isAdded: boolean; warnings: InputWarning[] }> {
  const { OTHER_GAME_ADVICE, changeNotebook } = await import("./notebook-file.ts");
  const notebook = await changeNotebook(path, (before) => noteScreen(before, screen, options));
  const isAdded = options.sameGame || otherGameWarning(notebook, screen) === null;
  return { notebook, isAdded, warnings: isAdded ? [] : [{ message: OTHER_GAME_ADVICE }] };
}

function describeScreen(inspection: AdvisedInspection, flags: NotebookFlags): string[] {
  const { items, appearances } = inspection;
  return inBlocks([
    [items.length === 0 ? "No price is shown on this screen." : describeConditions(inspection)],
    describeItems(items, (item) => describeAdvice(item, flags.advice)),
    describeAppearances(appearances, flags),
    describeFindings(inspection, flags.notebook),
  ]);
}

export function identify(file: string | undefined, context: Context, flags: NotebookFlags): Promise<void> {
  return withScreen(file, async (screen, input) => {
    const options = { ...context, sameGame: flags.sameGame };
    const added = flags.notebook === undefined ? undefined : await addToFile(flags.notebook, screen, options);
    const inspection = inspectWithAdvice(screen, options, added?.notebook);
    [...inspection.warnings, ...(added?.warnings ?? [])].forEach(input.warn);
    if (flags.couldBe === undefined) {
      const notebook = added?.isAdded ? flags.notebook : undefined;
      return flags.json
        ? printJson(inspection.items)
        : printLines(describeScreen(inspection, { ...flags, notebook }));
    }
    const known = added
      ? conclude(added.notebook).appearances
      : [...inspection.items, ...inspection.appearances];
    const answer = whichCouldBe(known, flags.couldBe);
    return flags.json ? printJson(answer) : printLines(describeCouldBe(answer));
  });
}
