// One use of an item, from the sentence that opens it to the first that is no part of it.
import { parseShortName, type ItemName } from "../names/item-name.ts";
import type { Status } from "../screen/status.ts";
import { JUICE } from "../uses/dip-tests.ts";
import type { Condition, OutcomeRow, UseResult } from "../uses/item-test.ts";
import { outcomeIn, withRelevantConditions, type Parts } from "../uses/item-tests.ts";
import type { Pack } from "./pack.ts";
import type { Suspect, UseReport } from "./report.ts";
import type { Mark, Script } from "./scripts.ts";
import type { LoggedSentence } from "./sentence-log.ts";

const CALL = /^Call (?<item>.+):$/;
/** When nothing is typed, curses shows the next message in its place. */
const NO_TEXT = /^$|[.!](?:>>)?$/;

/** How a use began. */
export interface Start {
  readonly sentence: LoggedSentence;
  /** The named parts of that sentence. */
  readonly parts: Parts;
  readonly status: Status;
  readonly pack: Pack;
  /** The items that its prompt offered, as they are known now. A list shown at the prompt may add to that. */
  readonly offered: () => readonly Suspect[];
}

const isSameLook = (a: ItemName, b: ItemName): boolean =>
  a.appearance === b.appearance && a.called === b.called;

export class Attempt {
  readonly script: Script;
  readonly #start: Start;
  readonly #marks = new Set<Mark>();
  readonly #conditions = new Set<Condition>();
  #outcome: OutcomeRow | undefined;
  #parts: Parts = {};
  /** Fixed once the item has been chosen, after which the pack may change. */
  #suspects: readonly Suspect[] | undefined;
  /** The item as a message showed it unidentified. */
  #shown: ItemName | undefined;
  /** The item as a message showed it once this use had identified it. */
  #identified: ItemName | undefined;
  /** The item is of another class, was identified before, or is not the one that an earlier message named. */
  #teachesNothing = false;
  /** Its opening or its outcome may be an old one shown again, by the history or from under a menu. */
  #mayBeOld: boolean;

  constructor(script: Script, start: Start) {
    this.script = script;
    this.#start = start;
    this.#mayBeOld = start.sentence.isRepeat;
    const isPrompt = start.sentence.text.endsWith("?");
    if (isPrompt) this.#marks.add("prompted");
    this.#takeParts(start.parts);
    if (!isPrompt) this.take(start.sentence);
  }

  /** Whether the player may still be choosing the item. */
  get isAtPrompt(): boolean {
    return this.#marks.has("prompted") && this.#suspects === undefined;
  }

  /** Asking for the list at a prompt shows a single item as a message. */
  get mayShowItem(): boolean {
    return this.isAtPrompt && this.#start.sentence.choices !== undefined;
  }

  get hasOutcome(): boolean {
    return this.#outcome !== undefined;
  }

  /** Nothing that belongs to a use comes after its Call prompt. */
  get isOver(): boolean {
    return this.#marks.has("called");
  }

  /** The history runs backwards, so only what is on the same line as a repeated message is sure to follow it. */
  get mayBeHistory(): boolean {
    return this.#start.sentence.isRepeat && !this.#marks.has("prompted");
  }

  get suspects(): readonly Suspect[] {
    return this.#suspects ?? this.#start.offered();
  }

  allowFor(conditions: readonly Condition[]): void {
    for (const condition of conditions) this.#conditions.add(condition);
  }

  /** Some messages may have been dropped here. */
  allowForSkip(): void {
    const { speaksAfter } = this.script;
    if (!speaksAfter || this.#marks.has(speaksAfter)) this.#conditions.add("skipped");
  }

  /** Takes the status as it stands, with no other message since this use's. */
  takeStatus({ attributes }: Status): void {
    const before = this.#start.status.attributes;
    if (this.#outcome || !this.#marks.has("started") || !before || !attributes) return;
    const id = this.script.byAttributes?.(before, attributes);
    this.#outcome = this.script.test.outcomes.find((outcome) => outcome.id === id);
  }

  /** Answers whether the sentence is part of this use. */
  take(sentence: LoggedSentence): boolean {
    const { text } = sentence;
    return (
      this.#takeCall(sentence) ||
      this.#takeStep(sentence) ||
      this.#takeOutcome(sentence) ||
      (this.script.test.asides?.some((aside) => aside.test(text)) ?? false)
    );
  }

  /** Ends it: at another message, at the end of all that was shown, or at the edge of a pasted screen. */
  finish(ending: "interrupted" | "whole" | "cut off"): UseReport[] {
    if (ending === "interrupted") this.#marks.add("interrupted");
    // A hallucinating hero is told false colours.
    const { colour, juice } = this.#conditions.has("hallucinating") ? ({} as Parts) : this.#parts;
    const shown = this.#shown ?? (colour ? parseShortName(`${colour} potion`) : undefined);
    const result = this.#result(ending === "cut off");
    if (!result) return [];

    const { test } = this.script;
    const { status } = this.#start;
    const isLetterEnough = !this.#mayBeOld && (result.test === "named" || !this.#outcome?.needsName);
    const label = status.turn === undefined ? undefined : `${test.done} on turn ${status.turn}`;
    const report: UseReport = {
      kind: "use",
      result,
      classes: this.#identified ? [this.#identified.class] : test.classes,
      suspects: shown ? [{ item: shown, label }] : this.suspects,
      isSure: shown !== undefined || isLetterEnough || this.#parts.letter !== undefined,
    };
    const made = juice ? parseShortName(`${juice} potion`) : undefined;
    return made ? [report, { ...report, result: JUICE, suspects: [{ item: made }], isSure: true }] : [report];
  }

  get #hasStarted(): boolean {
    return !this.script.mustStart || this.#marks.has("started");
  }

  #result(isCutOff: boolean): UseResult | undefined {
    if (this.#teachesNothing || (this.mayBeHistory && !this.#outcome)) return undefined;
    const identity = this.#identified?.identity;
    const hasBetter = this.#shown !== undefined && this.#outcome !== undefined;
    if (identity !== undefined && !hasBetter) return { test: "named", outcome: identity };

    const { test, silence, leastOutcome } = this.script;
    const silent = isCutOff ? undefined : silence?.((mark) => this.#marks.has(mark));
    const outcome = this.#outcome?.id ?? silent ?? leastOutcome;
    if (outcome === undefined || !this.#hasStarted) return undefined;

    const conditions = new Set(this.#conditions);
    if (isCutOff) conditions.add("skipped");
    if (!this.#marks.has("asked for text")) conditions.add("no-text");
    // A monster's scroll of earth is never followed by a Call prompt.
    if (this.#marks.has("called")) conditions.delete("unseen");
    return withRelevantConditions({ test: test.id, outcome, conditions: [...conditions] });
  }

  #advance(mark: Mark | undefined, parts: Parts): true {
    this.#suspects ??= this.#start.offered();
    if (mark) this.#marks.add(mark);
    this.#takeParts(parts);
    return true;
  }

  #takeCall({ text, isRepeat }: LoggedSentence): boolean {
    const name = CALL.exec(text)?.groups?.item;
    const item = name === undefined ? undefined : parseShortName(name);
    if (!item || !this.script.test.classes.includes(item.class)) return false;
    const isAnother = this.#shown !== undefined && this.#shown.appearance !== item.appearance;
    if (isAnother || (isRepeat && this.#start.sentence.isRepeat)) return false;
    this.#shown = item;
    return this.#advance("called", {});
  }

  #takeStep({ text, typed }: LoggedSentence): boolean {
    const step = this.script.steps?.find(({ says }) => says.test(text));
    if (!step) return false;
    if (step.condition) this.#conditions.add(step.condition);
    if (step.mark === "asked for text" && NO_TEXT.test(typed?.trim() ?? "")) this.#conditions.add("no-text");
    return this.#advance(step.mark, step.says.exec(text)?.groups ?? {});
  }

  #takeOutcome({ text, isRepeat }: LoggedSentence): boolean {
    const found = this.#hasStarted ? outcomeIn(this.script.test, text) : undefined;
    // As a rule, a second outcome is another's doing.
    const isSecond = this.#outcome !== undefined && found?.row !== this.#outcome;
    if (!found || (isSecond && !this.script.mayShowTwo)) return false;
    this.#outcome = found.row;
    this.#mayBeOld ||= isRepeat;
    return this.#advance(undefined, found.parts);
  }

  #takeParts(parts: Parts): void {
    this.#parts = { ...this.#parts, ...parts };
    if (parts.letter !== undefined) this.#suspects = [this.#start.pack.suspectAt(parts.letter)];
    const name = parts.label === undefined ? parts.item : `scroll labeled ${parts.label}`;
    if (name !== undefined && !this.#takeItem(parseShortName(name))) this.#teachesNothing = true;
  }

  /** Answers whether it can be the unidentified item that was used. */
  #takeItem(item: ItemName | undefined): boolean {
    if (!item || !this.script.test.classes.includes(item.class)) return false;
    if (item.identity === undefined) {
      this.#shown ??= item;
      return isSameLook(this.#shown, item);
    }
    const isChosen = this.#marks.has("prompted") && this.#suspects !== undefined;
    const isNews = this.#shown ?? this.#identified ?? (isChosen && !this.#start.pack.isKnown(item));
    if (isNews) this.#identified = item;
    return Boolean(isNews);
  }
}
