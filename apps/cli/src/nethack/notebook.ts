// `nethack notebook`: shows a notebook file, and changes it by hand.
import {
  InputError,
  conclude,
  confirmFinding,
  emptyNotebook,
  retract,
  stateGame,
  stateSentence,
  statedGame,
  type Appearance,
  type Notebook,
  type StatedGame,
} from "@reckoner/core-nethack";
import { printable } from "@reckoner/text-io";
import { existsSync } from "node:fs";
import { note } from "../io/diagnostics.ts";
import { printJson, printLines } from "../io/output.ts";
import { tuneForShortRun } from "../io/short-run.ts";
import { changeNotebook, readNotebook, type NotebookFlags } from "./notebook-file.ts";
import { describeAppearance, describeConflicts, printNotebook } from "./notebook-report.ts";

export type GameFlags = NotebookFlags & Pick<StatedGame, "variant" | "race">;

/** The notebook with the variant and race that the flags give, if any. */
function withGame(notebook: Notebook, { variant, race }: GameFlags): Notebook {
  if (variant === undefined && race === undefined) return notebook;
  const stated = statedGame(notebook);
  return stateGame(notebook, { ...stated, variant: variant ?? stated.variant, race: race ?? stated.race });
}

export async function show(file: string | undefined, flags: GameFlags): Promise<void> {
  await tuneForShortRun();
  const conclusions = conclude(withGame(await readNotebook(file), flags));
  // The name of a notebook on standard input is not known.
  await printNotebook(conclusions, {
    ...flags,
    notebook: file === undefined || file === "-" ? "FILE" : file,
  });
}

/** Changes a notebook, and prints the evidence that came or went and the entries whose candidates that changed. */
async function amend(
  file: string,
  change: (notebook: Notebook) => Notebook,
  flags: NotebookFlags,
): Promise<void> {
  await tuneForShortRun();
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
    ...describeConflicts(after, file),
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

export async function state(file: string, sentence: string, flags: GameFlags): Promise<void> {
  const isNew = !existsSync(file);
  if (isNew && !isStatement(sentence) && isStatement(`${file} ${sentence}`)) {
    throw new InputError(`name the notebook first: notebook state FILE ${file} ${sentence}`);
  }
  await amend(file, (notebook) => stateSentence(withGame(notebook, flags), sentence), flags);
  // A mistyped name would otherwise look like success.
  if (isNew) note(`${file}: there was no such notebook, so this starts one`);
}

export async function confirm(file: string, id: string, item: string, flags: NotebookFlags): Promise<void> {
  if (file !== "-") await readNotebook(file);
  await amend(file, (notebook) => confirmFinding(notebook, id, item), flags);
}

/** The ids of the evidence that a sentence stands for, in this notebook's variant. */
function idsOfStatement(sentence: string, notebook: Notebook): string[] {
  const blank = stateGame(emptyNotebook(), { variant: conclude(notebook).variant });
  const added = stateSentence(blank, sentence).evidence.slice(blank.evidence.length);
  return added.map(({ id }) => id);
}

/** No list of ids has these, so a sentence with a slip in it gets the error that it would get from `state`. */
const SIGN_OF_SENTENCE = /\s(?:is|are|am)\b|n['’]t\s|[=:]/i;

export async function takeBack(file: string, words: readonly string[], flags: NotebookFlags): Promise<void> {
  const sentence = words.join(" ");
  const isSentence = SIGN_OF_SENTENCE.test(sentence) || isStatement(sentence);
  if (file !== "-") await readNotebook(file);
  await amend(
    file,
    (notebook) => {
      const ids = isSentence ? idsOfStatement(sentence, notebook) : [...new Set(words)];
      if (isSentence && !notebook.evidence.some(({ id }) => ids.includes(id))) {
        throw new InputError("that fact was not stated; notebook show --evidence lists those that were");
      }
      return ids.reduce(retract, notebook);
    },
    flags,
  );
}
