// Two windows would mislead without their title: the message history, and wizard mode's Debug Identify. A later page
// has none, and neither has what is left of a window while it is wiped from the top down.
import { eventsOfKind, type EventOf } from "../messages/events.ts";
import { isDebugIdentify } from "../screen/headings.ts";
import type { Pane, Piece } from "../screen/pane.ts";

const windowOf = ({ entries }: Pane): EventOf<"window"> | undefined =>
  eventsOfKind(entries[0]?.events ?? [], "window")[0];

export class MisleadingWindow {
  /** Its rows, for as long as any of them is in sight. */
  #pieces: readonly Piece[] = [];
  #isDebugMenu = false;

  /** The panes of one look, without the entries that belong to such a window and do not show it. */
  takenOutOf(panes: readonly Pane[]): readonly Pane[] {
    const own = panes.find((pane) => pane.kind === "history" || this.#isDebugPage(pane));
    if (own) {
      this.#pieces = own.pieces.filter(({ text }) => /[a-z]{2}/.test(text));
      this.#isDebugMenu = own.kind === "list";
      return this.#isDebugMenu
        ? panes.with(panes.indexOf(own), { ...own, entries: own.entries.slice(0, 1) })
        : panes;
    }
    if (this.#pieces.length === 0) return panes;
    const rowsLeft = panes.map(({ pieces }) =>
      pieces.filter((piece) => this.#isLeftOver(piece)).map(({ row }) => row),
    );
    if (rowsLeft.every((rows) => rows.length === 0)) [this.#pieces, this.#isDebugMenu] = [[], false];
    return panes.map((pane, i) => ({
      ...pane,
      entries: pane.entries.filter(({ row }) => !rowsLeft[i]?.includes(row)),
    }));
  }

  #isDebugPage(pane: Pane): boolean {
    const window = windowOf(pane);
    return isDebugIdentify(window?.title) || (this.#isDebugMenu && window?.isLaterPage === true);
  }

  #isLeftOver({ row, text }: Piece): boolean {
    return this.#pieces.some((piece) => piece.row === row && text.trimEnd().endsWith(piece.text.trim()));
  }
}
