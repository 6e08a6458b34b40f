// The game itself: the turn, the cards, hints and odds, and at the end the review.
import { applyMove, playerToMove, positionOf, stepMatch, type Action } from "@reckoner/core-yahtzee";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { hasRivals, playerInPlay, recordOf } from "../match/seats.ts";
import { OddsPanel } from "../odds/odds-panel.tsx";
import { useTableProgress } from "../progress.tsx";
import { actionText, byPlayer } from "../wording.ts";
import { Ending } from "./ending.tsx";
import { HintsPanel } from "./hints.tsx";
import { placesOf } from "./rolling.ts";
import { Sheet } from "./sheet.tsx";
import { at, matchOnShow, moveOn } from "./steps.ts";
import type { PlayProps } from "./stored.ts";
import { TargetField } from "./target-field.tsx";
import { TurnPanel } from "./turn-panel.tsx";
import { useHints } from "./use-hints.tsx";

export function Table({ work }: PlayProps): JSX.Element {
  const { settings, shown, target } = work.state;
  const match = matchOnShow(work.state);
  const { name, game } = playerInPlay(match);
  const control = useRef<HTMLDivElement>(null);
  const progress = useTableProgress();
  const hinting = useHints(match, target, settings.hints);

  function hold(held: number[]): void {
    work.change({ label: "Hold dice", group: `hold ${recordOf(match).length}` }, { ...at(match), held });
  }

  function choose(action: Action): void {
    if ("score" in action) {
      const scored = stepMatch(match, (game) => applyMove(game, { score: action.score }));
      moveOn(work, byPlayer(match, name, actionText(game, action)), scored);
    } else {
      hold(placesOf(action.keep, positionOf(game)?.dice ?? []));
    }
    // On a touch screen, the focus would bring up a keyboard over the pad.
    const next = matchMedia("(pointer: coarse)").matches ? ".roll" : ".roll, input";
    control.current?.querySelector<HTMLElement>(next)?.focus({ preventScroll: true });
  }

  const sheet = <Sheet work={work} hints={hinting.hints} onChoose={choose} />;
  if (playerToMove(match) === null) return <Ending match={match} progress={progress} sheet={sheet} />;
  return (
    <div class={shown.odds ? "columns play with-odds" : "columns play"}>
      <div class="dice-panel">
        <TurnPanel work={work} best={hinting.hints?.moves[0]?.action} controlRef={control} onHold={hold} />
      </div>
      {shown.odds && (
        <div class="odds">
          <OddsPanel
            game={game}
            name={hasRivals(match) ? name : undefined}
            target={target}
            targetField={!settings.hints && <TargetField work={work} />}
          />
        </div>
      )}
      <div class="sheet">{sheet}</div>
      <div class="advice">
        {settings.hints ? (
          <HintsPanel work={work} hinting={hinting} progress={progress} onChoose={choose} />
        ) : (
          progress
        )}
      </div>
    </div>
  );
}
