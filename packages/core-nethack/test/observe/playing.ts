// Screens and recordings of a game in play, drawn as the tty interface draws them.
import { readFileSync } from "node:fs";
import { emptyNotebook, noteScreen, type Notebook, type NoteOptions } from "../../src/index.ts";
import { Spectator, type SpectatorOptions } from "../../src/recording.ts";
import { blankMap } from "../screen/plain-screen.ts";

export const realPlay = (name: string) =>
  readFileSync(new URL(`../fixtures/real-play/${name}`, import.meta.url));

export interface Scene {
  hero?: string;
  charisma?: number;
  level?: number;
  turn?: number;
  conditions?: string;
}

function statusRows({
  hero = "Val the Stripling",
  charisma = 12,
  level = 3,
  turn = 100,
  conditions = "",
}: Scene) {
  return [
    `${hero.padEnd(20)}  St:17 Dx:14 Co:17 In:11 Wi:9 Ch:${charisma} Neutral`,
    `Dlvl:${level} $:0 HP:16(16) Pw:2(2) AC:6 Xp:1/0 T:${turn} ${conditions}`.trimEnd(),
  ];
}

/** `top` is drawn over the map, row by row. */
export function tty(top: string | string[], scene: Scene = {}) {
  const rows = ["", ...blankMap(), ...statusRows(scene)];
  const lines = [top].flat();
  rows.splice(0, lines.length, ...lines);
  return rows.join("\n");
}

export const pasted = (screens: string[], options: NoteOptions = { version: "3.6", dupe: false }) =>
  screens.reduce((notebook, screen) => noteScreen(notebook, screen, options), emptyNotebook());

/** The bytes that wipe the top of the screen, write `top` there, and bring the status lines up to date. */
export function drawn(top: string | string[], scene: Scene = {}) {
  const [attributes = "", second = ""] = statusRows(scene);
  const wipe = "\x1b[H\x1b[K\x1b[2;1H\x1b[K\x1b[3;1H\x1b[K\x1b[4;1H\x1b[K";
  return `${wipe}\x1b[23;1H${attributes}\x1b[K\x1b[24;1H${second}\x1b[K\x1b[H${[top].flat().join("\r\n")}\x1b[9;9H`;
}

/** The notebook of each game in the output. */
export async function watched(output: string[], options: Partial<SpectatorOptions> = {}) {
  const games: Notebook[] = [options.continues ?? emptyNotebook()];
  const spectator = new Spectator({
    format: "terminal",
    context: { version: "3.6", dupe: false },
    onScreen: (note) => games.push(note(games.pop() ?? emptyNotebook())),
    onNewGame: () => games.push(emptyNotebook()),
    ...options,
  });
  await spectator.write(output.join(""));
  spectator.settle();
  return { games, notebook: games.at(-1) ?? emptyNotebook() };
}
