// Calls the core away from the page's own thread.
import {
  conclude,
  inspectWithAdvice,
  type AdvisedInspection,
  type Conflict,
  type Context,
  type InputWarning,
  type Notebook,
} from "@reckoner/core-nethack";
import type { Encoding } from "@reckoner/core-nethack/recording";
import { expose } from "comlink";
import { attempt, failed, type Outcome } from "../parts/outcome.ts";
import { lookUp, type LookedUp, type Question } from "./price/question.ts";

export interface Replayed {
  readonly notebook: Notebook;
  readonly warnings: readonly InputWarning[];
}

export interface Inspected extends AdvisedInspection {
  readonly conflicts: readonly Conflict[];
}

/** Conflicts come apart from the warnings, where they are worded for the command, so that the page can offer Retract. */
function inspect(screen: string, context: Context, notebook: Notebook | undefined): Inspected {
  const { warnings, ...inspection } = inspectWithAdvice(screen, context, notebook);
  return {
    ...inspection,
    warnings: warnings.filter(({ conflict }) => !conflict),
    conflicts: warnings.flatMap(({ conflict }) => conflict ?? []),
  };
}

const jobs = {
  conclude,
  inspect: (screen: string, context: Context, notebook: Notebook | undefined): Outcome<Inspected> =>
    attempt(() => inspect(screen, context, notebook)),
  lookUp: (question: Question): Outcome<LookedUp> => attempt(() => lookUp(question)),
  async replay(
    file: Blob,
    settings: { readonly encoding: Encoding; readonly context: Context },
    onProgress: (bytes: number) => void,
  ): Promise<Outcome<Replayed>> {
    // The terminal emulator is large, so only a recording loads it.
    const { replayRecording } = await import("@reckoner/core-nethack/recording");
    const warnings: InputWarning[] = [];
    const onWarning = (warning: InputWarning): void => void warnings.push(warning);
    try {
      return {
        value: {
          notebook: await replayRecording(file.stream(), { ...settings, onProgress, onWarning }),
          warnings,
        },
      };
    } catch (error) {
      return failed(error);
    }
  },
};

export type Jobs = typeof jobs;
expose(jobs);
