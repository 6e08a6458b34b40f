// Lays out the lines of every NetHack report: wrapped lists, and blocks.

export const WIDTH = 80;

/** A list after its lead, wrapped to line up under its first entry. */
export function wrapList(lead: string, entries: readonly string[], width: number = WIDTH): string[] {
  const lines: string[] = [];
  let line = lead;
  entries.forEach((entry, i) => {
    if (i > 0 && line.length + entry.length >= width) {
      lines.push(line.trimEnd());
      line = " ".repeat(lead.length);
    }
    line += i === entries.length - 1 ? entry : `${entry}, `;
  });
  return [...lines, line];
}

/** The blocks that have lines, with an empty line between them. */
export function inBlocks(blocks: readonly (readonly string[])[]): string[] {
  return blocks.filter((block) => block.length > 0).flatMap((block, i) => (i === 0 ? block : ["", ...block]));
}
