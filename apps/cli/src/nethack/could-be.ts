// The check on --could-be. Were the command to import the core's index on demand, its chunks could not be merged.
import { whichCouldBe } from "@reckoner/core-nethack";

/** Refuses a name that no unidentified item can have. */
export function checkCouldBe(name: string): void {
  whichCouldBe([], name);
}
