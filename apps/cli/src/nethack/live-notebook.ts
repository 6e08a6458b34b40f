// The notebook of a game that is being watched. Another command may change its file at any time.
import {
  emptyNotebook,
  hasGameEvidence,
  isFromRecording,
  noteScreen,
  type Context,
  type Notebook,
} from "@reckoner/core-nethack";
import { statSync } from "node:fs";
import { changeNotebook, putAside } from "./notebook-file.ts";

type Change = (notebook: Notebook) => Notebook;

export class LiveNotebook {
  readonly #path: string | undefined;
  readonly #noteEdition: Change;
  readonly #tell: (message: string) => void;
  #waiting: (Change | "new game")[];
  #current = emptyNotebook();
  /** When the file had last been changed, as of the last update. */
  #changedAt: number | undefined;
  readonly #asideAs: string[] = [];

  constructor(path: string | undefined, { version, variant }: Context, tell: (message: string) => void) {
    this.#path = path;
    this.#noteEdition = (notebook) => noteScreen(notebook, "", { version, variant });
    this.#tell = tell;
    this.#waiting = [this.#noteEdition];
  }

  get current(): Notebook {
    return this.#current;
  }

  queue(change: Change | "new game"): void {
    this.#waiting.push(change);
  }

  /** Says that all that is queued was recorded earlier. Only its last game counts, which the file may hold already. */
  catchUp(): void {
    const start = this.#waiting.lastIndexOf("new game");
    if (start < 0) return;
    const changes = [this.#noteEdition, ...this.#waiting.slice(start + 1)];
    const recorded = this.#apply(changes, emptyNotebook());
    this.#waiting = [
      (stored) => (isFromRecording(stored, recorded) ? stored : this.#startAnew(stored)),
      ...changes,
    ];
  }

  /** Applies what is queued, and saves. */
  async update(): Promise<void> {
    const changes = this.#waiting.splice(0);
    if (this.#path === undefined) {
      this.#current = this.#apply(changes, this.#current);
      return;
    }
    const changedAt = statSync(this.#path, { throwIfNoEntry: false })?.ctimeMs;
    if (changes.length === 0 && changedAt === this.#changedAt) return;
    this.#changedAt = changedAt;
    this.#current = await changeNotebook(this.#path, (notebook) => this.#apply(changes, notebook));
    for (const name of new Set(this.#asideAs.splice(0))) {
      this.#tell(`A new game has begun. The last one's notebook is now ${name}`);
    }
  }

  #apply(changes: readonly (Change | "new game")[], before: Notebook): Notebook {
    return changes.reduce(
      (notebook, change) => (change === "new game" ? this.#startAnew(notebook) : change(notebook)),
      before,
    );
  }

  #startAnew(old: Notebook): Notebook {
    if (this.#path !== undefined && hasGameEvidence(old)) this.#asideAs.push(putAside(this.#path, old));
    return this.#noteEdition(emptyNotebook());
  }
}
