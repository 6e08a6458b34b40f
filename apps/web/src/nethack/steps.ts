// What the player can do to a game. Each is a pure function that gives the parts that change.
import {
  confirmFinding,
  emptyNotebook,
  evidenceOnScreen,
  formatNotebook,
  hasGameEvidence,
  mergeNotebooks,
  noteScreen,
  otherGameWarning,
  parseNotebook,
  retract,
  stateGame,
  stateResult,
  stateSentence,
  statedGame,
  undoScreen,
  type Context,
  type Evidence,
  type Notebook,
  type NotedScreen,
  type Shopkeeper,
  type TestResult,
} from "@reckoner/core-nethack";
import { putAside } from "../parts/work/earlier.tsx";
import type { Game, Noting } from "./stored.ts";

/** Whether the notebook holds anything of a game that the player has played. */
export function isUnderWay({ notebook, isExample }: Game): boolean {
  return !isExample && hasGameEvidence(notebook);
}

/** All that the player has said about the next screen. */
export function contextOf({ context, notebook }: Game): Context {
  return { ...context, ...statedGame(notebook) };
}

/** What is the whole game's holds at once. The rest waits for the next screen, or for a correction. */
export function setContext(game: Game, { version, variant, race, ...context }: Context): Partial<Game> {
  const notebook = stateGame(game.notebook, { version, variant, race });
  const { noting } = game;
  if (!noting || variant === statedGame(game.notebook).variant) return { context, notebook };
  // Another variant has other words, so the screen is read again.
  const shop = { ...noting.context, version: undefined, variant: undefined, race: undefined };
  return { ...addScreen({ ...game, notebook, context: shop }), context };
}

export function stateRace({ notebook }: Game, { title }: Shopkeeper, race: string): Partial<Game> {
  return { notebook: stateSentence(notebook, `${title} is ${race}`) };
}

/** A player's next game is likely to be of the same variant, which its screens may never show. */
const nextNotebook = ({ notebook }: Game): Notebook =>
  stateGame(emptyNotebook(), { variant: statedGame(notebook).variant });

/** Puts the game aside, and goes on with `notebook`. */
export function startGame(game: Game, notebook = nextNotebook(game)): Game {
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
  const before = stateGame(noting ? undoScreen(own, notedScreen(screen, noting)) : own, context);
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

/** The next screen may be from another shop, so what was said of the shop holds for one screen only. */
function withoutUsedShop({ context, noting }: Game): Context {
  const { shopkeeperRace, blackMarket } = context;
  return {
    ...context,
    shopkeeperRace: shopkeeperRace === noting?.context.shopkeeperRace ? undefined : shopkeeperRace,
    blackMarket: blackMarket === noting?.context.blackMarket ? undefined : blackMarket,
  };
}

/** Puts a whole screen in place of the last, and adds it unless there is a doubt for the player to settle. */
export function pasteScreen(game: Game, screen: string): Partial<Game> {
  const pasted = { ...game, screen, noting: null, context: withoutUsedShop(game) };
  return doubtAbout(pasted) === null ? { ...pasted, ...addScreen(pasted) } : pasted;
}

/** Takes the screen as the first of another game. */
export function startFromScreen(game: Game): Partial<Game> {
  const started = { ...startGame(game), screen: game.screen };
  return { ...started, ...addScreen(started) };
}
