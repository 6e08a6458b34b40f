// A shape, drawn small.
import type { Picture } from "@reckoner/core-garden";
import type { JSX } from "preact";

const SHOWN = { columns: 12, rows: 6 };
/** Steps of this many degrees keep the hues of nearby kinds far apart. */
const GOLDEN_ANGLE = 137.5;

export const hueOf = (kind: number): number => (40 + kind * GOLDEN_ANGLE) % 360;

/** An unwanted one has its kind's colour and number. */
export function Specimen({
  shape: { width, height, picture },
  kind,
  soil,
}: {
  shape: Picture;
  kind: number;
  soil: string;
}): JSX.Element {
  const rows = Array.from({ length: Math.min(height, SHOWN.rows) }, (_, row) =>
    picture.slice(row * width, row * width + Math.min(width, SHOWN.columns)).replaceAll(soil, " "),
  );
  if (width > SHOWN.columns || height > SHOWN.rows) rows.push(`${width}×${height}`);
  return (
    <code
      class={kind < 0 ? "specimen" : "specimen unwanted"}
      data-badge={kind < 0 ? undefined : kind + 1}
      style={{ "--hue": hueOf(kind) }}
    >
      {rows.join("\n")}
    </code>
  );
}
