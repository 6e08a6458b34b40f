import type { Notebook } from "@reckoner/core-nethack";

/** The notebook on either side of a screen's being added to it. */
export interface Noting {
  readonly screen: string;
  readonly before: Notebook;
  readonly after: Notebook;
}

/**
 * Takes back what a screen added or amended, and keeps whatever has come since. Noting a screen again can state more
 * about it, but cannot unsay an anger or a version that was stated by mistake.
 */
export function withoutNoting(now: Notebook, { before, after }: Noting): Notebook {
  const earlier = new Map(before.evidence.map((piece) => [piece.id, piece]));
  const touched = new Set(
    after.evidence.filter((piece) => piece !== earlier.get(piece.id)).map(({ id }) => id),
  );
  const evidence = now.evidence.flatMap((piece) =>
    touched.has(piece.id) ? (earlier.get(piece.id) ?? []) : piece,
  );
  return { ...before, evidence };
}
