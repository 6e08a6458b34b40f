import { MAX_SCREEN_LENGTH } from "@reckoner/core-nethack";
import { InputError } from "@reckoner/text-io";
import { withInput, type Input } from "../io/input.ts";

/** Does `work` on the screen in a FILE argument. */
export function withScreen<Result>(
  file: string | undefined,
  work: (screen: string, input: Input) => Result | Promise<Result>,
): Promise<Result> {
  return withInput(file, "Paste a NetHack screen", async (input) => {
    const screen = await input.text(MAX_SCREEN_LENGTH);
    if (screen.trim() === "") throw new InputError("this is empty; give a NetHack screen");
    return work(screen, input);
  });
}
