// All that a solver has worked out so far. Each table is made when it is first needed.
import { InputError } from "@reckoner/text-io";
import type { Rules } from "../rules/rules.ts";
import { allBoxes } from "../rules/scoring.ts";
import { CardGraph, type Card } from "./card-graph.ts";
import { ExpectedValues } from "./expected-values.ts";
import { StandIns } from "./stand-ins.ts";
import { ANY_NEED, TargetTable } from "./target-table.ts";
import { TurnPlayer } from "./turn-player.ts";

/** A table of exact chances that has grown past this is begun afresh. */
const MOST_BYTES_KEPT = 1e9;

export class Tables {
  readonly rules: Rules;
  readonly expected: ExpectedValues;
  readonly report: (share: number) => void;
  #isReporting = false;
  #graph: CardGraph | undefined;
  #player: TurnPlayer | undefined;
  #coarse: TargetTable | undefined;
  readonly #exact = new Map<number, TargetTable>();

  constructor(rules: Rules, onProgress?: (share: number) => void) {
    this.rules = rules;
    this.report = (share) => {
      if (this.#isReporting) return;
      this.#isReporting = true;
      try {
        onProgress?.(share);
      } finally {
        this.#isReporting = false;
      }
    };
    this.expected = new ExpectedValues(rules, this.report);
  }

  /** A question from inside a progress report would work on tables that are half built. */
  refuseIfBusy(): void {
    if (this.#isReporting)
      throw new InputError("onProgress may not ask its own solver about odds, targets or rivals");
  }

  get graph(): CardGraph {
    return (this.#graph ??= new CardGraph(this.rules));
  }

  get player(): TurnPlayer {
    return (this.#player ??= new TurnPlayer(this.graph));
  }

  /** The expected points to come on a card. */
  readonly valueOf = (card: Card): number =>
    this.expected.knownRemaining(card) || this.expected.remaining(this.graph.stateOf(card));

  /** The exact chances, where it is worth `shortByOne` to fall short by one point. */
  exactChances(shortByOne: number = 0): TargetTable {
    const kept = this.#exact.get(shortByOne);
    if (kept && kept.bytes < MOST_BYTES_KEPT) return kept;
    const table = new TargetTable(this.graph, { shortByOne, onProgress: this.report });
    this.#exact.set(shortByOne, table);
    return table;
  }

  /** The estimated chances, for every card and need. */
  get coarseChances(): TargetTable {
    if (this.#coarse) return this.#coarse;
    const empty = this.graph.cardOf({
      open: allBoxes(this.rules),
      upperSubtotal: 0,
      yahtzeeBoxHolds50: false,
    });
    const standIns = new StandIns(this.graph, this.valueOf, this.valueOf(empty));
    const table = new TargetTable(this.graph, { standIns, onProgress: this.report });
    table.solveFrom(empty, ANY_NEED);
    return (this.#coarse = table);
  }
}
