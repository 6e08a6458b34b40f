// On the page, keeping dice and rolling the rest are one step.
import {
  applyMove,
  enterDice,
  positionOf,
  rollDice,
  undo,
  type Dice,
  type Game,
} from "@reckoner/core-yahtzee";

/** Rolls all but the dice at the `held` places, which stay where they are, or takes the five dice `entered`. */
export function rollAround(game: Game, held: readonly number[], entered?: Dice): Game {
  const dice = positionOf(game)?.dice;
  const ready = dice ? applyMove(game, { keep: dice.filter((_, place) => held.includes(place)) }) : game;
  const rolled = entered ? enterDice(ready, entered) : rollDice(ready, Math.random);
  if (!dice) return rolled;
  // Of several dice with one face, the core may have left another in place than the one that the player held.
  const fresh = [...(positionOf(rolled)?.dice ?? [])];
  for (const place of held) fresh.splice(fresh.indexOf(dice[place] ?? 0), 1);
  return enterDice(
    ready,
    dice.map((face, place) => (held.includes(place) ? face : (fresh.shift() ?? 0))),
  );
}

/** Takes back a keep whose roll has not been made. */
export function settled(game: Game): Game {
  const turn = game.turns.at(-1);
  return turn && !turn.filled && !positionOf(game) ? undo(game) : game;
}

/** The places of the dice that were kept for the roll now on the table. */
export function keptPlaces(game: Game): number[] {
  const dice = positionOf(game)?.dice;
  return dice ? placesOf(game.turns.at(-1)?.keeps.at(-1) ?? [], dice) : [];
}

/** The places in `dice` of the dice in `keep`. */
export function placesOf(keep: Dice, dice: Dice): number[] {
  const places: number[] = [];
  for (const face of keep)
    places.push(dice.findIndex((die, place) => die === face && !places.includes(place)));
  return places;
}
