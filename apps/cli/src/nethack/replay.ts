import { conclude, mergeNotebooks, type Context } from "@reckoner/core-nethack";
import { replayRecording } from "@reckoner/core-nethack/recording";
import { InputError } from "@reckoner/text-io";
import { fstatSync, statSync } from "node:fs";
import { withInput } from "../io/input.ts";
import { progressBar } from "../io/terminal.ts";
import { changeNotebook, openNotebook, type RecordingFlags } from "./notebook-file.ts";
import { printNotebook } from "./notebook-report.ts";

export async function replay(
  file: string | undefined,
  context: Context,
  flags: RecordingFlags,
): Promise<void> {
  // A notebook that will be refused is refused before the wait.
  await openNotebook(flags.notebook);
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
  const notebook =
    flags.notebook === undefined
      ? seen
      : await changeNotebook(flags.notebook, (before) => mergeNotebooks(before, seen));
  await printNotebook(conclude(notebook), flags, flags.notebook !== undefined);
}
