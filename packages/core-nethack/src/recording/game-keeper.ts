// Tells when one game in a recording gives way to another: a new one, or another character's that is restored.
import type { EventOf } from "../messages/events.ts";
import type { Hero } from "../notebook/notebook.ts";
import { hasGoneBack, heroOf, isOtherHero, updatedHero } from "../observe/same-game.ts";
import type { Status } from "../screen/status.ts";

export class GameKeeper {
  /** The hero as the status lines show it, and as the last welcome did. The first may be cut short. */
  #shown: Hero | undefined;
  #welcomed: Hero | undefined;
  #hasOpened = false;
  /** A half-drawn turn count would seem to go back, so only the first after an opening screen or a welcome is judged. */
  #judgesTurn: boolean;

  /** `hero` is that of the notebook which the game is expected to go on with. */
  constructor(hero: Hero | undefined, judgesTurn: boolean) {
    this.#shown = hero;
    this.#judgesTurn = judgesTurn;
  }

  /** The game's opening screen was shown. */
  open(): void {
    this.#hasOpened = true;
    this.#judgesTurn = true;
  }

  /** Whether a welcome begins another game. Curses and the history show an old one again, with no opening screen. */
  isNewAfter({ name, role, isRestored }: EventOf<"welcome">): boolean {
    const known = this.#welcomed ?? this.#shown;
    const isNew =
      (this.#hasOpened && !isRestored) || (known !== undefined && isOtherHero(known, { name, role }));
    this.#welcomed = { name, role: role ?? (isNew ? undefined : this.#welcomed?.role) };
    this.#hasOpened = false;
    this.#judgesTurn = true;
    if (isNew) this.#shown = undefined;
    return isNew;
  }

  /** Whether status lines are those of another game. */
  isNewAt(status: Status): boolean {
    const [known, shown] = [this.#shown, heroOf(status)];
    if (!shown) return false;
    const isNew = !!known && (isOtherHero(known, shown) || (this.#judgesTurn && hasGoneBack(known, shown)));
    this.#judgesTurn = false;
    this.#shown = isNew ? shown : updatedHero(known, shown);
    return isNew;
  }
}
