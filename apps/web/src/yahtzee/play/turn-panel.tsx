// Whose turn it is, and what they roll or enter it with.
import { positionOf, rulesOf, type Action } from "@reckoner/core-yahtzee";
import type { JSX, Ref } from "preact";
import { Panel } from "../../parts/panel.tsx";
import { ComputersLastTurns, ComputersTurn } from "./computers.tsx";
import { isUnnamed, playerInPlay, turnsPlayed } from "../match/seats.ts";
import { actionText, situationOf } from "../wording.ts";
import { handOf, matchOnShow, showing, withHand } from "./steps.ts";
import type { PlayProps } from "./stored.ts";
import { Tray } from "./tray.tsx";

interface TurnPanelProps extends PlayProps {
  readonly best: Action | undefined;
  readonly controlRef: Ref<HTMLDivElement>;
  readonly onHold: (held: number[]) => void;
}

export function TurnPanel({ work, best, controlRef, onHold }: TurnPanelProps): JSX.Element {
  const { settings, shown, typed } = work.state;
  const match = matchOnShow(work.state);
  const { name, game, computer } = playerInPlay(match);
  const turn = `Turn ${turnsPlayed(game) + 1} of ${rulesOf(game).boxes.length}`;
  const isRolled = positionOf(game) !== undefined;
  const canSkipDice = settings.ownDice && !isRolled && typed === "";
  const isPointsOnly = canSkipDice && !shown.dicePad;
  const padSwitch = canSkipDice && (
    <button class="link" onClick={() => work.change("Dice pad", showing({ dicePad: isPointsOnly }))}>
      {isPointsOnly ? "Enter the dice" : "Just the points"}
    </button>
  );

  return (
    <Panel
      title={isUnnamed(match) ? turn : `${turn}: ${name}`}
      actions={best ? <strong class="pick best-move">Best: {actionText(game, best)}</strong> : padSwitch}
    >
      {computer ? (
        <ComputersTurn work={work} />
      ) : (
        <p class="hint" role="status">
          {isPointsOnly ? "Choose a box, then its points." : situationOf(game)}
        </p>
      )}
      {!isPointsOnly && (
        <Tray
          hand={handOf(work.state)}
          ownDice={settings.ownDice}
          isWaiting={computer !== undefined}
          controlRef={controlRef}
          onHold={onHold}
          onChange={(step, hand) => work.change(step, withHand(work.state, hand))}
        />
      )}
      {!isRolled && <ComputersLastTurns match={match} />}
    </Panel>
  );
}
