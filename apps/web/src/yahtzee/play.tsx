import { formatGame, newGame, parseGame, type Game, type InputWarning } from "@reckoner/core-yahtzee";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Choice, Toggle } from "../parts/fields.tsx";
import { OpenButton, download, readText } from "../parts/files.tsx";
import { Notice } from "../parts/notice.tsx";
import { attempt, placed } from "../parts/outcome.ts";
import { ShelfTrouble, useShelf } from "../parts/use-shelf.tsx";
import { Warnings } from "../parts/warnings.tsx";
import { settled } from "./steps.ts";
import { GAME, SETTINGS, type Settings } from "./stored.ts";
import { Table } from "./table.tsx";
import { RULE_SETS } from "./wording.ts";

const save = (game: Game): void => download("yahtzee-game.txt", formatGame(game));

/** While it is not `active` it asks nothing of the worker, which would keep the best card waiting. */
export function PlayView({ active }: { active: boolean }): JSX.Element | null {
  const games = useShelf("yahtzee-game", GAME);
  const options = useShelf("yahtzee-settings", SETTINGS);
  const [replaced, setReplaced] = useState<Game>();
  const [file, setFile] = useState<{ error?: string; warnings?: InputWarning[] }>({});
  const game = games.value;
  const settings = options.value;
  // Stores a first visit's opening roll, so that a reload is no reroll.
  const isFirstVisit = game === GAME.initial;
  useEffect(() => {
    if (isFirstVisit) games.change((stored) => stored);
  }, [isFirstVisit]);
  if (!active || !game || !settings) return null;

  const play = (next: Game): void => {
    games.change(() => next);
    setReplaced(undefined);
    setFile({});
  };
  // Stepping through the rule sets starts several games in a row. The one to offer back is the last that was played.
  const start = (next: Game): void => {
    play(next);
    setReplaced(game.turns.some(({ filled }) => filled) ? game : replaced);
  };
  const set = (change: Partial<Settings>): void => void options.change((old) => ({ ...old, ...change }));
  const open = async (chosen: File): Promise<void> => {
    const text = await readText(chosen);
    const warnings: InputWarning[] = [];
    const onWarning = (warning: InputWarning): void => void warnings.push(warning);
    const { value, error } = text.error ? text : attempt(() => parseGame(text.value, { onWarning }));
    if (value) start(settled(value));
    setFile(error ? { error: `${chosen.name}: ${placed(error)}` } : { warnings });
  };

  return (
    <div class="stack">
      <div class="fields">
        <Choice
          label="Rules"
          value={game.rules}
          options={RULE_SETS}
          onChange={(rules) => start(newGame(rules))}
        />
        <button onClick={() => start(newGame(game.rules))}>New game</button>
        <Toggle label="Hints" checked={settings.hints} onChange={(hints) => set({ hints })} />
        <Toggle label="Use my own dice" checked={settings.ownDice} onChange={(ownDice) => set({ ownDice })} />
        <div class="row files">
          <OpenButton label="Open game" onFile={(chosen) => void open(chosen)} />
          <button class="small" onClick={() => save(game)}>
            Save game
          </button>
        </div>
      </div>
      <ShelfTrouble shelf={games} what="game" onSave={() => save(game)} />
      {!games.trouble && <ShelfTrouble shelf={options} what="set-up" />}
      {file.error && <Notice kind="error">{file.error}</Notice>}
      <Warnings warnings={file.warnings} />
      {replaced && (
        <Notice kind="tip">
          This game has replaced the last one.{" "}
          <button class="link" onClick={() => play(replaced)}>
            Bring it back
          </button>
        </Notice>
      )}
      <Table game={game} settings={settings} play={play} />
    </div>
  );
}
