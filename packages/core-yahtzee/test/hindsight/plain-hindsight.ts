// Plain twins of the best card: no weights, no bounds, and lines compared figure by figure.
import fc from "fast-check";
import { sumOf, type Dice } from "../../src/rules/dice.ts";
import type { Rules } from "../../src/rules/rules.ts";
import { allBoxes, placements, yahtzeeIndex, type BoxSet, type Placement } from "../../src/rules/scoring.ts";

interface Card {
  readonly open: BoxSet;
  readonly points: readonly number[];
  readonly yahtzeeBonus: number;
}

const subtotalOf = ({ points }: Card) => sumOf(points.slice(0, 6));
const holds50 = (rules: Rules, { points }: Card) => (points[yahtzeeIndex(rules)] ?? 0) > 0;
const emptyCard = (rules: Rules, open: BoxSet): Card => ({
  open,
  points: rules.boxes.map(() => 0),
  yahtzeeBonus: 0,
});

function written(card: Card, { index, points, yahtzeeBonus }: Placement): Card {
  return {
    open: card.open ^ (1 << index),
    points: card.points.with(index, points),
    yahtzeeBonus: card.yahtzeeBonus + yahtzeeBonus,
  };
}

function lineOf(rules: Rules, card: Card): number[] {
  const bonuses = [
    subtotalOf(card) >= rules.upperTarget ? rules.upperBonus : 0,
    ...(rules.yahtzeeBonus ? [card.yahtzeeBonus] : []),
  ];
  return [...card.points, ...bonuses, sumOf(card.points) + sumOf(bonuses)];
}

/** By total, and then lexicographically. */
function isBetter(line: readonly number[], other: readonly number[]): boolean {
  const at =
    line.at(-1) === other.at(-1) ? line.findIndex((figure, i) => figure !== other[i]) : line.length - 1;
  return (line[at] ?? 0) > (other[at] ?? 0);
}

const bestOf = (lines: readonly number[][]) =>
  lines.reduce((best, line) => (isBetter(line, best) ? line : best));

/** The line of one legal game. Each roll takes the place that its `choices` number picks. */
export function playedLine(rules: Rules, rolls: readonly Dice[], choices: readonly number[]): number[] {
  const card = rolls.reduce(
    (card, roll, turn) => {
      const legal = placements(rules, card.open, holds50(rules, card), roll);
      const placement = legal[(choices[turn] ?? 0) % legal.length];
      return placement ? written(card, placement) : card;
    },
    emptyCard(rules, allBoxes(rules)),
  );
  return lineOf(rules, card);
}

/** Whether some legal way to play the rolls in order gives this line. */
export function canWrite(rules: Rules, rolls: readonly Dice[], line: readonly number[]): boolean {
  let cards = [emptyCard(rules, allBoxes(rules))];
  for (const roll of rolls) {
    const next = cards.flatMap((card) =>
      placements(rules, card.open, holds50(rules, card), roll)
        .filter(({ index, points }) => points === line[index])
        .map((placement) => written(card, placement)),
    );
    cards = [...new Map(next.map((card) => [`${card.open} ${card.yahtzeeBonus}`, card])).values()];
  }
  return cards.some((card) => lineOf(rules, card).join() === line.join());
}

/** The classic DP over subsets of the rolls, one box after another. It knows no joker. */
export function subsetDp(rules: Rules, rolls: readonly Dice[]): number[] {
  const scores = rolls.map((roll) => placements(rules, allBoxes(rules), false, roll));
  let cards = new Map([[0, { points: [] as number[], total: 0 }]]);
  for (const box of rules.boxes.keys()) {
    const next: typeof cards = new Map();
    for (const [used, card] of cards) {
      scores.forEach((score, roll) => {
        if (used & (1 << roll)) return;
        const points = score[box]?.points ?? 0;
        const total =
          card.total +
          points +
          (box === 5 && card.total + points >= rules.upperTarget ? rules.upperBonus : 0);
        const rival = next.get(used | (1 << roll));
        if (rival && total < rival.total) return;
        const line = [...card.points, points];
        if (rival?.total === total && !isBetter([...line, total], [...rival.points, total])) return;
        next.set(used | (1 << roll), { points: line, total });
      });
    }
    cards = next;
  }
  return lineOf(rules, { open: 0, points: cards.get(allBoxes(rules))?.points ?? [], yahtzeeBonus: 0 });
}

/** The DP over the rolls in order, with the upper subtotal in its state. It knows jokers, and is slow. */
export function orderedDp(rules: Rules, rolls: readonly Dice[]): number[] {
  let cards = [emptyCard(rules, allBoxes(rules))];
  for (const roll of rolls) {
    const next = new Map<number, { card: Card; line: number[] }>();
    const legal = new Map<number, Placement[]>();
    const stageOf = (card: Card) => 2 * card.open + Number(holds50(rules, card));
    for (const before of cards) {
      const ways = legal.get(stageOf(before)) ?? placements(rules, before.open, holds50(rules, before), roll);
      legal.set(stageOf(before), ways);
      for (const placement of ways) {
        const card = written(before, placement);
        const line = lineOf(rules, card);
        const key = 128 * stageOf(card) + Math.min(rules.upperTarget, subtotalOf(card));
        const rival = next.get(key);
        if (!rival || isBetter(line, rival.line)) next.set(key, { card, line });
      }
    }
    cards = [...next.values()].map(({ card }) => card);
  }
  return bestOf(cards.map((card) => lineOf(rules, card)));
}

const die = fc.noBias(fc.integer({ min: 1, max: 6 }));

/** A roll with at least so many dice alike. */
export const rollWith = (alike: number): fc.Arbitrary<number[]> =>
  fc
    .tuple(die, fc.array(die, { minLength: 5 - alike, maxLength: 5 - alike }))
    .map(([face, rest]) => [...rest, ...Array<number>(alike).fill(face)]);

/** Mostly rolls like a player's, which put the upper bonus in the balance. */
export const anyRoll = fc.oneof(
  rollWith(1),
  rollWith(1),
  rollWith(2),
  rollWith(2),
  rollWith(3),
  rollWith(3),
  rollWith(5),
);

export const gameOf = (length: number, roll = anyRoll) =>
  fc.array(roll, { minLength: length, maxLength: length });

/** "12345 66666" as rolls. */
export const rollsIn = (text: string) => text.split(" ").map((roll) => Array.from(roll, Number));
