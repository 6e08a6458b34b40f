// One player's games as a whole: the cost of mistakes a game, its trend, and the kinds that cost most.
import type { PlayerSummary } from "@reckoner/core-yahtzee";
import { plural } from "@reckoner/text-io";
import type { JSX } from "preact";
import { usePage } from "../../parts/pager.tsx";
import { Panel } from "../../parts/panel.tsx";
import { signed } from "../wording.ts";

const GAMES_A_PAGE = 8;
const KINDS_SHOWN = 5;

interface SummaryProps {
  readonly summary: PlayerSummary;
  /** Is given a game's place in the record, from 1. */
  readonly onShow: (game: number) => void;
}

function verdict({ games, mistakesPerGame, trend }: PlayerSummary): string {
  if (games === 0) return "No game has dice, so there are no moves to weigh.";
  const cost = `Over ${plural(games, "game")}, mistakes cost ${mistakesPerGame.toFixed(1)} a game`;
  if (trend === null) return `${cost}.`;
  const step = Math.abs(trend).toFixed(1);
  if (Number(step) === 0) return `${cost}, and that is steady.`;
  return `${cost}, and that is ${trend < 0 ? "falling" : "rising"} by ${step} with each game.`;
}

export function Summary({ summary, onShow }: SummaryProps): JSX.Element {
  const { name, results, kinds, games } = summary;
  const { shown, pager } = usePage(results, GAMES_A_PAGE, "games");
  return (
    <Panel title={name === "" ? "All games" : `${name}: all games`} actions={pager}>
      <p>{verdict(summary)}</p>
      <table>
        <thead>
          <tr>
            <th>Game</th>
            <th class="figure">Score</th>
            <th class="figure">Luck</th>
            <th class="figure">Mistakes</th>
          </tr>
        </thead>
        <tbody>
          {shown.map(({ game, finished, total, luck, mistakes }) => (
            <tr key={game}>
              <th scope="row">
                <button class="link" onClick={() => onShow(game)}>
                  Game {game}
                </button>{" "}
                {!finished && <span class="hint">not over</span>}
              </th>
              <td class="figure">{total}</td>
              <td class="figure">{signed(luck)}</td>
              <td class="figure">{signed(-mistakes)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {kinds.length > 0 && (
        <table>
          <thead>
            <tr>
              <th>Costliest habits</th>
              <th class="figure">Times</th>
              <th class="figure">A game</th>
            </tr>
          </thead>
          <tbody>
            {kinds.slice(0, KINDS_SHOWN).map(({ kind, label, count, cost }) => (
              <tr key={kind}>
                <td>{label}</td>
                <td class="figure">{count}</td>
                <td class="figure">{signed(-cost / games)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </Panel>
  );
}
