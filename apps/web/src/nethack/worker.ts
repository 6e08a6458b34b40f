import {
  conclude,
  inspectScreen,
  inspectWithNotebook,
  lookUpPrice,
  priceChart,
  type Context,
  type Identification,
  type InputWarning,
  type Inspection,
  type Notebook,
  type PriceChart,
  type TypedPrice,
} from "@reckoner/core-nethack";
import type { Encoding } from "@reckoner/core-nethack/recording";
import { expose } from "comlink";
import { attempt, failed, type Outcome } from "../parts/outcome.ts";
import { fittingVersions } from "./versions.ts";

export interface Replayed {
  readonly notebook: Notebook;
  readonly warnings: readonly InputWarning[];
}

export interface LookedUp {
  readonly chart: PriceChart;
  readonly found?: Identification;
}

/** The chart is that of the newest version that has the price, so that there is a figure to mark. */
function lookUp(typed: TypedPrice, context: Context): LookedUp {
  if ((typed.buy ?? typed.sell) === undefined) return { chart: priceChart(typed.item, context) };
  const found = lookUpPrice(typed, context);
  const version = fittingVersions(found).at(-1) ?? context.version;
  return { chart: priceChart(typed.item, { ...context, version }), found };
}

const jobs = {
  conclude,
  inspect: (screen: string, context: Context, notebook: Notebook | undefined): Outcome<Inspection> =>
    attempt(() =>
      notebook ? inspectWithNotebook(notebook, screen, context) : inspectScreen(screen, context),
    ),
  lookUp: (typed: TypedPrice, context: Context): Outcome<LookedUp> => attempt(() => lookUp(typed, context)),
  async replay(
    file: Blob,
    encoding: Encoding,
    onProgress: (bytes: number) => void,
  ): Promise<Outcome<Replayed>> {
    // The terminal emulator is large, so only a recording loads it.
    const { replayRecording } = await import("@reckoner/core-nethack/recording");
    const warnings: InputWarning[] = [];
    const onWarning = (warning: InputWarning): void => void warnings.push(warning);
    try {
      return {
        value: {
          notebook: await replayRecording(file.stream(), { encoding, onProgress, onWarning }),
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
