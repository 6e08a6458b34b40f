// The computer players' turns: playing them, and telling what they did.
import { playerToMove, type Match, type Player } from "@reckoner/core-yahtzee";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { useAnswer } from "../../parts/use-answer.ts";
import { useWhile } from "../../parts/use-while.ts";
import { DiceRow } from "../dice.tsx";
import { jobs } from "../jobs.ts";
import { at, stepTo } from "./steps.ts";
import type { PlayProps } from "./stored.ts";
import { actionText, scoreText } from "../wording.ts";
import { playerInPlay, recordOf } from "../match/seats.ts";

/** Plays the computers that are to move. After an Undo it waits to be asked, so that Redo is not lost. */
export function ComputersTurn({ work }: PlayProps): JSX.Element {
  const { match } = work.state;
  const { name } = playerInPlay(match);
  const record = recordOf(match);
  const [isAsked = false, setAsked] = useWhile<boolean>(record);
  const plays = isAsked || work.next("redo") === undefined;
  const { answer, fresh } = useAnswer(() => (plays ? jobs.playComputers(match) : undefined), [record, plays]);
  const played = fresh ? answer : undefined;
  useEffect(() => {
    if (!played) return;
    const joinedLabel = isAsked ? undefined : work.next("undo");
    // Another tab may have played this turn first.
    work.change(stepTo(match, joinedLabel ?? `${name}’s turn`), (play) =>
      recordOf(play.match) === record ? at(played) : {},
    );
  }, [played]);

  return (
    <p class="hint" role="status" aria-busy={plays}>
      {plays ? (
        `${name} is playing…`
      ) : (
        <button class="link" onClick={() => setAsked(true)}>
          Let {name} play
        </button>
      )}
    </p>
  );
}

/** The computers that have played since a person last did, in their order. */
function computersJustPlayed(match: Match): Player[] {
  const seat = playerToMove(match) ?? 0;
  const before = [...match.players.slice(seat + 1), ...match.players.slice(0, seat)];
  return before.slice(before.findLastIndex(({ computer }) => !computer) + 1);
}

function LastTurn({ player: { name, game } }: { player: Player }): JSX.Element | null {
  const { rolls, keeps, filled } = game.turns.at(-1) ?? {};
  if (!rolls || !keeps || !filled) return null;
  const steps = keeps.map(
    (keep, roll) => `${rolls[roll]?.join(" ") ?? ""}: ${actionText(game, { keep: [...keep] })}.`,
  );
  return (
    <li title={steps.join(" ")}>
      {name}: <DiceRow dice={rolls.at(-1) ?? []} /> {scoreText(game, filled.box, filled)}
    </li>
  );
}

export function ComputersLastTurns({ match }: { match: Match }): JSX.Element {
  return (
    <ul class="hint last-turns" aria-live="polite">
      {computersJustPlayed(match).map((player) => (
        <LastTurn key={player.name} player={player} />
      ))}
    </ul>
  );
}
