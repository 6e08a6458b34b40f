// One use of an item, from the sentence that opens it to the first that is no part of it.
import { itemsWithLook } from "../items/catalogue.ts";
import { VANILLA } from "../editions/editions.ts";
import { parseShortName, type ItemName } from "../names/item-name.ts";
import type { Status } from "../screen/status.ts";
import { JUICE } from "../uses/dip-tests.ts";
import type { Condition, OutcomeRow, TestRow, UseResult } from "../uses/item-test.ts";
import { outcomeIn, withRelevantConditions } from "../uses/item-tests.ts";
import type { Report, Suspect, UseReport } from "./report.ts";
import type { Mark, Script } from "./scripts.ts";

type Parts = Partial<Record<string, string>>;

/** A message or a prompt. */
export interface Sentence {
  readonly text: string;
  /** What was typed, at a prompt that takes text. */
  readonly typed?: string | undefined;
  /** It was on the screen a short while ago, so this may be the message history. */
  readonly isRepeat: boolean;
}

/** What an attempt may ask about the game. */
export interface Surroundings {
  /** The items that its prompt offered, as they are known now. */
  suspects(): readonly Suspect[];
  suspectAt(letter: string): Suspect;
  isKnown(item: ItemName): boolean;
  /** Whether every message has been seen, so that silence counts. */
  readonly isWhole: boolean;
  /** The status as the use began. */
  readonly status: Status;
}

const CALL = /^Call (?<item>.+):$/;

/** Whether an item may be glass, which even a touchstone only scratches. */
export const mayBeGlass = ({ item }: Suspect): boolean =>
  !item ||
  VANILLA.editions.some((edition) => itemsWithLook(edition, item).some(({ trait }) => trait === "glass"));

export class Attempt {
  readonly script: Script;
  readonly #test: TestRow;
  readonly #around: Surroundings;
  readonly #marks = new Set<Mark>();
  readonly #conditions = new Set<Condition>();
  readonly #isRepeat: boolean;
  #suspects: readonly Suspect[] | undefined;
  #outcome: OutcomeRow | undefined;
  #parts: Parts = {};
  /** The item, as the game showed it unidentified, and as it showed it identified. */
  #shown: ItemName | undefined;
  #identified: ItemName | undefined;
  /** It was an item that there is nothing to learn about. */
  #isVoid = false;

  constructor(script: Script, test: TestRow, around: Surroundings, opening: Sentence) {
    this.script = script;
    this.#test = test;
    this.#around = around;
    this.#isRepeat = opening.isRepeat;
    const parts = script.opens.exec(opening.text)?.groups;
    if (opening.text.endsWith("?")) this.#marks.add("prompted");
    if (parts) this.#takeParts(parts);
    if (!this.#marks.has("prompted")) this.take(opening);
  }

  /** Whether nothing more can belong to it. */
  get isOver(): boolean {
    return this.#marks.has("called");
  }

  /** The history runs backwards, so only what is on the same line as a repeated message is sure to follow it. */
  get mayBeHistory(): boolean {
    return this.#isRepeat && !this.#marks.has("prompted");
  }

  /** Whether the item has been chosen, after which the pack may change. */
  get hasBegun(): boolean {
    return this.#suspects !== undefined;
  }

  get hasOutcome(): boolean {
    return this.#outcome !== undefined;
  }

  get suspects(): readonly Suspect[] {
    return this.#suspects ?? this.#around.suspects();
  }

  allowFor(conditions: readonly Condition[]): void {
    for (const condition of conditions) this.#conditions.add(condition);
  }

  /** Takes the status as it stands, with no other message since this use's. */
  see({ attributes }: Status): void {
    const before = this.#around.status.attributes;
    if (this.#outcome || !this.#marks.has("started") || !before || !attributes) return;
    const id = this.script.byAttributes?.(before, attributes);
    this.#outcome = this.#test.outcomes.find((outcome) => outcome.id === id);
  }

  /** Answers whether the sentence is part of this use. */
  take(sentence: Sentence): boolean {
    const { text } = sentence;
    const called = CALL.exec(text)?.groups?.item;
    if (called !== undefined) return this.#takeCall(called, sentence.isRepeat);
    const step = this.script.steps?.find(({ says }) => says.test(text));
    const mayEnd = !step && (!this.script.mustStart || this.#marks.has("started"));
    const outcome = mayEnd ? outcomeIn(this.#test, text) : undefined;
    // Only engraving has two outcomes in a row. Elsewhere the second is another's doing.
    const isSecond =
      this.#outcome !== undefined && outcome?.row !== this.#outcome && this.#test.id !== "engrave";
    if (!step && (!outcome || isSecond)) return this.#test.asides?.some((aside) => aside.test(text)) ?? false;

    this.#suspects ??= this.#around.suspects();
    if (step?.mark) this.#marks.add(step.mark);
    if (step?.condition) this.#conditions.add(step.condition);
    if (step?.mark === "asked for text" && !sentence.typed?.trim()) this.#conditions.add("no-text");
    this.#outcome = outcome?.row ?? this.#outcome;
    this.#takeParts(outcome?.parts ?? step?.says.exec(text)?.groups ?? {});
    return true;
  }

  /** Ends it. `isInterrupted` says that a message came straight after. */
  finish(isInterrupted: boolean): Report[] {
    if (isInterrupted) this.#marks.add("interrupted");
    if (this.#isVoid || (this.mayBeHistory && !this.#outcome)) return [];
    if (!this.#marks.has("asked for text")) this.#conditions.add("no-text");
    // A monster's scroll of earth is never followed by a Call prompt.
    if (this.#marks.has("called")) this.#conditions.delete("unseen");
    const isSighted = !this.#conditions.has("hallucinating");
    const { colour, juice } = this.#parts;
    const shown = this.#shown ?? (isSighted && colour ? parseShortName(`${colour} potion`) : undefined);
    const result = this.#result(shown);
    if (!result) return [];

    const isByLetter = !this.#isRepeat && (result.test === "named" || !this.#outcome?.needsName);
    const { turn } = this.#around.status;
    const label = `${this.#test.done} ${turn === undefined ? "earlier" : `on turn ${turn}`}`;
    const report: UseReport = {
      kind: "use",
      result,
      classes: this.#identified ? [this.#identified.class] : this.#test.classes,
      suspects: shown ? [{ item: shown, label }] : this.suspects,
      isSure: shown !== undefined || isByLetter || this.#parts.letter !== undefined,
    };
    const made = isSighted && juice ? parseShortName(`${juice} potion`) : undefined;
    return made ? [report, { ...report, result: JUICE, suspects: [{ item: made }], isSure: true }] : [report];
  }

  #result(shown: ItemName | undefined): UseResult | undefined {
    const identity = this.#identified?.identity;
    if (identity !== undefined && !(shown && this.#outcome)) return { test: "named", outcome: identity };
    const conditions = [...this.#conditions];
    const mayBeCut = !this.#outcome && !this.#around.isWhole;
    if (mayBeCut && !this.#test.id.startsWith("monster")) return undefined;
    const hasStarted = !this.script.mustStart || this.#marks.has("started");
    const outcome = this.#outcome?.id ?? this.script.silence?.((mark) => this.#marks.has(mark));
    if (outcome === undefined || !hasStarted) return undefined;
    if (mayBeCut) conditions.push("skipped");
    return withRelevantConditions({ test: this.#test.id, outcome, conditions });
  }

  #takeCall(name: string, isRepeat: boolean): boolean {
    const item = parseShortName(name);
    const isOwn = item !== undefined && this.#test.classes.includes(item.class);
    const isOther = this.#shown !== undefined && this.#shown.appearance !== item?.appearance;
    if (!isOwn || isOther || (isRepeat && this.#isRepeat)) return false;
    this.#suspects ??= this.#around.suspects();
    this.#shown = item;
    this.#marks.add("called");
    return true;
  }

  #takeParts(parts: Parts): void {
    this.#parts = { ...this.#parts, ...parts };
    const name = parts.label === undefined ? parts.item : `scroll labeled ${parts.label}`;
    if (parts.letter !== undefined) this.#suspects = [this.#around.suspectAt(parts.letter)];
    if (name === undefined) return;
    const item = parseShortName(name);
    if (!item || !this.#test.classes.includes(item.class)) this.#isVoid = true;
    else if (item.identity === undefined) this.#shown ??= item;
    else if (
      !this.#marks.has("prompted") ||
      (this.#around.isKnown(item) && !this.#identified && !this.#shown)
    )
      this.#isVoid = !this.#shown;
    else this.#identified = item;
  }
}
