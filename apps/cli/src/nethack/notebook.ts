// `nethack notebook`: shows a notebook file, and changes it by hand.
import {
  InputError,
  conclude,
  confirmFinding,
  emptyNotebook,
  retract,
  stateSentence,
  type Appearance,
  type Notebook,
} from "@reckoner/core-nethack";
import { printable } from "@reckoner/text-io";
import { existsSync } from "node:fs";
import { note } from "../io/diagnostics.ts";
import { printJson, printLines } from "../io/output.ts";
import { changeNotebook, readNotebook, type NotebookFlags } from "./notebook-file.ts";
import { describeAppearance, describeConflicts, printNotebook } from "./notebook-report.ts";

export async function show(file: string | undefined, flags: NotebookFlags): Promise<void> {
  await printNotebook(conclude(await readNotebook(file)), flags);
}

/** Changes a notebook, and prints the evidence that came or went and the entries whose candidates that changed. */
async function amend(
  file: string,
  change: (notebook: Notebook) => Notebook,
  flags: NotebookFlags,
): Promise<void> {
  let old = emptyNotebook();
  const after = conclude(await changeNotebook(file, (notebook) => change((old = notebook))));
  if (flags.json) return printJson(after);

  const before = conclude(old);
  const only = (verb: string, these: typeof after, those: typeof after): string[] => {
    const kept = new Set(those.evidence.map(({ id }) => id));
    return these.evidence.flatMap(({ id, text }) =>
      kept.has(id) ? [] : `${verb} ${id}  ${printable(text)}`,
    );
  };
  const news = [...only("added", after, before), ...only("took back", before, after)];
  const keyOf = ({ item, candidates }: Appearance): string =>
    `${item} ${candidates
      .map(({ identity }) => identity)
      .sort()
      .join()}`;
  const known = new Set(before.appearances.map(keyOf));
  await printLines([
    ...(news.length > 0 ? news : ["The notebook has that already."]),
    ...after.appearances
      .filter((entry) => !known.has(keyOf(entry)))
      .flatMap((entry) => describeAppearance(entry)),
    ...describeConflicts(after),
  ]);
}

function isStatement(sentence: string): boolean {
  try {
    stateSentence(emptyNotebook(), sentence);
    return true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

export async function state(file: string, sentence: string, flags: NotebookFlags): Promise<void> {
  const isNew = !existsSync(file);
  if (isNew && !isStatement(sentence) && isStatement(`${file} ${sentence}`)) {
    throw new InputError(`name the notebook first: notebook state FILE ${file} ${sentence}`);
  }
  await amend(file, (notebook) => stateSentence(notebook, sentence), flags);
  // A mistyped name would otherwise look like success.
  if (isNew) note(`${file}: there was no such notebook, so this starts one`);
}

export async function confirm(file: string, id: string, item: string, flags: NotebookFlags): Promise<void> {
  if (file !== "-") await readNotebook(file);
  await amend(file, (notebook) => confirmFinding(notebook, id, item), flags);
}

export async function takeBack(file: string, words: readonly string[], flags: NotebookFlags): Promise<void> {
  const sentence = words.join(" ");
  const isSentence = /\s(?:is|are)\b|n['’]t\s|[=:]/i.test(sentence);
  const stated = isSentence ? stateSentence(emptyNotebook(), sentence).evidence : undefined;
  const ids = stated?.map(({ id }) => id) ?? [...new Set(words)];
  if (file !== "-") await readNotebook(file);
  await amend(
    file,
    (notebook) => {
      if (isSentence && !notebook.evidence.some(({ id }) => ids.includes(id))) {
        throw new InputError("that fact was not stated; notebook show --evidence lists those that were");
      }
      return ids.reduce(retract, notebook);
    },
    flags,
  );
}
