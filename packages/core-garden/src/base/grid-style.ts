// How a bed is written: its soil, its comments, and whether it keeps the puzzle's rules.
import { InputError, quoted } from "@reckoner/text-io";
import { checkCell } from "./arguments.ts";

export interface GridOptions {
  /** Items may lie on the edge or in each other's rectangles, and short or empty rows are padded with soil. */
  readonly loose?: boolean | undefined;
  /** The background, in place of a dot. When it is given, a space is a cell and indentation is kept. */
  readonly soil?: string | undefined;
  /** Lines that start with this are skipped. */
  readonly comment?: string | undefined;
}

export const GRID_OPTIONS = { loose: "boolean", soil: "string", comment: "string" } as const;

export const DOT = ".";
export const SPACE = 0x20;

export interface GridStyle {
  readonly loose: boolean;
  readonly soil: string;
  readonly comment: string | undefined;
  /** Whether a space can be a cell. */
  readonly keepsSpaces: boolean;
  /** Whether the spaces that end a row are always cells. Otherwise they are only once some other space has been one. */
  readonly keepsLastSpaces: boolean;
}

export function styleOf({ loose = false, soil, comment }: GridOptions): GridStyle {
  checkCell("soil", soil);
  if (comment !== undefined && (!/^\S[^\r\n]*$/.test(comment) || comment === (soil ?? DOT))) {
    throw new InputError(
      `a comment starts with a mark that is not soil, such as "!", not ${quoted(comment)}`,
    );
  }
  return {
    loose,
    soil: soil ?? DOT,
    comment,
    keepsSpaces: soil !== undefined,
    keepsLastSpaces: soil === " ",
  };
}

/** What messages call the soil. */
export function soilName({ soil }: GridStyle): string {
  return soil === DOT ? "dots" : "soil";
}

/** The lowest byte that can be a cell. */
export function lowestCell({ keepsSpaces }: GridStyle): number {
  return keepsSpaces ? SPACE : SPACE + 1;
}
