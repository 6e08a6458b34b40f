// Games of UVa 10149 on which a common mistake gives a wrong total. Games are drawn until one is proved to be so.
import { InputError, checkType, listed, shownValue } from "@reckoner/text-io";
import { bestCard, type BestCard } from "../hindsight/best-card.ts";
import { DICE_IN_ROLL, randomDie, type Dice } from "../rules/dice.ts";
import { resolveRules } from "../rules/resolve-rules.ts";
import { rulesNamed, type HouseRules } from "../rules/rules.ts";
import { boxPoints } from "../rules/scoring.ts";
import { TRAPS, type Trap } from "./trap-names.ts";

/** The rarest trap comes once in some hundreds of draws. */
const MOST_DRAWS = 100_000;

function bestWith(rolls: readonly Dice[], changes: Omit<HouseRules, "extends">): BestCard {
  return bestCard(rolls, { rules: resolveRules({ extends: "uva", ...changes }) });
}

/** The total of a player who always takes the highest-scoring pair of a roll and a box that is left. */
function greedyTotal(rolls: readonly Dice[]): number {
  const { boxes, upperTarget, upperBonus } = rulesNamed("uva");
  let pairs = boxes
    .flatMap((box) => rolls.map((dice, roll) => ({ box, roll, points: boxPoints(box, dice) })))
    .sort((a, b) => b.points - a.points);
  const sums = { upper: 0, lower: 0 };
  for (let [taken] = pairs; taken; [taken] = pairs) {
    const { box, roll, points } = taken;
    sums[box.section] += points;
    pairs = pairs.filter((pair) => pair.box !== box && pair.roll !== roll);
  }
  return sums.upper + sums.lower + (sums.upper >= upperTarget ? upperBonus : 0);
}

/** Whether a roll's sorted dice have a run of four side by side, which is all that a hasty test looks for. */
function showsPlainRun(roll: Dice): boolean {
  return /1234|2345|3456/.test(roll.toSorted().join(""));
}

/** For each trap, whether a game with this best card springs it. */
const SPRINGS: Readonly<Record<Trap, (rolls: readonly Dice[], best: BestCard) => boolean>> = {
  greedy: (rolls, best) => greedyTotal(rolls) < best.total,
  "bonus-worth-a-loss": (rolls, best) => {
    const boxesAlone = bestWith(rolls, { upperBonus: 0 }).total;
    return best.total > boxesAlone && best.total - best.upperBonus < boxesAlone;
  },
  "bonus-not-worth-it": (rolls, best) => {
    const forced = bestWith(rolls, { upperBonus: 1000 });
    return (
      forced.upperBonus > 0 && forced.total - forced.upperBonus + rulesNamed("uva").upperBonus < best.total
    );
  },
  "bonus-just-earned": (rolls, best) => bestWith(rolls, { upperTarget: 64 }).total < best.total,
  "bonus-just-missed": (rolls, best) =>
    best.upperBonus === 0 && bestWith(rolls, { upperTarget: 62 }).total > best.total,
  "short-straight": (rolls, best) =>
    !rolls.some(showsPlainRun) && bestWith(rolls, { pays: { smallStraight: 0 } }).total < best.total,
  "five-alike": (rolls, best) => bestCard(rolls, { fiveIsFullHouse: true }).total > best.total,
};

/** Rolls like a player's. In a game with a strong pull, over half of the dice are made to match their roll's first. */
function drawGame(random: () => number): Dice[] {
  const pull = randomDie(random) - 1;
  return rulesNamed("uva").boxes.map(() => {
    const first = randomDie(random);
    return Array.from({ length: DICE_IN_ROLL }, (_, at) =>
      at === 0 || randomDie(random) + randomDie(random) <= pull + 2 ? first : randomDie(random),
    );
  });
}

/** The 13 rolls of a game that springs a trap. `random` is like `Math.random`; seed it to get the same game again. */
export function hardGame(trap: Trap, random: () => number): Dice[] {
  if (!TRAPS.includes(trap)) {
    throw new InputError(`there is no trap ${shownValue(trap)}; choose from ${listed(TRAPS, "or")}`);
  }
  checkType("random", random, "function");
  for (let draws = 0; draws < MOST_DRAWS; draws++) {
    const rolls = drawGame(random);
    if (SPRINGS[trap](rolls, bestCard(rolls))) return rolls;
  }
  throw new InputError("random must give varied numbers from 0 up to 1, as Math.random does");
}
