// Follows which item has which inventory letter. An item can leave the pack without a word, and with the option
// !fixinv every later letter then moves, so an entry is trusted only as long as nothing has put it in doubt.
import type { ItemClass, Look } from "../items/item.ts";
import type { ItemName } from "../names/item-name.ts";
import { memoized } from "../support/cache.ts";
import type { Report, Suspect } from "./report.ts";

const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const orderOf = (letter: string): number => LETTERS.indexOf(letter);

interface Row {
  readonly letter: string;
  readonly item: ItemName;
}

interface Entry extends Row {
  /** What the player knows this one object by: "f since turn 120". */
  readonly label: string;
  /** How many identified types had been shown when this item was last seen. */
  readonly knownThen: number;
  /** How many times the pack had been put in doubt by then. */
  readonly doubtsThen: number;
  /** It may have left the pack, or moved, since it was last seen. */
  isInDoubt: boolean;
}

const lettersListed = memoized((choices): readonly string[] => {
  const list = choices.replace(/^- | ?(?:or )?\?\*$/g, "");
  return [...list.matchAll(/([a-z])(?:-([a-z]))?/gi)].flatMap(([, first = "", last = first]) =>
    Array.from(LETTERS.slice(orderOf(first), orderOf(last) + 1)),
  );
});

/** The letters in the brackets of a prompt for an item, such as "- a-dg or ?*". Other prompts have none. */
export function lettersIn(choices = ""): readonly string[] {
  return choices.endsWith("?*") ? lettersListed(choices) : [];
}

const typeKey = (item: Look): string => `${item.class} ${item.identity ?? ""}`;

const looksSame = (a: ItemName, b: ItemName): boolean =>
  a.class === b.class && a.identity === b.identity && a.appearance === b.appearance && a.called === b.called;

/** Whether two names cannot be one item's, even if it has been called or identified between them. */
function isOtherItem(before: ItemName, now: ItemName): boolean {
  const differs = (field: "class" | "identity" | "appearance"): boolean =>
    before[field] !== undefined && now[field] !== undefined && before[field] !== now[field];
  return differs("class") || differs("identity") || differs("appearance");
}

const lastOrderOf = (letters: readonly string[]): number => Math.max(...letters.map(orderOf));

export class Pack {
  readonly #entries = new Map<string, Entry>();
  /** The types shown identified, each with how many came before it. */
  readonly #known = new Map<string, number>();
  readonly #labelCounts = new Map<string, number>();
  /** Whether the game has shown that an item keeps its letter. */
  #areLettersFixed = false;
  #doubts = 0;

  isKnown(item: Look): boolean {
    return this.#known.has(typeKey(item));
  }

  know(item: Look): void {
    if (!this.isKnown(item)) this.#known.set(typeKey(item), this.#known.size);
  }

  suspectAt(letter: string): Suspect {
    const entry = this.#entries.get(letter);
    return entry && !entry.isInDoubt ? { item: entry.item, label: entry.label, letter } : { letter };
  }

  /** An item of this class, or of any, may have left. */
  doubt(itemClass?: ItemClass): void {
    this.#doubts++;
    for (const entry of this.#entries.values()) {
      if (!itemClass || !this.#areLettersFixed || entry.item.class === itemClass) entry.isInDoubt = true;
    }
  }

  forget(isLost: (entry: Readonly<Entry>) => boolean = () => true): void {
    for (const entry of this.#entries.values()) if (isLost(entry)) this.#entries.delete(entry.letter);
  }

  /** Takes a prompt that offers every item of a class, or without one every item. */
  checkAgainst(offered: readonly string[], itemClass?: ItemClass): void {
    const covered = [...this.#entries.values()].filter(({ item }) => !itemClass || item.class === itemClass);
    const letters = covered.map(({ letter }) => letter);
    const lost = covered.filter(({ letter }) => !offered.includes(letter));
    // Where letters move, they never leave a gap, and a loss takes away the last one.
    const hasGap = !itemClass && lastOrderOf(offered) >= offered.length;
    const hasNoNew = offered.every((letter) => letters.includes(letter));
    const lastOrder = lastOrderOf(letters);
    const last = covered.find(({ letter }) => orderOf(letter) === lastOrder && offered.includes(letter));
    // One that was seen only after the loss would have its letter either way.
    const keptLast = last && hasNoNew && lost.some(({ doubtsThen }) => doubtsThen >= last.doubtsThen);
    if (hasGap || keptLast) this.#areLettersFixed = true;

    const mayHaveMoved = lost.length > 0 && !this.#areLettersFixed;
    for (const entry of covered) {
      if (mayHaveMoved || !offered.includes(entry.letter)) this.#entries.delete(entry.letter);
      else entry.isInDoubt = false;
    }
  }

  /** Takes a prompt that offers some of the items, which are then still there. It offers none but those of `mayOffer`. */
  checkAgainstSome(offered: readonly string[], mayOffer: (item: ItemName) => boolean = () => true): void {
    const entries = [...this.#entries.values()];
    const present = entries.filter(({ letter }) => offered.includes(letter));
    const last = lastOrderOf(offered);
    const later = entries.filter(({ letter }) => orderOf(letter) > last).map(({ item }) => item);
    // Had the letters moved down, the last one offered would now be that of a later item.
    const isLastInPlace = present.some(({ letter }) => orderOf(letter) === last) && !later.some(mayOffer);
    if (this.#areLettersFixed || isLastInPlace) {
      for (const entry of present) entry.isInDoubt = false;
    } else if (later.some((item) => present.some((entry) => entry.item.class === item.class))) {
      this.doubt();
    }
  }

  /** Takes a line such as "f - an oak wand.", for an item that may be new to the pack. */
  add(row: Row, turn: number | undefined): void {
    const before = this.#entries.get(row.letter);
    if (before && !this.#holds(row) && !this.#areLettersFixed) this.forget();
    // One whistle may have been dropped, and another picked up.
    if (before?.isInDoubt) this.#entries.delete(row.letter);
    this.#set(row, turn);
  }

  /** Takes such a line that may be from the message history, and of an item that has gone. */
  addDoubtful(row: Row, turn: number | undefined): void {
    const before = this.#entries.get(row.letter);
    if (!this.#holds(row)) this.#entries.delete(row.letter);
    else if (before?.isInDoubt)
      this.#entries.set(row.letter, { ...before, label: this.#newLabel(row, turn) });
  }

  /** Takes rows that show items which were in the pack already, and reports those that the game now names. */
  review(rows: readonly Row[], turn: number | undefined): Report[] {
    if (rows.some((row) => this.#isRefutedBy(row))) {
      // The letters that were trusted have moved, or their items have changed.
      this.#areLettersFixed = false;
      this.forget();
    }
    const unmoved = rows.filter((row) => this.#holds(row)).map(({ letter }) => letter);
    // No letter before one that is in its place can have moved.
    const lastInPlace = this.#areLettersFixed || rows.length === 1 ? Infinity : lastOrderOf(unmoved);
    const isInPlace = ({ letter }: Row): boolean => orderOf(letter) <= lastInPlace;
    const reports = rows.filter(isInPlace).flatMap((row) => this.#newlyNamed(row));
    if (unmoved.length < rows.length) this.forget((entry) => !isInPlace(entry));
    for (const row of rows) this.#set(row, turn);
    return reports;
  }

  #holds({ letter, item }: Row): boolean {
    const entry = this.#entries.get(letter);
    return entry !== undefined && looksSame(entry.item, item);
  }

  #isRefutedBy({ letter, item }: Row): boolean {
    const entry = this.#entries.get(letter);
    return entry !== undefined && !entry.isInDoubt && isOtherItem(entry.item, item);
  }

  #newlyNamed({ letter, item }: Row): Report[] {
    const entry = this.#entries.get(letter);
    if (!entry || entry.isInDoubt || entry.item.class !== item.class) return [];
    if (item.identity === undefined || entry.item.identity !== undefined) return [];
    // Had this type been known while the entry still showed a look, the two would be different items.
    if ((this.#known.get(typeKey(item)) ?? Infinity) < entry.knownThen) return [];
    const result = { test: "named", outcome: item.identity } as const;
    return [{ kind: "use", result, classes: [item.class], suspects: [{ item: entry.item }], isSure: true }];
  }

  #set(row: Row, turn: number | undefined): void {
    const { letter, item } = row;
    const before = this.#entries.get(letter);
    const label = before && this.#holds(row) ? before.label : this.#newLabel(row, turn);
    const [knownThen, doubtsThen] = [this.#known.size, this.#doubts];
    this.#entries.set(letter, { letter, item, label, knownThen, doubtsThen, isInDoubt: false });
  }

  #newLabel({ letter, item }: Row, turn: number | undefined): string {
    const label = turn === undefined ? letter : `${letter} since turn ${turn}`;
    const key = `${label} ${item.appearance ?? ""}`;
    const count = (this.#labelCounts.get(key) ?? 0) + 1;
    this.#labelCounts.set(key, count);
    return count === 1 ? label : `${label}, no. ${count}`;
  }
}
