// Shortens output that is drawn while nobody looks, since only the text that it leaves on the screen then matters.

const MOVE = String.raw`\x1b\[[\d;]*H`;
const COLOUR = String.raw`\x1b\[[\d;]*m`;
const CURSOR_LOOK = String.raw`\x1b\[\?(?:12|25)[hl]`;
/** Codes that leave no mark on the text, and a move that the next one undoes. They are most of what a game writes. */
const IDLE_CODES = new RegExp(`(?:${COLOUR}|${CURSOR_LOOK}|${MOVE}(?=${MOVE}))+`, "g");

/** Text, steps of the cursor, and the erasing of a row's end. None shifts the screen, since NetHack leans on no edge. */
const IN_PLACE = String.raw`[ -~\r\x08]|\x1b\[[ACK]`;
/** A stroke runs from one move to the next, and so always fills the same cells with the same text. */
const STROKE = new RegExp(`(${MOVE}(?:${IN_PLACE}){1,100}(?=${MOVE}))`);

/** The game redraws its status and wipes its top line at every turn. Of strokes that are the same, the last will do. */
function withoutRedrawn(output: string): string {
  // Strokes are at the odd places. What stands between two may scroll or wipe the screen.
  const parts = output.split(STROKE);
  const later = new Set<string>();
  let kept = "";
  for (let at = parts.length - 1; at >= 0; at--) {
    const part = parts[at] ?? "";
    if (at % 2 === 1) {
      if (later.has(part)) continue;
      later.add(part);
    } else if (part !== "") later.clear();
    kept = part + kept;
  }
  return kept;
}

/** Output that leaves the same text and cursor as the given one, and the same text before each wipe of the screen. */
export const shortened = (output: string): string => withoutRedrawn(output.replace(IDLE_CODES, ""));
