import {
  applyMove,
  formatGame,
  isOver,
  legalMoves,
  positionOf,
  scorecardOf,
  undo,
  type Action,
  type BoxName,
  type Game,
} from "@reckoner/core-yahtzee";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { Panel } from "../parts/panel.tsx";
import { useAnswer } from "../parts/use-answer.ts";
import { DiceRow } from "./dice.tsx";
import { Hints } from "./hints.tsx";
import { jobs } from "./jobs.ts";
import { useTableProgress } from "./progress.tsx";
import { GameReview } from "./review.tsx";
import { Card } from "./scorecard.tsx";
import { keptPlaces, placesOf, rollAround, settled } from "./steps.ts";
import type { Settings } from "./stored.ts";
import { Tray } from "./tray.tsx";
import { boxLabel, situationOf } from "./wording.ts";

interface TableProps {
  readonly game: Game;
  readonly settings: Settings;
  readonly play: (next: Game) => void;
}

/** The game itself: dice, hints and scorecard, and at the end the review. */
export function Table({ game, settings, play }: TableProps): JSX.Element {
  const step = formatGame(game);
  const [holding, setHolding] = useState<{ step: string; places: readonly number[] }>();
  const control = useRef<HTMLDivElement>(null);
  const progress = useTableProgress();
  const position = positionOf(game);
  const card = scorecardOf(game);
  const over = isOver(game);
  const hints = useAnswer(() => (settings.hints ? jobs.advise(game) : undefined), [step, settings.hints]);
  const review = useAnswer(() => (over ? jobs.review(game) : undefined), [step]);
  const advice = hints.fresh ? hints.answer : undefined;
  const held = holding?.step === step ? holding.places : keptPlaces(game);
  const moves = legalMoves(game).filter((move) => "score" in move);
  const turn = game.turns.filter(({ filled }) => filled).length + 1;

  function choose(action: Action): void {
    if ("score" in action) play(applyMove(game, { score: action.score }));
    else setHolding({ step, places: placesOf(action.keep, position?.dice ?? []) });
    control.current?.querySelector<HTMLElement>("button, input")?.focus();
  }

  function openBox(box: BoxName): JSX.Element | undefined {
    const move = moves.find(({ score }) => score === box);
    return (
      move && (
        <button
          class={move.points > 0 ? "small take" : "small take nothing"}
          aria-label={`Score ${move.points} in ${boxLabel(game.rules, box)}`}
          onClick={() => choose(move)}
        >
          {move.points}
        </button>
      )
    );
  }

  function detail(box: BoxName): JSX.Element | false {
    const dice = game.turns.find(({ filled }) => filled?.box === box)?.rolls.at(-1);
    if (dice) return <DiceRow dice={dice} />;
    const isBest = advice?.some(
      ({ action, loss }) => loss === 0 && "score" in action && action.score === box,
    );
    return isBest === true && <strong class="pick">Best move →</strong>;
  }

  const undoButton = (
    <button class="small" aria-disabled={game.turns.length === 0} onClick={() => play(settled(undo(game)))}>
      Undo
    </button>
  );
  const scorecard = (
    <Panel title="Scorecard">
      <Card card={card} detailHeading="Dice" detail={detail} openBox={openBox} />
    </Panel>
  );
  if (over) {
    return (
      <GameReview
        review={review.fresh ? review.answer : undefined}
        actions={undoButton}
        progress={progress}
        scorecard={scorecard}
      />
    );
  }
  return (
    <div class="columns play">
      <Panel title={`Turn ${turn} of ${card.boxes.length}`} actions={undoButton}>
        <p class="hint" role="status">
          {situationOf(game)}
        </p>
        <Tray
          position={position}
          step={step}
          held={held}
          ownDice={settings.ownDice}
          controlRef={control}
          onHold={(places) => setHolding({ step, places })}
          onRoll={(entered) => {
            const next = rollAround(game, held, entered);
            setHolding({ step: formatGame(next), places: held });
            play(next);
          }}
        />
      </Panel>
      {settings.hints && (
        <div class="advice">
          <Panel title="Perfect play">
            {progress}
            {advice && advice.length > 0 && (
              <Hints rules={game.rules} advice={advice} total={card.total} onChoose={choose} />
            )}
            {!position && <p class="muted">The best moves appear when the dice are rolled.</p>}
          </Panel>
        </div>
      )}
      <div class="sheet">{scorecard}</div>
    </div>
  );
}
