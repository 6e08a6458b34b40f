import { emptyNotebook, noteScreen, type Context, type Notebook } from "@reckoner/core-nethack";
import { InputError } from "@reckoner/text-io";
import { statSync } from "node:fs";
import { changeNotebook } from "./notebook-file.ts";

type Change = (notebook: Notebook) => Notebook;

const holdsGame = (notebook: Notebook): boolean => notebook.evidence.some(({ kind }) => kind !== "version");

/** The notebook of a game that is being watched. Another command may change its file at any time. */
export class LiveNotebook {
  readonly #path: string | undefined;
  readonly #noteVersion: Change;
  #waiting: (Change | "new game")[];
  #current = emptyNotebook();
  /** When the file had last been changed, as of the last update. */
  #changedAt: number | undefined;

  constructor(path: string | undefined, { version }: Context) {
    this.#path = path;
    this.#noteVersion = (notebook) => noteScreen(notebook, "", { version });
    this.#waiting = [this.#noteVersion];
  }

  get current(): Notebook {
    return this.#current;
  }

  queue(change: Change | "new game"): void {
    this.#waiting.push(change);
  }

  /** Applies what is queued, and saves. A file keeps one game, so a new game is refused once the old one is saved. */
  async update(): Promise<void> {
    if (this.#path === undefined) {
      this.#current = this.#applyWaiting(this.#current);
      return;
    }
    const changedAt = statSync(this.#path, { throwIfNoEntry: false })?.ctimeMs;
    if (this.#waiting.length === 0 && changedAt === this.#changedAt) return;
    this.#changedAt = changedAt;
    this.#current = await changeNotebook(this.#path, (notebook) => this.#applyWaiting(notebook));
    if (this.#waiting.length > 0) {
      throw new InputError(
        "a new game has begun, and the notebook holds an earlier one; watch with a new --notebook",
      );
    }
  }

  #applyWaiting(before: Notebook): Notebook {
    let notebook = before;
    for (const change of this.#waiting.splice(0)) {
      if (change !== "new game") {
        notebook = change(notebook);
      } else if (this.#path === undefined) {
        notebook = this.#noteVersion(emptyNotebook());
      } else if (holdsGame(notebook)) {
        this.#waiting = [change];
        break;
      }
    }
    return notebook;
  }
}
