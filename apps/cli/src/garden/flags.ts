// Turns the flags that the garden's commands share into the core's options, and the core's remedies back into flags.
import { BedError, parseCatalogue, type MatchOptions, type Remedy } from "@reckoner/core-garden";
import { InputError, listed } from "@reckoner/text-io";
import { blame } from "../io/diagnostics.ts";
import { withInput, type Input } from "../io/input.ts";

export interface GridFlags {
  readonly loose?: boolean;
  readonly soil?: string;
  readonly comment?: string;
  readonly mirror?: boolean;
  readonly rotate?: boolean;
  readonly strict?: boolean;
  readonly json?: boolean;
}

export interface MatchFlags extends GridFlags {
  readonly catalogue?: string;
}

const MAX_CATALOGUE_BYTES = 2 ** 28;

const ADVICE: Record<Remedy, string> = {
  loose: "--loose for a grid without the puzzle's rules",
  soil: "--soil CHAR for a background such as ' '",
  comment: "--comment MARK to skip comment lines",
  catalogue: "--catalogue FILE for a bare bed",
};

export function gridOptions({ loose, soil, comment, mirror, rotate, strict }: GridFlags): MatchOptions {
  return { loose, soil, comment, mirror, rotate, strict };
}

/** Lays an error to an input, naming the flags that would help and were not given. */
export function blameWithAdvice(
  input: Input,
  error: unknown,
  flags: Partial<Record<Remedy, unknown>>,
): unknown {
  if (!(error instanceof BedError)) return blame(input.name, error);
  const advice = error.remedies
    .filter((remedy) => flags[remedy] === undefined)
    .map((remedy) => ADVICE[remedy]);
  const message = advice.length > 0 ? `${error.message} (try ${advice.join("; ")})` : error.message;
  return blame(input.name, new InputError(message, error));
}

/** `withInput`, for an input that holds a bed. */
export function withBed(
  file: string | undefined,
  what: string,
  flags: Partial<Record<Remedy, unknown>>,
  work: (input: Input) => Promise<void>,
): Promise<void> {
  return withInput(file, what, (input) =>
    work(input).catch((error: unknown) => {
      throw blameWithAdvice(input, error, flags);
    }),
  );
}

/** `files` are by what they hold. */
export function checkOneStdin(files: Readonly<Record<string, string | undefined>>): void {
  const piped = Object.keys(files).filter((what) => files[what] === "-");
  if (piped.length < 2) return;
  throw new InputError(`only one of ${listed(piped)} can be standard input; name a file for the other`);
}

interface Matching {
  readonly options: MatchOptions;
  /** The name of the catalogue's own file, if it has one. */
  readonly catalogueName?: string;
}

/** The options of `tidy` and `audit`. Hints are for a person, so they are sought only when one is there to read them. */
export async function readMatchFlags(flags: MatchFlags): Promise<Matching> {
  const options = { ...gridOptions(flags), hints: process.stderr.isTTY };
  if (flags.catalogue === undefined) return { options };
  return withInput(flags.catalogue, "Type or paste the catalogue", async (input) => {
    const { catalogue, warnings } = parseCatalogue(await input.text(MAX_CATALOGUE_BYTES), options);
    warnings.forEach(input.warn);
    if (catalogue.length === 0) input.warn({ message: "this catalogue is empty, so nothing is unwanted" });
    return { options: { ...options, catalogue }, catalogueName: input.name };
  });
}
