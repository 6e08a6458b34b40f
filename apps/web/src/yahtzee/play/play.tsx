// The Play view: a game alone or a match, its settings, and its files.
import {
  lastToMove,
  newMatch,
  parseMatch,
  rulesOf,
  scorecardOf,
  type InputWarning,
  type Match,
} from "@reckoner/core-yahtzee";
import { plural } from "@reckoner/text-io";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Toggle } from "../../parts/fields.tsx";
import { OpenButton, download, readText } from "../../parts/files.tsx";
import { Notice } from "../../parts/notice.tsx";
import { attempt, placed } from "../../parts/outcome.ts";
import { useWhile } from "../../parts/use-while.ts";
import { Warnings } from "../../parts/warnings.tsx";
import { EarlierGames } from "../../parts/work/earlier.tsx";
import { useWork } from "../../parts/work/use-work.ts";
import { Workspace } from "../../parts/work/workspace.tsx";
import { PlayersDialog } from "./players-dialog.tsx";
import { hasRivals, recordOf, turnsPlayed } from "../match/seats.ts";
import { useRulesSavedElsewhere } from "../rules/house-rules.tsx";
import { RulesField } from "../rules/rules-field.tsx";
import { at, matchOnShow, rematch, replaced, showing, stepTo, takenBack, withOwnDice } from "./steps.ts";
import { PLAY, type PlayProps } from "./stored.ts";
import { Table } from "./table.tsx";

function describeRecord(record: string): string | undefined {
  const match = attempt(() => parseMatch(record)).value;
  if (!match) return undefined;
  const turns = Math.max(...match.players.map(({ game }) => turnsPlayed(game)));
  const scores = match.players.map(({ name, game }) => {
    const { total } = scorecardOf(game);
    return hasRivals(match) ? `${name} ${total}` : plural(total, "point");
  });
  return `${rulesOf(match).label}: ${scores.join(", ")} after ${plural(turns, "turn")}`;
}

/** While it is not `active` it asks nothing of the worker, which would keep the best card waiting. */
export function PlayView({ active }: { active: boolean }): JSX.Element | null {
  const work = useWork("yahtzee-play", PLAY);
  useRulesSavedElsewhere(active, (rules) =>
    work?.change("Change the rules", ({ match }) =>
      lastToMove(match) === null ? at(newMatch(rules, match.players)) : {},
    ),
  );
  return active && work ? <Playing work={work} /> : null;
}

function Switches({ work }: PlayProps): JSX.Element {
  const { match, settings, shown } = work.state;
  return (
    <>
      <Toggle
        label="Hints"
        checked={settings.hints}
        onChange={(hints) => work.change("Hints", (play) => ({ settings: { ...play.settings, hints } }))}
      />
      <Toggle
        label="Use my own dice"
        checked={settings.ownDice}
        onChange={(ownDice) => work.change("Change dice", (play) => withOwnDice(play, ownDice))}
      />
      <Toggle label="Odds" checked={shown.odds} onChange={(odds) => work.change("Odds", showing({ odds }))} />
      {hasRivals(match) && (
        <Toggle
          label="Chances to win"
          checked={shown.winChances}
          onChange={(winChances) => work.change("Chances to win", showing({ winChances }))}
        />
      )}
    </>
  );
}

function Playing({ work }: PlayProps): JSX.Element {
  const match = matchOnShow(work.state);
  const [file, setFile] = useWhile<{ error?: string; warnings?: InputWarning[] }>(work.state.match);
  const [isSeating, setSeating] = useState(false);
  const earlierMatch = takenBack(match);
  const start = (label: string, next: Match): void =>
    work.change(stepTo(next, label), (play) => replaced(play, next));
  const save = (): void => download("yahtzee-game.txt", recordOf(match));

  async function open(chosen: File): Promise<void> {
    const text = await readText(chosen);
    const warnings: InputWarning[] = [];
    const onWarning = (warning: InputWarning): void => void warnings.push(warning);
    const { value, error } = text.error ? text : attempt(() => parseMatch(text.value, { onWarning }));
    if (value) start(`Open ${chosen.name}`, value);
    setFile(error ? { error: `${chosen.name}: ${placed(error)}` } : { warnings });
  }

  return (
    <Workspace work={work} what="game" onSave={save}>
      <div class="fields set-up">
        <RulesField
          rules={rulesOf(match)}
          onChange={(rules) => start("Change the rules", newMatch(rules, match.players))}
        />
        <button onClick={() => setSeating(true)}>Players</button>
        <button onClick={() => start("New game", rematch(match))}>New game</button>
        <Switches work={work} />
      </div>
      {isSeating && <PlayersDialog work={work} onClose={() => setSeating(false)} />}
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
          aria-disabled={!earlierMatch}
          onClick={() => earlierMatch && work.change("Take back a move", at(earlierMatch))}
        >
          Take back a move
        </button>
      </div>
      {file?.error && <Notice kind="error">{file.error}</Notice>}
      <Warnings warnings={file?.warnings} />
      <EarlierGames
        earlier={work.state.earlier}
        describe={describeRecord}
        onBringBack={(record) => start("Bring back a game", parseMatch(record))}
      />
    </Workspace>
  );
}
