// The hook for whatever learns from the run of a game's messages, and not from one screen alone.
import type { GameEvent } from "../messages/events.ts";
import type { Notebook } from "../notebook/notebook.ts";
import { noteUses } from "../observe/note-uses.ts";
import type { Status } from "../screen/status.ts";
import { USE_CUE, UseReader } from "../use-reader/use-reader.ts";

export interface Follower {
  /** Text in the game's output that makes the screen worth a look. It has no flags, and spans no control code. */
  readonly cue: RegExp;
  /** While this holds, it is given every message, with a cue or without. */
  readonly isWaiting: boolean;
  /** Takes the new events, each once and in order. What it returns is applied after the same screen's prices. */
  take(events: readonly GameEvent[], status: Status): ((notebook: Notebook) => Notebook) | undefined;
}

function followUses(): Follower {
  const reader = new UseReader("game");
  return {
    cue: USE_CUE,
    get isWaiting() {
      return reader.isWaiting;
    },
    take(events, status) {
      const reports = reader.take(events, status);
      return reports.length > 0 ? (notebook) => noteUses(notebook, reports) : undefined;
    },
  };
}

/** Each game gets a new one of each. */
export const FOLLOWERS: readonly (() => Follower)[] = [followUses];
