// The game itself: dice, hints and scorecard, and at the end the review.
import {
  applyMove,
  formatGame,
  isOver,
  legalMoves,
  positionOf,
  scorecardOf,
  type Action,
  type BoxName,
} from "@reckoner/core-yahtzee";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Panel } from "../../parts/panel.tsx";
import { useAnswer } from "../../parts/use-answer.ts";
import { DiceRow } from "../dice.tsx";
import { jobs } from "../jobs.ts";
import { useTableProgress } from "../progress.tsx";
import { GameReview } from "../review/review.tsx";
import { Card } from "../scorecard.tsx";
import { actionText, boxLabel, situationOf } from "../wording.ts";
import { handAt, withEntry } from "./hand.ts";
import { Hints } from "./hints.tsx";
import { placesOf } from "./rolling.ts";
import type { PlayProps } from "./stored.ts";
import { Tray } from "./tray.tsx";

export function Table({ work }: PlayProps): JSX.Element {
  const { settings } = work.state;
  const { game } = withEntry(work.state);
  const step = formatGame(game);
  const control = useRef<HTMLDivElement>(null);
  const progress = useTableProgress();
  const position = positionOf(game);
  const card = scorecardOf(game);
  const over = isOver(game);
  const hints = useAnswer(() => (settings.hints ? jobs.advise(game) : undefined), [step, settings.hints]);
  const review = useAnswer(() => (over ? jobs.review(game) : undefined), [step]);
  const advice = hints.fresh ? hints.answer : undefined;
  const moves = legalMoves(game).filter((move) => "score" in move);
  const turn = game.turns.filter(({ filled }) => filled).length + 1;

  function hold(held: number[]): void {
    work.change({ label: "Hold dice", group: `hold ${step.length}` }, { ...handAt(game), held });
  }

  function choose(action: Action): void {
    if ("score" in action)
      work.change(actionText(game, action), handAt(applyMove(game, { score: action.score })));
    else hold(placesOf(action.keep, position?.dice ?? []));
    // On a touch screen, the focus would bring up a keyboard over the pad.
    const next = matchMedia("(pointer: coarse)").matches ? ".roll" : ".roll, input";
    control.current?.querySelector<HTMLElement>(next)?.focus({ preventScroll: true });
  }

  function openBox(box: BoxName): JSX.Element | undefined {
    const move = moves.find(({ score }) => score === box);
    return (
      move && (
        <button
          class={move.points > 0 ? "small take" : "small take nothing"}
          aria-label={`Score ${move.points} in ${boxLabel(game, box)}`}
          onClick={() => choose(move)}
        >
          {move.points}
        </button>
      )
    );
  }

  function detail(box: BoxName): JSX.Element | undefined {
    const dice = game.turns.find(({ filled }) => filled?.box === box)?.rolls.at(-1);
    if (dice) return <DiceRow dice={dice} />;
    const loss = advice?.find(({ action }) => "score" in action && action.score === box)?.loss;
    if (loss === undefined) return undefined;
    return loss === 0 ? (
      <strong class="pick">Best move →</strong>
    ) : (
      <span class="hint">costs {loss.toFixed(loss < 0.1 ? 2 : 1)}</span>
    );
  }

  const scorecard = (
    <Panel title="Scorecard">
      <Card card={card} detailHeading="Dice" detail={detail} openBox={openBox} />
    </Panel>
  );
  if (over) {
    return (
      <GameReview
        review={review.fresh ? review.answer : undefined}
        progress={progress}
        scorecard={scorecard}
      />
    );
  }
  const [best] = advice ?? [];
  return (
    <div class="columns play">
      <div class="dice-panel">
        <Panel
          title={`Turn ${turn} of ${card.boxes.length}`}
          actions={best && <strong class="pick best-move">Best: {actionText(game, best.action)}</strong>}
        >
          <p class="hint" role="status">
            {situationOf(game)}
          </p>
          <Tray
            hand={work.state}
            ownDice={settings.ownDice}
            controlRef={control}
            onHold={hold}
            onChange={(step, { game, held, typed }) => work.change(step, { game, held, typed })}
          />
        </Panel>
      </div>
      <div class="sheet">{scorecard}</div>
      {settings.hints && (
        <div class="advice">
          <Panel title="Perfect play" busy={!hints.fresh && !progress}>
            {progress}
            {best && advice && <Hints rules={game} advice={advice} total={card.total} onChoose={choose} />}
            {!position && <p class="muted">The best moves appear when the dice are rolled.</p>}
          </Panel>
        </div>
      )}
    </div>
  );
}
