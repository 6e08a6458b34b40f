import { readStatus, type Status } from "../screen/status.ts";
import type { Terminal } from "./terminal.ts";

/** A row of the status lines, in any layout. */
interface StatusRow {
  readonly pattern: RegExp;
  /** Where it was last seen whole, and its text then. */
  index: number;
  text: string;
}

const DUNGEON_LEVEL = /\bDl(?:vl)?: ?(\d{1,3})\b/;
const TURN = / T:\d+/;

/** Looks for a row, starting where it last was. Answers whether it has changed in more than the turn count. */
function follow(row: StatusRow, rowAt: (index: number) => string, height: number): boolean {
  for (let step = 0; step < height; step++) {
    const index = (row.index + step) % height;
    const text = rowAt(index);
    if (!row.pattern.test(text)) continue;
    const hasChanged = text !== row.text && text.replace(TURN, "") !== row.text.replace(TURN, "");
    row.index = index;
    row.text = text;
    return hasChanged;
  }
  return false;
}

/** Remembers the status lines, since a menu may cover them after they have changed. */
export class StatusKeeper {
  readonly #attributes: StatusRow = { pattern: /Wi:\d+ +Ch:\d|Charisma *: *\d/, index: 0, text: "" };
  readonly #experience: StatusRow = { pattern: /\$:\d.* HP:/, index: 0, text: "" };
  readonly #location: StatusRow = { pattern: DUNGEON_LEVEL, index: 0, text: "" };
  #status: Status = {};

  /** The rows, as a screen would have them. */
  get rows(): string[] {
    return [this.#attributes.text, this.#experience.text];
  }

  get status(): Status {
    return this.#status;
  }

  /** Takes whichever of the rows the terminal shows now. */
  refresh(terminal: Terminal): void {
    const shown: string[] = [];
    const rowAt = (index: number): string => (shown[index] ??= terminal.row(index));
    const changed = [this.#attributes, this.#experience, this.#location].filter((row) =>
      follow(row, rowAt, terminal.height),
    );
    if (changed.length > 0) this.#status = this.#read();
  }

  #read(): Status {
    const level = DUNGEON_LEVEL.exec(this.#location.text)?.[1];
    const { charisma, dupe } = readStatus(this.rows).status;
    return { charisma, dupe, dungeonLevel: level === undefined ? undefined : Number(level) };
  }
}
