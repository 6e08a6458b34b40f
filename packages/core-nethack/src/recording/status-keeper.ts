// Remembers the status lines, since a menu may cover them after they have changed.
import { OWN_TEXT } from "../screen/paragraph.ts";
import { STATUS_ROWS, statusOf, type Status } from "../screen/status.ts";
import type { Terminal } from "./terminal.ts";

/** A row of the status lines, in any layout. */
interface StatusRow {
  readonly pattern: RegExp;
  /** Where it was last seen whole, and its text then. */
  index: number;
  text: string;
}

/** What a message, a prompt or an entry of a list has before any words that look like the status. */
const NOT_STATUS = new RegExp(String.raw`${OWN_TEXT.source}|[?!"]|\. |^(?:You|The|Call) .* .* `);

function shows({ pattern }: StatusRow, text: string, isInPlace: boolean): boolean {
  const at = text === "" ? -1 : text.search(pattern);
  // A hero's name may hold anything, but its row goes on to the attributes.
  return at >= 0 && (isInPlace || !NOT_STATUS.test(text.slice(0, at)) || /Ch:\d+ +[LNC][a-z]+$/.test(text));
}

/** Looks for a row where it last was, and then from the bottom up. Answers whether it has changed. */
function follow(row: StatusRow, rowAt: (index: number) => string, height: number): boolean {
  const last = row.index < 0 ? undefined : rowAt(row.index);
  if (last === row.text) return false;
  let index = last !== undefined && shows(row, last, row.index > 0) ? row.index : height - 1;
  while (index >= 0 && !shows(row, rowAt(index), index === row.index)) index--;
  if (index < 0) return false;
  row.index = index;
  row.text = rowAt(index);
  return true;
}

export class StatusKeeper {
  readonly #rows = STATUS_ROWS.map((pattern): StatusRow => ({ pattern, index: -1, text: "" }));
  /** In a narrow curses window, the first row may never get as far as Charisma. */
  readonly #cutRow: StatusRow = { pattern: / St:\d\S* +Dx:\d/, index: -1, text: "" };
  #status: Status = {};
  #hasLeftLevel = false;

  get status(): Status {
    return this.#status;
  }

  /** The row on which the status was last seen to start. */
  get firstRow(): number | undefined {
    return this.#rows[0]?.index;
  }

  /** Whether the level has changed since this was last asked. */
  takeLevelChange(): boolean {
    const answer = this.#hasLeftLevel;
    this.#hasLeftLevel = false;
    return answer;
  }

  /** Takes whichever of the rows the terminal shows now. */
  refresh(terminal: Terminal): void {
    const shown: string[] = [];
    const rowAt = (index: number): string => (shown[index] ??= terminal.row(index));
    const [attributes] = this.#rows;
    const followed = attributes?.text === "" ? [...this.#rows, this.#cutRow] : this.#rows;
    if (followed.filter((row) => follow(row, rowAt, terminal.height)).length === 0) return;
    const [first = "", ...others] = this.#rows.map(({ text }) => text);
    const { dungeonLevel } = this.#status;
    this.#status = statusOf(first || this.#cutRow.text, [...new Set(others)]);
    this.#hasLeftLevel ||= dungeonLevel !== undefined && dungeonLevel !== this.#status.dungeonLevel;
  }
}
