import {
  conclude,
  emptyNotebook,
  noteScreen,
  stateSentence,
  type Context,
  type Notebook,
} from "../src/index.ts";

export const asked = (item: string, price: number) => `You see here a ${item} (for sale, ${price} zorkmids).`;
export const offered = (item: string, price: number, shopkeeper = "Akalapi") =>
  `${shopkeeper} offers ${price} gold pieces for your ${item}.  Sell it?`;
export const scroll = (label: string) => `scroll labeled ${label}`;

/** A screen with a message and the status lines. At Charisma 12, prices are the base prices. */
export function screen(message: string, { level = 3, charisma = 12, rank = "Digger" } = {}) {
  const attributes = `St:12 Dx:12 Co:12 In:12 Wi:12 Ch:${charisma}`;
  return `${message}\n\nHero the ${rank}  ${attributes} Neutral\nDlvl:${level} $:0 HP:9(9) Pw:2(2) AC:6 Xp:1/0`;
}

/** A notebook of screens, bare messages (which get status lines) and facts or results (which start with "!"). */
export function notebookOf(
  steps: string[],
  context: Context = { version: "3.6", dupe: false },
  start = emptyNotebook(),
) {
  return steps.reduce((notebook, step) => {
    if (step.startsWith("!")) return stateSentence(notebook, step.slice(1));
    return noteScreen(notebook, step.includes("\n") ? step : screen(step), context);
  }, start);
}

export function entryOf(notebook: Notebook, appearance: string) {
  const entry = conclude(notebook).appearances.find((each) => each.appearance === appearance);
  if (!entry) throw new Error(`${appearance} is not in the notebook`);
  return entry;
}

export const identitiesOf = (notebook: Notebook, appearance: string) =>
  entryOf(notebook, appearance)
    .candidates.map(({ identity }) => identity)
    .sort();

export const costsOf = (notebook: Notebook, appearance: string) =>
  [...new Set(entryOf(notebook, appearance).candidates.map(({ cost }) => cost))].sort((a, b) => a - b);
