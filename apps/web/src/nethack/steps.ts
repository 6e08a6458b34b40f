// What the player can do to a game. Each is a pure function that gives the parts that change.
import {
  confirmFinding,
  emptyNotebook,
  evidenceOnScreen,
  formatNotebook,
  hasFindings,
  mergeNotebooks,
  noteScreen,
  otherGameWarning,
  parseNotebook,
  retract,
  stateResult,
  stateVersion,
  statedVersion,
  undoScreen,
  type Context,
  type Evidence,
  type Notebook,
  type NotedScreen,
  type TestResult,
} from "@reckoner/core-nethack";
import { putAside } from "../parts/work/earlier.tsx";
import type { Game, Noting } from "./stored.ts";

/** Whether the notebook holds anything of a game that the player has played. */
export function isUnderWay({ notebook, isExample }: Game): boolean {
  return !isExample && hasFindings(notebook);
}

/** All that the player has said about the next screen. */
export function contextOf({ context, notebook }: Game): Context {
  return { ...context, version: statedVersion(notebook) };
}

/** The version is the whole game's, so it holds at once. The rest waits for the next screen, or for a correction. */
export function setContext(game: Game, { version, ...context }: Context): Partial<Game> {
  return { context, notebook: stateVersion(game.notebook, version) };
}

/** Puts the game aside, and goes on with `notebook`. */
export function startGame(game: Game, notebook = emptyNotebook()): Game {
  const leaving = isUnderWay(game) ? formatNotebook(game.notebook) : undefined;
  return {
    ...game,
    notebook,
    isExample: false,
    screen: game.screen === null ? null : "",
    noting: null,
    context: {},
    earlier: putAside(game.earlier, leaving, formatNotebook(notebook)),
  };
}

/** Adds evidence from the same game. */
export function addNotebook(game: Game, other: Notebook): Partial<Game> {
  return game.isExample ? startGame(game, other) : { notebook: mergeNotebooks(game.notebook, other) };
}

export function retractEvidence({ notebook }: Game, id: string): Partial<Game> {
  // Another tab may have been first.
  return notebook.evidence.some((piece) => piece.id === id) ? { notebook: retract(notebook, id) } : {};
}

export function addResult({ notebook }: Game, result: TestResult): Partial<Game> {
  return { notebook: stateResult(notebook, result) };
}

export function confirmItem({ notebook }: Game, id: string, item: string): Partial<Game> {
  return notebook.evidence.some((piece) => piece.id === id)
    ? { notebook: confirmFinding(notebook, id, item) }
    : {};
}

/** The notebook on either side of a screen's being added to it. */
function notedScreen(screen: string, noting: Noting): NotedScreen {
  const before = parseNotebook(noting.before);
  return { before, after: noteScreen(before, screen, { ...noting.context, sameGame: true }) };
}

/** What a screen that has been added stands for, whether or not the notebook still holds it. */
export function evidenceFrom(screen: string, { before, context }: Noting): Evidence[] {
  return evidenceOnScreen(parseNotebook(before), screen, { ...context, sameGame: true });
}

/** Adds the screen to the notebook, in place of what it added before. */
export function addScreen(game: Game): Partial<Game> {
  const { screen, noting, isExample } = game;
  if (screen === null) return {};
  const context = contextOf(game);
  const own = isExample ? emptyNotebook() : game.notebook;
  const before = stateVersion(noting ? undoScreen(own, notedScreen(screen, noting)) : own, context.version);
  return {
    notebook: noteScreen(before, screen, { ...context, sameGame: true }),
    isExample: false,
    noting: { before: formatNotebook(before), context },
  };
}

/** Why a screen that has not been added seems to be of another game, if it does. */
export function doubtAbout({ screen, noting, notebook, isExample }: Game): string | null {
  return screen === null || noting || isExample ? null : otherGameWarning(notebook, screen);
}

/** Puts a whole screen in place of the last, and adds it unless there is a doubt for the player to settle. */
export function pasteScreen(game: Game, screen: string): Partial<Game> {
  const pasted = { ...game, screen, noting: null };
  return doubtAbout(pasted) === null ? { ...pasted, ...addScreen(pasted) } : pasted;
}

/** Takes the screen as the first of another game. */
export function startFromScreen(game: Game): Partial<Game> {
  const started = { ...startGame(game), screen: game.screen };
  return { ...started, ...addScreen(started) };
}
