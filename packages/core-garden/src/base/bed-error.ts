// A refusal that an option would lift. Each app words the options in its own way: as flags, or as switches.
import { InputError, type Place } from "@reckoner/text-io";

/** The name of an option. */
export type Remedy = "loose" | "soil" | "comment" | "catalogue";

/** Bad input that may be good with other options. */
export class BedError extends InputError {
  /** The options that may help, likeliest first. */
  readonly remedies: readonly Remedy[];

  constructor(message: string, place?: Place, remedies: readonly Remedy[] = []) {
    super(message, place);
    this.remedies = remedies;
  }
}

export function remediesOf(error: InputError): readonly Remedy[] {
  return error instanceof BedError ? error.remedies : [];
}
