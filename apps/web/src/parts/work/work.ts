// A piece of the user's work: stored as it changes, shared by all tabs, and undone step by step.
import type { Direction, Step } from "./history.ts";
import type { Parts } from "./part.ts";
import { load, rewrite, troubleOf, type Found, type Trouble } from "./records.ts";
import { afterChange, afterTravel, initialSnapshot, withTexts, type Snapshot } from "./snapshot.ts";

type Update<State> = (snapshot: Snapshot<State>) => Snapshot<State>;

let hasAskedToPersist = false;

/** Without this, a browser that is short of room may clear what is stored. Some ask the user, so it waits for a change. */
function askToPersist(): void {
  if (hasAskedToPersist || !("storage" in navigator)) return;
  hasAskedToPersist = true;
  navigator.storage.persist().catch(() => false);
}

/**
 * A change is a function. It shows at once, and is applied again to what is stored inside one transaction, so no tab
 * overwrites another's. Changes that could not be stored stay in memory, and go along with the next attempt.
 * What cannot be read is left untouched.
 */
export class Work<State> {
  /** False until the first read has ended. */
  isLoaded = false;
  trouble: Trouble | undefined;
  readonly #name: string;
  readonly #otherTabs: BroadcastChannel;
  readonly #onChange: () => void;
  #shown: Snapshot<State>;
  #unsaved: Update<State>[] = [];
  #queue = Promise.resolve();
  #isSyncWaiting = false;

  constructor(name: string, parts: Parts<State>, onChange: () => void) {
    this.#name = name;
    this.#shown = initialSnapshot(parts);
    this.#onChange = onChange;
    this.#otherTabs = new BroadcastChannel(`reckoner ${name}`);
    this.#otherTabs.onmessage = () => this.sync();
    this.sync();
  }

  /** It and each of its parts stay the very same value until they change. */
  get state(): State {
    return this.#shown.state;
  }

  get hasUnsavedChanges(): boolean {
    return this.#unsaved.length > 0;
  }

  /** The label of the step that there is to undo, or to redo. */
  next(direction: Direction): string | undefined {
    return this.#shown.history[direction].at(-1)?.label;
  }

  /**
   * Makes one step, from the parts that change. A function is run twice, so it must be pure.
   * Throws what it throws, and then nothing has changed.
   */
  change(step: Step | string, change: Partial<State> | ((state: State) => Partial<State>)): void {
    const named = typeof step === "string" ? { label: step } : step;
    this.#update((before) =>
      afterChange(before, named, typeof change === "function" ? change(before.state) : change),
    );
  }

  travel(direction: Direction): void {
    if (this.next(direction) !== undefined) this.#update((before) => afterTravel(before, direction));
  }

  /** Stores the unsaved changes, and reads what other tabs have stored. */
  sync(): void {
    if (this.#isSyncWaiting) return;
    this.#isSyncWaiting = true;
    this.#inTurn(() => {
      this.#isSyncWaiting = false;
      if (!this.hasUnsavedChanges) return load(this.#name, this.#shown);
      return this.#store(({ snapshot, trouble }) =>
        trouble ? undefined : this.#unsaved.reduce((before, update) => update(before), snapshot),
      );
    });
  }

  /** Stores the work as it stands in memory, in place of a record that cannot be read. */
  overwrite(): void {
    this.#inTurn(() => this.#store(() => this.#shown));
  }

  #update(update: Update<State>): void {
    this.#shown = update(this.#shown);
    this.#unsaved.push(update);
    this.#onChange();
    this.sync();
    askToPersist();
  }

  #inTurn(task: () => Promise<Found<State>>): void {
    this.#queue = this.#queue.then(async () => {
      try {
        const { snapshot, trouble } = await task();
        if (!this.hasUnsavedChanges) {
          this.#shown = { ...withTexts(this.#shown, snapshot.texts), history: snapshot.history };
        }
        this.trouble = trouble;
      } catch (error) {
        this.trouble = troubleOf(error);
      }
      this.isLoaded = true;
      this.#onChange();
    });
  }

  /** `next` runs inside the transaction, and gives a snapshot that holds every change made until then. */
  async #store(next: (found: Found<State>) => Snapshot<State> | undefined): Promise<Found<State>> {
    let saved = 0;
    const found = await rewrite(this.#name, this.#shown, (stored) => {
      saved = this.#unsaved.length;
      return next(stored);
    });
    if (found.trouble) return found;
    this.#unsaved.splice(0, saved);
    this.#otherTabs.postMessage(null);
    return found;
  }
}
