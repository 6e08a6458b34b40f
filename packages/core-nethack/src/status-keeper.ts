import { readStatus, type Status } from "./status.ts";
import type { Terminal } from "./terminal.ts";

/** A row of the status lines, in any layout. */
interface StatusRow {
  readonly pattern: RegExp;
  /** Where it was last seen whole, and its text then. */
  index: number;
  text: string;
}

const DUNGEON_LEVEL = /\bDl(?:vl)?: ?(\d{1,3})\b/;

/** Remembers the status lines, since a menu may cover them after they have changed. */
export class StatusKeeper {
  readonly #attributes: StatusRow = { pattern: /Wi:\d+ +Ch:\d|Charisma *: *\d/, index: 0, text: "" };
  readonly #experience: StatusRow = { pattern: /\$:\d.* HP:/, index: 0, text: "" };
  readonly #location: StatusRow = { pattern: DUNGEON_LEVEL, index: 0, text: "" };

  /** The rows, as a screen would have them. */
  get rows(): string[] {
    return [this.#attributes.text, this.#experience.text];
  }

  get status(): Status {
    const level = DUNGEON_LEVEL.exec(this.#location.text)?.[1];
    const { charisma, dupe } = readStatus(this.rows).status;
    return { charisma, dupe, dungeonLevel: level === undefined ? undefined : Number(level) };
  }

  /** Takes whichever of the rows the terminal shows now. */
  refresh(terminal: Terminal): void {
    for (const row of [this.#attributes, this.#experience, this.#location]) {
      for (let step = 0; step < terminal.height; step++) {
        const index = (row.index + step) % terminal.height;
        const text = terminal.row(index);
        if (!row.pattern.test(text)) continue;
        Object.assign(row, { index, text });
        break;
      }
    }
  }
}
