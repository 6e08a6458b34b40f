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

export interface Replayed {
  readonly notebook: Notebook;
  readonly warnings: readonly InputWarning[];
}

const jobs = {
  conclude,
  inspect: (screen: string, context: Context, notebook: Notebook | undefined): Outcome<Inspection> =>
    attempt(() =>
      notebook ? inspectWithNotebook(notebook, screen, context) : inspectScreen(screen, context),
    ),
  lookUp: (typed: TypedPrice, context: Context): Outcome<{ chart: PriceChart; found?: Identification }> =>
    attempt(() => {
      const chart = priceChart(typed.item, context);
      return (typed.buy ?? typed.sell) === undefined
        ? { chart }
        : { chart, found: lookUpPrice(typed, context) };
    }),
  async replay(
    file: Blob,
    encoding: Encoding,
    onProgress: (bytes: number) => void,
  ): Promise<Outcome<Replayed>> {
    // The terminal emulator is large, so only a recording loads it. As it loads it reads `window`, which a worker lacks.
    Object.assign(globalThis, { window: globalThis });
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
