// A finished game's luck and mistakes.
import type { Review } from "@reckoner/core-yahtzee";
import type { ComponentChildren, JSX } from "preact";
import { usePage } from "../../parts/pager.tsx";
import { Panel } from "../../parts/panel.tsx";
import { DiceRow } from "../dice.tsx";
import { Hindsight } from "../hindsight.tsx";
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
function luckAsShown({ expectedScore, mistakes, card }: Review): number {
  return card.total - Number(expectedScore.toFixed(1)) + Number(mistakes.toFixed(1));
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
                <dt>Final score</dt>
                <dd>{review.card.total}</dd>
              </div>
            </dl>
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

function Mistakes({ review: { worst, card } }: { review: Review }): JSX.Element {
  const { shown, pager } = usePage(worst, MISTAKES_A_PAGE, "mistakes");
  return (
    <Panel title="Worst mistakes" actions={pager}>
      {worst.length === 0 && <p>None. Every move was the best there was.</p>}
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
