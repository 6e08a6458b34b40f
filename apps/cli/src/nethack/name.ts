// `nethack name`: what to call the scroll that a screen quotes a price for.
import { appraiseScroll } from "@reckoner/core-nethack";
import { printable } from "@reckoner/text-io";
import { printJson, printLines } from "../io/output.ts";
import { withScreen } from "./screen-input.ts";

export function name(file: string | undefined, flags: { json?: boolean }): Promise<void> {
  return withScreen(file, (screen, input) => {
    const { warnings, ...appraisal } = appraiseScroll(screen);
    warnings.forEach(input.warn);
    return flags.json ? printJson(appraisal) : printLines([printable(appraisal.name)]);
  });
}
