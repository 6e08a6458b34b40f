// A picture of the pasted screen.
import type { Inspection } from "@reckoner/core-nethack";
import type { ComponentChildren, JSX } from "preact";

const LEAST_COLUMNS = 80;

function markedRow({ items }: Inspection, text: string, row: number): ComponentChildren[] {
  const marks = items
    .flatMap(({ spans }, item) =>
      spans.map((span, i) => ({ ...span, number: i === 0 ? item + 1 : undefined })),
    )
    .filter((span) => span.row === row)
    .sort((a, b) => a.start - b.start);
  const pieces: ComponentChildren[] = [];
  let drawn = 0;
  for (const { start, end, number } of marks) {
    if (start < drawn) continue;
    pieces.push(text.slice(drawn, start), <mark data-number={number}>{text.slice(start, end)}</mark>);
    drawn = end;
  }
  return [...pieces, `${text.slice(drawn)}\n`];
}

/** The screen as the game drew it, with each quote marked and numbered. */
export function Terminal({ inspection }: { inspection: Inspection }): JSX.Element {
  const { rows } = inspection;
  const columns = rows.reduce((most, row) => Math.max(most, row.length), LEAST_COLUMNS);
  return (
    <div
      class="terminal"
      role="group"
      aria-label="The screen, with its prices marked"
      tabIndex={0}
      style={{ "--columns": columns }}
    >
      <pre>{rows.map((text, row) => markedRow(inspection, text, row))}</pre>
    </div>
  );
}
