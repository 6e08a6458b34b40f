// What follows the last turn: the review of the match, if there were rivals, and of one player's game.
import { formatGame, type Game, type Match } from "@reckoner/core-yahtzee";
import type { ComponentChildren, JSX } from "preact";
import { Choice } from "../../parts/fields.tsx";
import { Panel } from "../../parts/panel.tsx";
import { useAnswer } from "../../parts/use-answer.ts";
import { useWhile } from "../../parts/use-while.ts";
import { jobs } from "../jobs.ts";
import { hasRivals, playerAt, recordOf } from "../match/seats.ts";
import { MatchReviewPanel } from "../review/match-review.tsx";
import { GameReview } from "../review/review.tsx";

interface GameEndingProps {
  readonly game: Game;
  readonly progress?: ComponentChildren;
  readonly sheet?: ComponentChildren;
}

function GameEnding({ game, progress, sheet }: GameEndingProps): JSX.Element {
  const { answer, fresh } = useAnswer(() => jobs.review(game), [formatGame(game)]);
  return <GameReview review={fresh ? answer : undefined} progress={progress} scorecard={sheet} />;
}

interface EndingProps {
  readonly match: Match;
  readonly progress: ComponentChildren;
  readonly sheet: ComponentChildren;
}

function MatchEnding({ match, progress, sheet }: EndingProps): JSX.Element {
  const record = recordOf(match);
  const [seat = 0, setSeat] = useWhile<number>(record);
  const { answer, fresh } = useAnswer(() => jobs.reviewMatch(match), [record]);
  const seats = match.players.map(({ name }, seat) => [seat, name] as const);
  return (
    <>
      {sheet}
      {fresh && answer ? (
        <MatchReviewPanel review={answer} />
      ) : (
        <Panel title="Chances to win" busy>
          {progress}
        </Panel>
      )}
      <div class="fields">
        <Choice label="Luck and mistakes of" value={seat} options={seats} onChange={setSeat} />
      </div>
      <GameEnding game={playerAt(match, seat).game} />
    </>
  );
}

export function Ending({ match, ...shown }: EndingProps): JSX.Element {
  if (hasRivals(match)) return <MatchEnding match={match} {...shown} />;
  return <GameEnding game={playerAt(match, 0).game} {...shown} />;
}
