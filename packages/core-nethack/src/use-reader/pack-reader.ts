// Keeps the pack up to date from lists, pick-up lines and messages. It reports the unidentified items that are carried,
// and those that the game has come to name.
import type { EventOf } from "../messages/events.ts";
import { parseItemName, type ItemName } from "../names/item-name.ts";
import { packChangesIn } from "./pack-changes.ts";
import { Pack, lettersIn } from "./pack.ts";
import type { Report } from "./report.ts";
import type { LoggedSentence } from "./sentence-log.ts";

type Line = EventOf<"inventory">;

export const PACK_LINE = /^(?:.*lifting )?[a-zA-Z] - /;
const IDENTIFYING = /identify scroll\.$|^What would you like to identify /;

/** What is unpaid is listed by its price instead. */
export function carriedIn(lines: readonly Line[], beside: readonly ItemName[] = []): Report[] {
  const open = lines.filter(({ item, text }) => item.identity === undefined && !text.includes("(unpaid"));
  return open.map(({ item }) => ({ kind: "carried", item, beside }));
}

export const identifiedIn = (lines: readonly Line[]): ItemName[] =>
  lines.map(({ item }) => item).filter(({ identity }) => identity !== undefined);

export class PackReader {
  readonly pack = new Pack();
  /** The lines that come now are those of a scroll of identify, and so of items that were in the pack already. */
  #isIdentifying = false;

  takeSentence({ text, choices, isRepeat }: LoggedSentence): void {
    if (!PACK_LINE.test(text)) this.#isIdentifying = IDENTIFYING.test(text);
    // This prompt offers every item.
    const letters = text === "What do you want to drop?" && !isRepeat ? lettersIn(choices) : [];
    if (letters.length > 0) this.pack.checkAgainst(letters);
    for (const { apply } of packChangesIn(text)) apply(this.pack);
  }

  /** Takes a window that is not the inventory. The menu of items to identify keeps the pack's letters. */
  takeMenu({ title = "", rows }: EventOf<"window">, turn: number | undefined): void {
    this.takeSentence({ text: title, isRepeat: false });
    if (!this.#isIdentifying) return;
    const unidentified = rows.flatMap(({ letter, text }) => {
      const item = parseItemName(text);
      return letter && item ? [{ letter, item }] : [];
    });
    this.pack.review(unidentified, turn);
  }

  takeList(lines: readonly Line[], turn: number | undefined): Report[] {
    const named = this.pack.review(lines, turn);
    for (const item of identifiedIn(lines)) this.pack.know(item);
    return named;
  }

  /** Takes a message such as "f - an oak wand." */
  takeLine(line: Line, isRepeat: boolean, turn: number | undefined): Report[] {
    if (line.item.identity !== undefined) this.pack.know(line.item);
    if (isRepeat) this.pack.addDoubtful(line, turn);
    else if (this.#isIdentifying) return this.pack.review([line], turn);
    else this.pack.add(line, turn);
    return [];
  }
}
