// A game's luck and mistakes.
import type { BoxName, Review } from "@reckoner/core-yahtzee";
import { plural } from "@reckoner/text-io";
import type { ComponentChildren, JSX } from "preact";
import { usePage } from "../../parts/pager.tsx";
import { Panel } from "../../parts/panel.tsx";
import { DiceRow } from "../dice.tsx";
import { Hindsight } from "../hindsight.tsx";
import { Standing } from "../odds/standing.tsx";
import { Card } from "../scorecard.tsx";
import { LuckChart } from "./luck-chart.tsx";
import { actionText, signed } from "../wording.ts";

const MISTAKES_A_PAGE = 5;

interface ReviewProps {
  /** Undefined while it is being worked out. */
  readonly review: Review | undefined;
  readonly progress: ComponentChildren;
  readonly scorecard: ComponentChildren;
}

/** Luck takes up the rounding, so that the figures add up as they are shown. */
function luckAsShown({ expectedScore, mistakes, finalScore }: Review): number {
  const asShown = (points: number): number => Number(points.toFixed(1));
  return asShown(finalScore) - asShown(expectedScore) + asShown(mistakes);
}

export function GameReview({ review, progress, scorecard }: ReviewProps): JSX.Element {
  return (
    <div class="columns">
      <Panel title="Review" busy={!review && !progress}>
        {progress}
        {review && (
          <>
            <dl class="split">
              <div>
                <dt>Expected</dt>
                <dd>{review.expectedScore.toFixed(1)}</dd>
              </div>
              <div>
                <dt>Luck</dt>
                <dd>{signed(luckAsShown(review))}</dd>
              </div>
              <div>
                <dt>Mistakes</dt>
                <dd>{signed(-review.mistakes)}</dd>
              </div>
              <div>
                <dt>{review.finished ? "Final score" : "Heading for"}</dt>
                <dd>{review.finished ? review.card.total : review.finalScore.toFixed(1)}</dd>
              </div>
            </dl>
            {review.finished && <Standing card={review.card} />}
            <LuckChart turns={review.turns} />
          </>
        )}
      </Panel>
      {review ? <Mistakes review={review} /> : <div />}
      {scorecard}
      {review?.hindsight && (
        <Panel title="Best card in hindsight">
          <Hindsight card={review.hindsight} />
        </Panel>
      )}
    </div>
  );
}

/** The card of a reviewed game, with each turn's last roll in its box. */
export function PlayedCard({ review: { card, turns } }: { review: Review }): JSX.Element {
  function lastRoll(box: BoxName): JSX.Element | undefined {
    const scoring = turns
      .flatMap(({ decisions }) => decisions)
      .find(({ played }) => played && "score" in played && played.score === box);
    return scoring && <DiceRow dice={scoring.dice} />;
  }
  return (
    <Panel title="Scorecard">
      <Card card={card} detailHeading="Dice" detail={lastRoll} />
    </Panel>
  );
}

function Mistakes({ review: { worst, card, turns } }: { review: Review }): JSX.Element {
  const { shown, pager } = usePage(worst, MISTAKES_A_PAGE, "mistakes", worst);
  const withoutDice = turns.filter(({ scored }) => scored).length;
  return (
    <Panel title="Worst mistakes" actions={pager}>
      {withoutDice > 0 && (
        <p class="hint">
          No dice are given for {plural(withoutDice, "turn")}, so any mistakes there count as luck.
        </p>
      )}
      {worst.length === 0 && withoutDice === 0 && <p>None. Every move was the best there was.</p>}
      <ol class="mistakes">
        {shown.map(({ turn, roll, dice, played, best, cost }) => (
          <li key={`${turn} ${roll}`}>
            <div class="row">
              <DiceRow dice={dice} />
              <span class="hint">
                Turn {turn}, roll {roll}
              </span>
              <strong>{signed(-cost, 2)}</strong>
            </div>
            {played && actionText(card, played)}. <span class="muted">Better:</span> {actionText(card, best)}.
          </li>
        ))}
      </ol>
    </Panel>
  );
}
