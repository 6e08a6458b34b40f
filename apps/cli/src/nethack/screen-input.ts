// Takes a screen's text from a file or standard input, and turns away files that are meant for another subcommand.
import { MAX_SCREEN_LENGTH } from "@reckoner/core-nethack";
import { InputError } from "@reckoner/text-io";
import { withInput, type Input } from "../io/input.ts";

const RECORDING_NAME = /\.(?:ttyrec\d?|cast)(?:\.(?:gz|bz2|xz|zst))?$/i;
const NOTEBOOK_START = /^\s*\{\s*"format":\s*"reckoner-nethack-notebook"/;

async function screenIn(input: Input): Promise<string> {
  const text = await input.text(MAX_SCREEN_LENGTH).catch((error: unknown) => {
    if (!(error instanceof InputError) || !RECORDING_NAME.test(input.name)) throw error;
    throw new InputError("this is a recording, not a screen; give it to reckoner nethack replay");
  });
  if (text.trim() === "") throw new InputError("this is empty; give a NetHack screen");
  if (NOTEBOOK_START.test(text)) {
    throw new InputError("this is a notebook, not a screen; give it to reckoner nethack notebook show");
  }
  return text;
}

/** Does `work` on the screen in a FILE argument. */
export function withScreen<Result>(
  file: string | undefined,
  work: (screen: string, input: Input) => Result | Promise<Result>,
): Promise<Result> {
  return withInput(file, "Paste a NetHack screen", async (input) => work(await screenIn(input), input));
}
