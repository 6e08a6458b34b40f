// The garden's stored work, which its three views share.
import * as v from "valibot";
import EXAMPLE_JOB from "../../../../examples/garden-1.in?raw";
import { jsonPart, textPart, type Parts } from "../parts/work/part.ts";
import type { Work } from "../parts/work/work.ts";
import type { Settings } from "./settings.ts";

/** A text is null until the user has one of their own. */
export interface GardenState {
  readonly job: string | null;
  readonly after: string | null;
  readonly pattern: string | null;
  readonly settings: Settings;
}

export interface GardenProps {
  readonly work: Work<GardenState>;
}

const cell = v.optional(v.pipe(v.string(), v.regex(/^[ -~]$/)));
const SETTINGS = v.object({
  loose: v.boolean(),
  mirror: v.boolean(),
  rotate: v.boolean(),
  soil: cell,
  any: cell,
  comment: v.optional(v.string()),
});

export const GARDEN: Parts<GardenState> = {
  job: textPart("garden-job"),
  after: textPart("garden-after"),
  pattern: textPart("garden-pattern"),
  settings: jsonPart("garden-settings", SETTINGS, { loose: false, mirror: false, rotate: false }),
};

export function jobOf({ job }: GardenState): string {
  return job ?? EXAMPLE_JOB;
}

/** A text that goes with the job. Its example stands in only beside the example job, never beside the user's. */
export function besideJob(
  state: GardenState,
  part: "after" | "pattern",
  example: string,
): { text: string; isExample: boolean } {
  const isExample = state.job === null && state[part] === null;
  return { text: state[part] ?? (isExample ? example : ""), isExample };
}

export function changeSettings({ work }: GardenProps, label: string, change: Partial<Settings>): void {
  work.change(label, ({ settings }) => ({ settings: { ...settings, ...change } }));
}
