// Follows which item has which inventory letter. An item can leave the pack without a word, and with the option
// !fixinv every later letter then moves, so an entry is trusted only as long as nothing has put it in doubt.
import type { ItemClass } from "../items/item.ts";
import type { ItemName } from "../names/item-name.ts";
import type { Report, Suspect } from "./report.ts";

const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const orderOf = (letter: string): number => LETTERS.indexOf(letter);

interface Entry {
  readonly item: ItemName;
  readonly label: string;
  /** How many identified types had been shown when this item was last seen. */
  readonly knownThen: number;
  /** It may have left the pack, or moved, since it was last seen. */
  isInDoubt: boolean;
}

export interface Row {
  readonly letter: string;
  readonly item: ItemName;
}

/** The letters in a prompt's brackets, such as "- a-dg or ?*". */
export function lettersIn(choices: string): string[] {
  const list = choices.replace(/^- | ?(?:or )?\?\*$/g, "");
  return [...list.matchAll(/([a-z])(?:-([a-z]))?/gi)].flatMap(([, first = "", last = first]) =>
    Array.from(LETTERS.slice(orderOf(first), orderOf(last) + 1)),
  );
}

const typeKey = (item: ItemName): string => `${item.class} ${item.identity ?? ""}`;

const looksSame = (a: ItemName, b: ItemName): boolean =>
  typeKey(a) === typeKey(b) && a.appearance === b.appearance && a.called === b.called;

export class Pack {
  readonly #entries = new Map<string, Entry>();
  /** The types shown identified, each with how many came before it. */
  readonly #known = new Map<string, number>();
  readonly #labelCounts = new Map<string, number>();
  /** Whether the game has shown that an item keeps its letter. */
  #areLettersFixed = false;

  isKnown(item: Pick<ItemName, "class" | "identity">): boolean {
    return this.#known.has(`${item.class} ${item.identity ?? ""}`);
  }

  know(item: Pick<ItemName, "class" | "identity">): void {
    if (!this.isKnown(item)) this.#known.set(`${item.class} ${item.identity ?? ""}`, this.#known.size);
  }

  suspectAt(letter: string): Suspect {
    const entry = this.#entries.get(letter);
    return entry && !entry.isInDoubt ? { item: entry.item, label: entry.label } : {};
  }

  holds({ letter, item }: Row): boolean {
    const entry = this.#entries.get(letter);
    return entry !== undefined && looksSame(entry.item, item);
  }

  /** An item of this class, or of any, may have left. */
  doubt(itemClass?: ItemClass): void {
    for (const entry of this.#entries.values()) {
      if (!itemClass || !this.#areLettersFixed || entry.item.class === itemClass) entry.isInDoubt = true;
    }
  }

  forget(isLost: (letter: string, item: ItemName, isInDoubt: boolean) => boolean = () => true): void {
    for (const [letter, { item, isInDoubt }] of this.#entries) {
      if (isLost(letter, item, isInDoubt)) this.#entries.delete(letter);
    }
  }

  /** Takes a prompt that offers every item of a class, or without one every item. */
  checkAgainst(offered: readonly string[], itemClass?: ItemClass): void {
    const isCovered = (item: ItemName): boolean => !itemClass || item.class === itemClass;
    const own = [...this.#entries].filter(([, { item }]) => isCovered(item)).map(([letter]) => letter);
    const last = LETTERS[Math.max(...own.map(orderOf))] ?? "";
    const hasLost = own.some((letter) => !offered.includes(letter));
    const hasGap = !itemClass && offered.some((letter) => orderOf(letter) >= offered.length);
    // Where letters move, a loss takes away the last one.
    const keptLast = hasLost && offered.includes(last) && offered.every((letter) => own.includes(letter));
    if (hasGap || keptLast) this.#areLettersFixed = true;
    const mayHaveMoved = hasLost && !this.#areLettersFixed;
    this.forget((letter, item) => isCovered(item) && (mayHaveMoved || !offered.includes(letter)));
    for (const entry of this.#entries.values()) if (isCovered(entry.item)) entry.isInDoubt = false;
  }

  /** Takes a prompt that offers some of the items, which are then still there. */
  confirm(offered: readonly string[]): void {
    for (const [letter, entry] of this.#entries) {
      if (this.#areLettersFixed && offered.includes(letter)) entry.isInDoubt = false;
    }
  }

  /** Takes a line such as "f - an oak wand.", for an item that may be new to the pack. */
  add(row: Row, turn: number | undefined): void {
    const isTaken = this.#entries.has(row.letter) && !this.holds(row);
    if (isTaken && !this.#areLettersFixed) this.forget();
    this.#set(row, turn);
  }

  /** Takes rows that show items which were in the pack already, and reports those that the game now names. */
  review(rows: readonly Row[], turn: number | undefined): Report[] {
    const unmoved = rows.filter((row) => this.holds(row)).map(({ letter }) => orderOf(letter));
    const isSure = ({ letter }: Row): boolean =>
      this.#areLettersFixed || rows.length === 1 || unmoved.some((order) => order > orderOf(letter));
    const reports = rows.filter(isSure).flatMap((row) => this.#newlyNamed(row));
    const hasMoved = !this.#areLettersFixed && rows.length > 1 && unmoved.length < rows.length;
    if (hasMoved) this.forget((letter) => !unmoved.some((order) => order >= orderOf(letter)));
    for (const row of rows) this.#set(row, turn);
    return reports;
  }

  #newlyNamed({ letter, item }: Row): Report[] {
    const entry = this.#entries.get(letter);
    if (!entry || entry.isInDoubt || item.identity === undefined || entry.item.identity !== undefined)
      return [];
    // Had this type been known while the entry still showed a look, the two would be different items.
    const wasKnown = (this.#known.get(typeKey(item)) ?? Infinity) < entry.knownThen;
    if (wasKnown || entry.item.class !== item.class) return [];
    const result = { test: "named", outcome: item.identity } as const;
    return [{ kind: "use", result, classes: [item.class], suspects: [{ item: entry.item }], isSure: true }];
  }

  #set(row: Row, turn: number | undefined): void {
    const { letter, item } = row;
    const before = this.#entries.get(letter);
    const label = before && this.holds(row) ? before.label : this.#newLabel(row, turn);
    this.#entries.set(letter, { item, label, knownThen: this.#known.size, isInDoubt: false });
  }

  #newLabel({ letter, item }: Row, turn: number | undefined): string {
    const label = turn === undefined ? letter : `${letter} since turn ${turn}`;
    const key = `${label} ${item.appearance ?? ""}`;
    const count = (this.#labelCounts.get(key) ?? 0) + 1;
    this.#labelCounts.set(key, count);
    return count === 1 ? label : `${label}, no. ${count}`;
  }
}
