// The cards of the game in play, whose boxes are filled and corrected by a click.
import {
  formatChance,
  legalMoves,
  positionOf,
  scorecardOf,
  type Action,
  type BoxName,
} from "@reckoner/core-yahtzee";
import type { ComponentChildren, JSX } from "preact";
import { Panel } from "../../parts/panel.tsx";
import { useWhile } from "../../parts/use-while.ts";
import { DiceRow } from "../dice.tsx";
import { PointsDialog, type Cell } from "../match/points-dialog.tsx";
import { ScorePad } from "../match/score-pad.tsx";
import { hasRivals, playerAt, playerInPlay, recordOf, seatInPlay } from "../match/seats.ts";
import { Card } from "../scorecard.tsx";
import { boxLabel } from "../wording.ts";
import { matchOnShow, moveOn } from "./steps.ts";
import type { PlayProps } from "./stored.ts";
import type { Hints } from "./hint-list.ts";

interface SheetProps extends PlayProps {
  readonly hints: Hints | undefined;
  readonly onChoose: (action: Action) => void;
}

function fills(action: Action | undefined, box: BoxName): boolean {
  return action !== undefined && "score" in action && action.score === box;
}

function boxHint({ aim, moves }: Hints, box: BoxName): JSX.Element | undefined {
  const hint = moves.find(({ action }) => fills(action, box));
  if (!hint) return undefined;
  const { chance, loss } = hint;
  if (hint === moves[0] || (aim === "average" && loss === 0))
    return <strong class="pick">Best move →</strong>;
  return (
    <span class="hint">
      {chance === undefined ? `costs ${loss.toFixed(loss < 0.1 ? 2 : 1)}` : formatChance(chance, 1)}
    </span>
  );
}

export function Sheet({ work, hints, onChoose }: SheetProps): JSX.Element {
  const { settings, shown } = work.state;
  const match = matchOnShow(work.state);
  const [chosen, setChosen] = useWhile<Cell>(recordOf(match));
  const { game } = playerInPlay(match);
  const moves = legalMoves(game).filter((move) => "score" in move);
  const takesPoints = settings.ownDice && !positionOf(game);

  function scoreButton(box: BoxName): JSX.Element | undefined {
    const move = moves.find(({ score }) => score === box);
    if (!move) return undefined;
    const isBest = hasRivals(match) && fills(hints?.moves[0]?.action, box);
    return (
      <button
        class={`small take ${isBest ? "primary" : ""} ${move.points === 0 && !isBest ? "nothing" : ""}`}
        aria-label={`Score ${move.points} in ${boxLabel(game, box)}`}
        onClick={() => onChoose(move)}
      >
        {move.points}
      </button>
    );
  }

  function entry({ seat, box }: Cell): ComponentChildren {
    const { name, game, computer } = playerAt(match, seat);
    const points = game.turns.find(({ filled }) => filled?.box === box)?.filled?.points;
    const isInPlay = seat === seatInPlay(match);
    if (computer) return points;
    if (!takesPoints) return points ?? (isInPlay && scoreButton(box));
    const place = hasRivals(match) ? `${boxLabel(game, box)} for ${name}` : boxLabel(game, box);
    return (
      <button
        class={points === undefined && isInPlay ? "small take" : "small take quiet"}
        aria-label={points === undefined ? `Enter ${place}` : `Correct ${points} in ${place}`}
        onClick={() => setChosen({ seat, box })}
      >
        {points ?? (isInPlay ? "+" : "·")}
      </button>
    );
  }

  function detail(box: BoxName): JSX.Element | undefined {
    const dice = game.turns.find(({ filled }) => filled?.box === box)?.rolls.at(-1);
    return dice ? <DiceRow dice={dice} /> : hints && boxHint(hints, box);
  }

  return (
    <>
      {hasRivals(match) ? (
        <ScorePad match={match} showsChances={shown.winChances} entry={entry} />
      ) : (
        <Panel title="Scorecard">
          <Card
            card={scorecardOf(game)}
            detailHeading="Dice"
            detail={detail}
            entry={(box) => entry({ seat: 0, box })}
          />
        </Panel>
      )}
      {chosen && (
        <PointsDialog
          match={match}
          cell={chosen}
          onChange={(label, next) => moveOn(work, label, next)}
          onClose={() => setChosen(undefined)}
        />
      )}
    </>
  );
}
