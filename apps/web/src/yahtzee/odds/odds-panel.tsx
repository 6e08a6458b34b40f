// Where a game is heading: its final scores drawn, and the figures that sum them up.
import { formatChance, formatGame, scorecardOf, type Game, type Odds } from "@reckoner/core-yahtzee";
import type { JSX } from "preact";
import { Notice } from "../../parts/notice.tsx";
import { sentence } from "../../parts/outcome.ts";
import { Panel } from "../../parts/panel.tsx";
import { Progress } from "../progress.tsx";
import { useLongJob } from "../use-long-job.ts";
import { OddsChart, chanceOfAtLeast } from "./odds-chart.tsx";

interface FiguresProps {
  readonly odds: Odds;
  readonly total: number;
  readonly target: number | null;
}

function Figures({ odds, total, target }: FiguresProps): JSX.Element {
  const { median, upperBonus, yahtzee, percentiles } = odds;
  const figures = [
    ["Median", String(total + median)],
    ...(upperBonus === null ? [] : [["Upper bonus", formatChance(upperBonus, 0)]]),
    ...(yahtzee === null ? [] : [["Yahtzee", formatChance(yahtzee, 0)]]),
    ...(target === null
      ? []
      : [[`${target} or more`, formatChance(chanceOfAtLeast(odds, target - total), 0)]]),
  ];
  return (
    <>
      <dl class="split even">
        {figures.map(([name, figure]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      <OddsChart odds={odds} total={total} target={target} />
      <table class="percentiles">
        <caption class="hint">Percentiles</caption>
        <thead>
          <tr>
            {percentiles.map(({ percent }) => (
              <th key={percent} class="figure">
                {percent}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          <tr>
            {percentiles.map(({ percent, points }) => (
              <td key={percent} class="figure">
                {total + points}
              </td>
            ))}
          </tr>
        </tbody>
      </table>
    </>
  );
}

interface OddsPanelProps {
  readonly game: Game;
  /** Whose game it is, where there are several players. */
  readonly name: string | undefined;
  readonly target: number | null;
  readonly targetField: JSX.Element | false;
}

export function OddsPanel({ game, name, target, targetField }: OddsPanelProps): JSX.Element {
  // An answer stays on show, faded, until the next, so it carries what it is about.
  const { answer, fresh, share } = useLongJob(
    async (jobs) => ({ name, total: scorecardOf(game).total, odds: await jobs.odds(game) }),
    [formatGame(game), name],
  );
  const whose = answer ? answer.name : name;
  return (
    <Panel title={whose ? `Odds for ${whose}` : "Odds"} actions={targetField} busy={!fresh}>
      {answer?.odds.value && <Figures odds={answer.odds.value} total={answer.total} target={target} />}
      {answer?.odds.error && <Notice kind="error">{sentence(answer.odds.error.message)}</Notice>}
      {share < 1 && <Progress what="the odds" share={share} />}
    </Panel>
  );
}
