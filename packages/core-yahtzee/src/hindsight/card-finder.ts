// Finds best cards under one rule set, through the kernel in assembly/hindsight.
import type { ByteWriter } from "@reckoner/text-io";
import { addUp, type Scorecard } from "../game/scorecard.ts";
import { FIVE_ALIKE_ROLLS, isFiveAlike, rollsOf, type Dice, type GameDice } from "../rules/dice.ts";
import { JOKER_KINDS, UPPER_BOXES, type BoxName, type Rules } from "../rules/rules.ts";
import { yahtzeeIndex } from "../rules/scoring.ts";
import { kernelModule } from "./best-card.wasm.ts";
import { boxesInOrder } from "./play-order.ts";
import { PointsTable } from "./points-table.ts";
import { weightsFor } from "./tie-break.ts";

export interface FilledBox {
  readonly box: BoxName;
  readonly points: number;
  /** Which roll fills the box: its index in the game, from 0. */
  readonly roll: number;
  readonly dice: Dice;
}

export type BestCard = Scorecard<FilledBox>;

type Address = "dice" | "rollOfBox" | "figures" | "text" | "lines" | "tally";

/** The exports of assembly/hindsight/best-card.kernel.ts. */
interface Kernel extends Readonly<Record<Address | "textBytes", WebAssembly.Global>> {
  readonly memory: WebAssembly.Memory;
  setRules(
    boxes: number,
    yahtzeeBox: number,
    joker: number,
    upperTarget: number,
    upperBonus: number,
    yahtzeeBonus: number,
    pointWeight: number,
  ): void;
  setEntry(entry: number, box: number, points: number, weight: number): void;
  setHarmless(count: number): void;
  scoreDice(): number;
  scoreText(length: number, skipsBlankLines: boolean): number;
}

/**
 * How many rolls of five alike a game may have without the order of play mattering. A lone one does not matter if the
 * Yahtzee box pays it more than any other lower box could: anywhere but there or in its own upper box, it would gain
 * by changing places with the roll in the Yahtzee box, and those two are legal on any turn.
 */
function harmlessFiveAlikes(table: PointsTable): number {
  const { rules } = table;
  if (rules.joker === "none") return rules.yahtzeeBonus > 0 ? 1 : rules.boxes.length;
  const yahtzee = yahtzeeIndex(rules);
  const paysBest = (points: readonly number[]): boolean =>
    points.every((figure, box) =>
      box === yahtzee ? figure > 0 : box < UPPER_BOXES || figure < (points[yahtzee] ?? 0),
    );
  return Number(FIVE_ALIKE_ROLLS.every((roll) => paysBest(table.asJoker(roll))));
}

export class CardFinder {
  readonly table: PointsTable;
  readonly #kernel = new WebAssembly.Instance(kernelModule()).exports as unknown as Kernel;
  readonly #bytes = new Uint8Array(this.#kernel.memory.buffer);
  readonly #dice = this.#at("dice");
  readonly #figures = this.#numbersAt("figures");
  readonly #harmless: number;

  constructor(rules: Rules) {
    const kernel = this.#kernel;
    const { boxes, joker, upperTarget, upperBonus, yahtzeeBonus } = rules;
    this.table = new PointsTable(rules);
    this.#harmless = harmlessFiveAlikes(this.table);
    const { ofPoint, ofFigure } = weightsFor(this.table);
    kernel.setRules(
      boxes.length,
      yahtzeeIndex(rules),
      JOKER_KINDS.indexOf(joker),
      upperTarget,
      upperBonus,
      yahtzeeBonus,
      ofPoint,
    );
    kernel.setHarmless(this.#harmless);
    this.table.entries.forEach((points, entry) => {
      points.forEach((figure, box) => kernel.setEntry(entry, box, figure, ofFigure[box]?.get(figure) ?? 0));
    });
  }

  #at(address: Address): Uint8Array {
    return this.#bytes.subarray(this.#kernel[address].value as number);
  }

  #numbersAt(address: Address): Int32Array {
    return new Int32Array(this.#bytes.buffer, this.#kernel[address].value as number);
  }

  /** The best card's line: the boxes, the upper bonus, the Yahtzee bonuses if the rules have them, and the total. */
  bestFigures(game: GameDice): number[] {
    this.#dice.set(game);
    const figures = new Array<number>(this.#kernel.scoreDice());
    for (let at = 0; at < figures.length; at++) figures[at] = this.#figures[at] ?? 0;
    return figures;
  }

  bestCard(game: GameDice): BestCard {
    const { rules } = this.table;
    const rolls = rollsOf(game);
    const figures = this.bestFigures(game);
    const points = figures.slice(0, rules.boxes.length);
    const yahtzeeBonus = rules.yahtzeeBonus > 0 ? (figures.at(-2) ?? 0) : 0;
    const isOrdered = rolls.filter(isFiveAlike).length > this.#harmless;
    const order = isOrdered ? boxesInOrder(this.table, rolls, points, yahtzeeBonus) : undefined;
    const rollOfBox = this.#kernel.rollOfBox.value as number;
    const boxes = points.map((figure, index): FilledBox => {
      const roll = order?.indexOf(index) ?? this.#bytes[rollOfBox + index] ?? 0;
      return { box: rules.boxes[index]?.name ?? "chance", points: figure, roll, dice: rolls[roll] ?? [] };
    });
    return addUp(rules, boxes, yahtzeeBonus);
  }

  /** Writes the lines of the whole games with which `text` starts, as far as they are plain. Says what it read. */
  scorePlainGames(
    text: Uint8Array,
    skipsBlankLines: boolean,
    output: ByteWriter,
  ): { bytes: number; games: number; lines: number } {
    const read = { bytes: 0, games: 0, lines: 0 };
    for (;;) {
      const piece = text.subarray(read.bytes, read.bytes + (this.#kernel.textBytes.value as number));
      this.#at("text").set(piece);
      const bytes = this.#kernel.scoreText(piece.length, skipsBlankLines);
      if (bytes === 0) return read;
      const [games = 0, lines = 0, written = 0] = this.#numbersAt("tally");
      output.writeBytes(this.#at("lines").subarray(0, written));
      read.bytes += bytes;
      read.games += games;
      read.lines += lines;
    }
  }
}
