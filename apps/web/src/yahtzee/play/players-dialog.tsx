// The form that seats people and computers, for a new game or in the one under way.
import {
  MOST_PLAYERS,
  STRENGTHS,
  newMatch,
  playerToMove,
  rulesOf,
  type Game,
  type Match,
  type Seat,
  type Strength,
} from "@reckoner/core-yahtzee";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Dialog } from "../../parts/dialog.tsx";
import { Choice, TextField } from "../../parts/fields.tsx";
import { Notice } from "../../parts/notice.tsx";
import { attempt, sentence } from "../../parts/outcome.ts";
import { useWhile } from "../../parts/use-while.ts";
import { at, isUnderWay, matchOnShow, replaced, stepTo } from "./steps.ts";
import type { Play, PlayProps } from "./stored.ts";
import { UNNAMED, hasRivals, isUnnamed } from "../match/seats.ts";

/** A row of the form. It has a game if its player is in the match under way. */
interface Row extends Seat {
  readonly game?: Game;
}

type DiceChoice = "page" | "dice" | "points";

const DICE_CHOICES: readonly (readonly [DiceChoice, string])[] = [
  ["points", "Real dice: enter just the points"],
  ["dice", "Real dice: enter the dice too"],
  ["page", "The page rolls the dice"],
];

const HOW_IT_PLAYS: Readonly<Record<Strength, string>> = {
  beginner: "A beginner goes for the most points in each turn.",
  casual: "A casual player also thinks of which boxes to save.",
  expert: "An expert plays perfectly for the best average.",
  champion: "A champion watches the other cards, and plays to win.",
};

const SEAT_KINDS = [
  [undefined, "person"] as const,
  ...STRENGTHS.map((strength) => [strength, `${strength} computer`] as const),
];

/** The name of a seat whose field is left empty. */
function plainName(rows: readonly Row[], seat: number): string {
  const isComputer = (row: Row | undefined): boolean => row?.computer !== undefined;
  const name = isComputer(rows[seat]) ? "Computer" : UNNAMED;
  const alike = rows.filter((row) => isComputer(row) === isComputer(rows[seat]));
  return alike.length > 1 ? `${name} ${seat + 1}` : name;
}

function diceChoiceOf({ settings, shown }: Play): DiceChoice {
  if (!settings.ownDice) return "page";
  return shown.dicePad ? "dice" : "points";
}

function withDiceChoice({ settings, shown }: Play, choice: DiceChoice): Partial<Play> {
  return {
    settings: { ...settings, ownDice: choice !== "page" },
    shown: { ...shown, dicePad: choice !== "points" },
  };
}

export function PlayersDialog({ work, onClose }: PlayProps & { onClose: () => void }): JSX.Element {
  const [match] = useState(() => matchOnShow(work.state));
  const [rows, setRows] = useState<readonly Row[]>(() =>
    match.players.map((player) => (isUnnamed(match) ? { ...player, name: "" } : player)),
  );
  const [refusal, setRefusal] = useWhile<string>(rows);
  const [chosenDice, setDice] = useState<DiceChoice>();
  const isNewTable = !hasRivals(match) && rows.filter(({ computer }) => !computer).length > 1;
  const dice = chosenDice ?? (isNewTable ? "points" : diceChoiceOf(work.state));
  const canGoOn = isUnderWay(match) && playerToMove(match) !== null;
  const strengths = STRENGTHS.filter((strength) => rows.some(({ computer }) => computer === strength));

  const form = useRef<HTMLFormElement>(null);
  // The focus goes to a row that has just been added.
  useEffect(() => {
    const lastName = [...(form.current?.querySelectorAll("input") ?? [])].at(-1);
    if (lastName?.value === "") lastName.focus();
  }, [rows.length]);

  function seat(change: (seated: Match) => void): void {
    const seats = rows.map(({ name, computer }, seat) => ({
      name: name.trim() || plainName(rows, seat),
      computer,
    }));
    const { value, error } = attempt(() => newMatch(rulesOf(match), seats));
    setRefusal(error?.message);
    if (error) return;
    change(value);
    onClose();
  }

  function startGame(next: Match): void {
    work.change(stepTo(next, "New game"), (play) => ({
      ...replaced(play, next),
      ...withDiceChoice(play, dice),
    }));
  }

  function goOn(seated: Match): void {
    const players = seated.players.map((player, seat) => ({
      ...player,
      game: rows[seat]?.game ?? player.game,
    }));
    const next = { ...seated, players };
    work.change(stepTo(next, "Change the players"), (play) => ({
      ...at(next),
      ...withDiceChoice(play, dice),
    }));
  }

  function submit(event: Event): void {
    event.preventDefault();
    seat(canGoOn ? goOn : startGame);
  }

  return (
    <Dialog title="Players" onClose={onClose}>
      <form class="stack seats" ref={form} onSubmit={submit}>
        {rows.map((row, seat) => (
          <div key={seat} class="seat">
            <TextField
              label={`Name ${seat + 1}`}
              placeholder={plainName(rows, seat)}
              value={row.name}
              onChange={(name) => setRows(rows.with(seat, { ...row, name }))}
            />
            <Choice
              label={`Seat ${seat + 1}`}
              value={row.computer}
              options={SEAT_KINDS}
              onChange={(computer) => setRows(rows.with(seat, { ...row, computer }))}
            />
            <button
              type="button"
              aria-label={`Remove player ${seat + 1}`}
              aria-disabled={rows.length === 1}
              onClick={() => setRows(rows.toSpliced(seat, 1))}
            >
              ✕
            </button>
          </div>
        ))}
        <button
          type="button"
          aria-disabled={rows.length === MOST_PLAYERS}
          onClick={() => setRows([...rows, { name: "" }])}
        >
          Add a player
        </button>
        {strengths.length > 0 && (
          <p class="hint">
            {strengths.map((strength) => HOW_IT_PLAYS[strength]).join(" ")} The page rolls a computer’s dice,
            fairly.
          </p>
        )}
        <Choice label="Dice" value={dice} options={DICE_CHOICES} onChange={setDice} />
        {refusal && <Notice kind="error">{sentence(refusal)}</Notice>}
        <div class="row">
          <button class="primary">{canGoOn ? "Go on with this game" : "Start a new game"}</button>
          {canGoOn && (
            <button type="button" onClick={() => seat(startGame)}>
              Start a new game
            </button>
          )}
        </div>
      </form>
    </Dialog>
  );
}
