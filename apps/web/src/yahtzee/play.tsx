import { formatGame, newGame, parseGame, type Game } from "@reckoner/core-yahtzee";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Choice, Toggle } from "../parts/fields.tsx";
import { OpenButton, download, readText } from "../parts/files.tsx";
import { Notice } from "../parts/notice.tsx";
import { attempt, placed } from "../parts/outcome.ts";
import { ShelfTrouble, useShelf } from "../parts/use-shelf.tsx";
import { settled } from "./steps.ts";
import { GAME, SETTINGS, type Settings } from "./stored.ts";
import { Table } from "./table.tsx";
import { RULE_SETS } from "./wording.ts";

const save = (game: Game): void => download("yahtzee-game.txt", formatGame(game));

export function PlayView(): JSX.Element | null {
  const games = useShelf("yahtzee-game", GAME);
  const options = useShelf("yahtzee-settings", SETTINGS);
  const [replaced, setReplaced] = useState<Game>();
  const [fileError, setFileError] = useState<string>();
  const [game, settings] = [games.value, options.value];
  // Stores a first visit's opening roll, so that a reload is no reroll.
  const isFirstVisit = game === GAME.initial;
  useEffect(() => {
    if (isFirstVisit) games.change((stored) => stored);
  }, [isFirstVisit]);
  if (!game || !settings) return null;

  const play = (next: Game, replacing?: Game): void => {
    games.change(() => next);
    setReplaced(replacing?.turns.some(({ filled }) => filled) ? replacing : undefined);
    setFileError(undefined);
  };
  const set = (change: Partial<Settings>): void => void options.change((old) => ({ ...old, ...change }));
  const open = async (file: File): Promise<void> => {
    const text = await readText(file);
    const { value, error } = text.error ? text : attempt(() => parseGame(text.value));
    if (error) setFileError(`${file.name}: ${placed(error)}`);
    else play(settled(value), game);
  };

  return (
    <div class="stack">
      <div class="fields">
        <Choice
          label="Rules"
          value={game.rules}
          options={RULE_SETS}
          onChange={(rules) => play(newGame(rules), game)}
        />
        <button onClick={() => play(newGame(game.rules), game)}>New game</button>
        <Toggle label="Hints" checked={settings.hints} onChange={(hints) => set({ hints })} />
        <Toggle label="Use my own dice" checked={settings.ownDice} onChange={(ownDice) => set({ ownDice })} />
        <div class="row files">
          <OpenButton label="Open game" onFile={(file) => void open(file)} />
          <button class="small" onClick={() => save(game)}>
            Save game
          </button>
        </div>
      </div>
      <ShelfTrouble shelf={games} what="game" onSave={() => save(game)} />
      {!games.trouble && <ShelfTrouble shelf={options} what="set-up" />}
      {fileError && <Notice kind="error">{fileError}</Notice>}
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
