// Fills or corrects a box without its dice. It offers just the points that the box can hold.
import {
  correctScore,
  enterScore,
  legalScores,
  type BoxName,
  type BoxScore,
  type Game,
  type Match,
} from "@reckoner/core-yahtzee";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../../parts/dialog.tsx";
import { Notice } from "../../parts/notice.tsx";
import { attempt, sentence } from "../../parts/outcome.ts";
import { boxLabel, byPlayer, scoreText } from "../wording.ts";
import { playerAt, withGame } from "./seats.ts";

/** One box of one player's card. */
export interface Cell {
  readonly seat: number;
  readonly box: BoxName;
}

interface PointsDialogProps {
  readonly match: Match;
  readonly cell: Cell;
  readonly onChange: (label: string, match: Match) => void;
  readonly onClose: () => void;
}

export function PointsDialog({
  match,
  cell: { seat, box },
  onChange,
  onClose,
}: PointsDialogProps): JSX.Element {
  const [refusal, setRefusal] = useState<string>();
  const { name, game } = playerAt(match, seat);
  const turn = game.turns.findIndex(({ filled }) => filled?.box === box);
  const written = game.turns[turn]?.filled;
  const scores = legalScores(written ? { ...game, turns: game.turns.slice(0, turn) } : game, box);
  const isWritten = ({ points, yahtzeeBonus }: BoxScore): boolean =>
    points === written?.points && yahtzeeBonus === written.yahtzeeBonus;

  function change(label: string, step: () => Game): void {
    const { value, error } = attempt(step);
    if (error) setRefusal(error.message);
    else onChange(byPlayer(match, name, label), withGame(match, seat, value));
  }

  function write(score: BoxScore): void {
    if (isWritten(score)) {
      onClose();
      return;
    }
    change(scoreText(game, box, score), () =>
      written ? correctScore(game, box, score) : enterScore(game, box, score.points, score.yahtzeeBonus),
    );
  }

  const scoreButton = (score: BoxScore): JSX.Element => {
    const text = score.yahtzeeBonus > 0 ? `${score.points} + ${score.yahtzeeBonus}` : String(score.points);
    return (
      <button key={text} class={isWritten(score) ? "primary" : undefined} onClick={() => write(score)}>
        {text}
      </button>
    );
  };
  const withBonus = scores.filter(({ yahtzeeBonus }) => yahtzeeBonus > 0);
  return (
    <Dialog title={byPlayer(match, name, boxLabel(game, box))} onClose={onClose}>
      <div class="points">{scores.filter(({ yahtzeeBonus }) => yahtzeeBonus === 0).map(scoreButton)}</div>
      {withBonus.length > 0 && (
        <>
          <p class="hint">With another Yahtzee, and its bonus:</p>
          <div class="points with-bonus">{withBonus.map(scoreButton)}</div>
        </>
      )}
      {written && (
        <button onClick={() => change(`Empty ${boxLabel(game, box)}`, () => correctScore(game, box, null))}>
          Empty this box
        </button>
      )}
      {refusal && <Notice kind="error">{sentence(refusal)}</Notice>}
    </Dialog>
  );
}
