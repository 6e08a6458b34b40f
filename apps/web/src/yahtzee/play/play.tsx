// The Play view: one game, its settings, and its files.
import {
  formatGame,
  newGame,
  parseGame,
  rulesOf,
  scorecardOf,
  undo,
  type Game,
  type InputWarning,
} from "@reckoner/core-yahtzee";
import { plural } from "@reckoner/text-io";
import type { JSX } from "preact";
import { Toggle } from "../../parts/fields.tsx";
import { OpenButton, download, readText } from "../../parts/files.tsx";
import { Notice } from "../../parts/notice.tsx";
import { attempt, placed } from "../../parts/outcome.ts";
import { useWhile } from "../../parts/use-while.ts";
import { Warnings } from "../../parts/warnings.tsx";
import { EarlierGames, putAside } from "../../parts/work/earlier.tsx";
import { useWork } from "../../parts/work/use-work.ts";
import { Workspace } from "../../parts/work/workspace.tsx";
import { useRulesSavedElsewhere } from "../rules/house-rules.tsx";
import { RulesField } from "../rules/rules-field.tsx";
import { handAt, withEntry } from "./hand.ts";
import { settled } from "./rolling.ts";
import { PLAY, type Play, type PlayProps } from "./stored.ts";
import { Table } from "./table.tsx";

/** Whether the player has yet to choose anything. */
const isUnplayed = ({ turns }: Game): boolean =>
  turns.every(({ keeps, filled }) => !filled && keeps.length === 0);

function startGame(play: Play, next: Game): Partial<Play> {
  const { game } = withEntry(play);
  const leaving = isUnplayed(game) ? undefined : formatGame(game);
  return { ...handAt(next), earlier: putAside(play.earlier, leaving, formatGame(next)) };
}

/** An opening roll that the page made is no part of a game played with real dice. */
function setOwnDice(play: Play, ownDice: boolean): Partial<Play> {
  const { game, held } = withEntry(play);
  const hand = ownDice && isUnplayed(game) ? handAt(newGame(rulesOf(game))) : { game, held, typed: "" };
  return { ...hand, settings: { ...play.settings, ownDice } };
}

function describeGame(record: string): string | undefined {
  const game = attempt(() => parseGame(record)).value;
  if (!game) return undefined;
  const turns = game.turns.filter(({ filled }) => filled).length;
  return `${rulesOf(game).label}: ${plural(scorecardOf(game).total, "point")} after ${plural(turns, "turn")}`;
}

/** While it is not `active` it asks nothing of the worker, which would keep the best card waiting. */
export function PlayView({ active }: { active: boolean }): JSX.Element | null {
  const work = useWork("yahtzee-play", PLAY);
  useRulesSavedElsewhere(active, (rules) =>
    work?.change("Change the rules", (play) => (play.game.turns.length === 0 ? handAt(newGame(rules)) : {})),
  );
  return active && work ? <Playing work={work} /> : null;
}

function Playing({ work }: PlayProps): JSX.Element {
  const { settings, earlier } = work.state;
  const { game } = withEntry(work.state);
  const [file, setFile] = useWhile<{ error?: string; warnings?: InputWarning[] }>(work.state.game);
  const start = (label: string, next: Game): void =>
    work.change(label, (play) => startGame(play, settled(next)));
  const save = (): void => download("yahtzee-game.txt", formatGame(game));

  async function open(chosen: File): Promise<void> {
    const text = await readText(chosen);
    const warnings: InputWarning[] = [];
    const onWarning = (warning: InputWarning): void => void warnings.push(warning);
    const { value, error } = text.error ? text : attempt(() => parseGame(text.value, { onWarning }));
    if (value) start(`Open ${chosen.name}`, value);
    setFile(error ? { error: `${chosen.name}: ${placed(error)}` } : { warnings });
  }

  return (
    <Workspace work={work} what="game" onSave={save}>
      <div class="fields set-up">
        <RulesField rules={rulesOf(game)} onChange={(rules) => start("Change the rules", newGame(rules))} />
        <button onClick={() => start("New game", newGame(rulesOf(game)))}>New game</button>
        <div class="fields">
          <Toggle
            label="Hints"
            checked={settings.hints}
            onChange={(hints) => work.change("Hints", (play) => ({ settings: { ...play.settings, hints } }))}
          />
          <Toggle
            label="Use my own dice"
            checked={settings.ownDice}
            onChange={(ownDice) => work.change("Change dice", (play) => setOwnDice(play, ownDice))}
          />
        </div>
      </div>
      <Table work={work} />
      <div class="row">
        <OpenButton label="Open game" onFile={(chosen) => void open(chosen)} />
        <button class="small" onClick={save}>
          Save game
        </button>
        <button
          class="small"
          data-clicks="run"
          title="Goes back through the game, as far as its first roll, even if it came from a file"
          aria-disabled={game.turns.length === 0}
          onClick={() => work.change("Take back a move", handAt(settled(undo(game))))}
        >
          Take back a move
        </button>
      </div>
      {file?.error && <Notice kind="error">{file.error}</Notice>}
      <Warnings warnings={file?.warnings} />
      <EarlierGames
        earlier={earlier}
        describe={describeGame}
        onBringBack={(record) => start("Bring back a game", parseGame(record))}
      />
    </Workspace>
  );
}
