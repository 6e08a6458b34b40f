// `nethack replay`: plays a whole recording into a notebook, and shows what follows from it.
import {
  conclude,
  mergeNotebooks,
  otherGameWarning,
  type Context,
  type Notebook,
} from "@reckoner/core-nethack";
import { replayRecording } from "@reckoner/core-nethack/recording";
import { InputError } from "@reckoner/text-io";
import { fstatSync, statSync } from "node:fs";
import { warn } from "../io/diagnostics.ts";
import { withInput } from "../io/input.ts";
import { tuneForShortLoops } from "../io/short-run.ts";
import { progressBar } from "../io/terminal.ts";
import { OTHER_GAME_ADVICE, changeNotebook, openNotebook, type RecordingFlags } from "./notebook-file.ts";
import { printNotebook } from "./notebook-report.ts";

export async function replay(
  file: string | undefined,
  context: Context,
  flags: RecordingFlags,
): Promise<void> {
  // A notebook that will be refused is refused before the wait.
  await openNotebook(flags.notebook);
  await tuneForShortLoops();
  const seen = await withInput(file, "", async (input) => {
    if (input.typed) throw new InputError("a recording cannot be typed; name a ttyrec, or pipe one in");
    const { size } = file === undefined || file === "-" ? fstatSync(0) : statSync(file);
    const bar = progressBar("replaying");
    try {
      return await replayRecording(input.chunks(), {
        context,
        encoding: flags.encoding,
        onProgress: size > 0 ? (bytes) => bar.update(bytes / size) : undefined,
        onWarning(warning) {
          bar.clear();
          input.warn(warning);
        },
      });
    } finally {
      bar.clear();
    }
  });
  if (flags.notebook === undefined) return printNotebook(conclude(seen), flags);
  const warningFor = (stored: Notebook): string | null =>
    flags.sameGame ? null : otherGameWarning(stored, seen);
  const notebook = await changeNotebook(flags.notebook, (before) =>
    warningFor(before) === null ? mergeNotebooks(before, seen) : before,
  );
  const otherGame = warningFor(notebook);
  if (otherGame === null) return printNotebook(conclude(notebook), flags);
  warn(flags.notebook, { message: `${otherGame}, so the recording is shown alone; ${OTHER_GAME_ADVICE}` });
  return printNotebook(conclude(seen), { ...flags, notebook: undefined });
}
