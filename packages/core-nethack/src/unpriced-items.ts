// The items that a screen tests or lists without a price, as a notebook sees them.
import { InputError, checkOptions } from "@reckoner/text-io";
import type { Appearance } from "./deduction/appearance.ts";
import type { Conclusions } from "./deduction/conclusions.ts";
import { lookIn } from "./notebook/evidence-kinds.ts";
import { emptyNotebook } from "./notebook/notebook.ts";
import { isRecord } from "./notebook/schema.ts";
import { noteScreen } from "./observe/note-screen.ts";
import type { Screen } from "./screen/byte-grid.ts";
import type { Context } from "./shop/context.ts";

/** The entries for those items, from the conclusions of a notebook to which the screen has been added. */
export function unpricedOn(conclusions: Conclusions, screen: Screen, context: Context = {}): Appearance[] {
  checkOptions("the conclusions", conclusions, { appearances: "any" });
  const appearances: unknown = conclusions.appearances;
  const isList = Array.isArray(appearances) && appearances.every(isRecord);
  if (!isList) throw new InputError('the conclusions have no "appearances"; get them from conclude');
  const keyOf = (look: (Pick<Appearance, "class"> & { appearance?: string | null }) | null): string =>
    `${look?.class} ${look?.appearance}`;
  const { evidence } = noteScreen(emptyNotebook(), screen, context);
  const priced = new Set(
    evidence.filter(({ kind }) => kind === "price").map((piece) => keyOf(lookIn(piece))),
  );
  const shown = new Set(
    evidence.filter(({ kind }) => kind !== "discovery").map((piece) => keyOf(lookIn(piece))),
  );
  return conclusions.appearances.filter((entry) => shown.has(keyOf(entry)) && !priced.has(keyOf(entry)));
}
