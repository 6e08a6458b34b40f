// An edit to a job's catalogue, and the catalogue that it makes.
import type { Entry, Picture } from "@reckoner/core-garden";

export type Change = Partial<Pick<Entry, "name" | "fee">> | "remove";

export type Amendment =
  { readonly add: Picture } | { readonly entry: Entry; readonly kind: number; readonly change: Change };

interface Amended {
  readonly catalogue: readonly Entry[];
  /** Where the entry that was asked for stands. */
  readonly kind: number;
}

/** What Undo calls it. */
export function labelOf(amendment: Amendment): string {
  if ("add" in amendment) return "Make a shape unwanted";
  const { entry, change } = amendment;
  if (change === "remove") return `Keep ${entry.name} in the bed`;
  return change.name === undefined ? `Change the fee for ${entry.name}` : `Rename ${entry.name}`;
}

function samePicture(a: Picture, b: Picture): boolean {
  return a.width === b.width && a.picture === b.picture;
}

function unusedName(catalogue: readonly Entry[]): string {
  const names = new Set(catalogue.map(({ name }) => name));
  let number = catalogue.length + 1;
  while (names.has(`item_${number}`)) number++;
  return `item_${number}`;
}

function added(catalogue: readonly Entry[], shape: Picture): Amended {
  const kind = catalogue.findIndex((entry) => samePicture(entry, shape));
  if (kind >= 0) return { catalogue, kind };
  const { width, height, picture } = shape;
  const entry = { width, height, picture, name: unusedName(catalogue), fee: 1n };
  return { catalogue: [...catalogue, entry], kind: catalogue.length };
}

export function amended(catalogue: readonly Entry[], amendment: Amendment): Amended {
  if ("add" in amendment) return added(catalogue, amendment.add);
  const { entry, change } = amendment;
  // An earlier removal may have moved the entry up since it was drawn.
  const kind = catalogue.findLastIndex((each, i) => i <= amendment.kind && samePicture(each, entry));
  const listed = catalogue[kind];
  if (!listed) return { catalogue, kind };
  if (change === "remove") return { catalogue: catalogue.toSpliced(kind, 1), kind };
  return { catalogue: catalogue.with(kind, { ...listed, ...change }), kind };
}
