// Adds what the uses of items teach to a notebook: from screens, from the player's word, or by confirming a finding.
import { InputError, checkOptions, checkType, quoted } from "@reckoner/text-io";
import { VANILLA } from "../editions/editions.ts";
import type { Look } from "../items/item.ts";
import { isSameName } from "../names/abbreviation.ts";
import { defined } from "../support/defined.ts";
import { testNamed } from "../uses/item-tests.ts";
import type { Lesson, TestResult } from "../uses/lesson.ts";
import { hasResultForm, parseResult } from "../uses/typed-result.ts";
import { discoveriesOf, identifiedTypesLike } from "./discovery.ts";
import { idOf } from "./evidence-id.ts";
import { faultIn, lookIn } from "./evidence-kinds.ts";
import { addEvidence, addOrAmend } from "./evidence-list.ts";
import { earlierTypesOf, type Evidence, type LessonEvidence } from "./evidence.ts";
import { looksNamed, parseFactIn } from "./fact.ts";
import { checkNotebook, retract, stateFact, withEvidence, type Notebook } from "./notebook.ts";
import { parseRace } from "./race-sentence.ts";
import { addRace, familyIn } from "./variant-evidence.ts";

type CarriedEvidence = Extract<LessonEvidence, { kind: "carried" }>;

/** A lesson with an id, and with no field but its own. */
function evidenceOf(lesson: Lesson): LessonEvidence {
  const { kind, class: itemClass } = lesson;
  if (kind === "carried") {
    return {
      id: idOf(kind, itemClass, lesson.appearance),
      kind,
      class: itemClass,
      appearance: lesson.appearance,
    };
  }
  const { test, outcome } = lesson;
  const conditions = lesson.conditions?.length ? lesson.conditions.toSorted() : undefined;
  const result = { test, outcome, conditions };
  const withId = <Fields extends object>(fields: Fields): Fields & { id: string } =>
    defined({ id: idOf(...(Object.values(fields) as unknown[])), ...fields });
  if (kind === "finding")
    return withId({ kind, class: itemClass, looks: lesson.looks.toSorted(), ...result });
  const look = { class: itemClass, appearance: lesson.appearance };
  return kind === "result"
    ? withId({ kind, ...look, ...result })
    : withId({ kind, ...look, object: lesson.object, ...result });
}

/**
 * An appearance is none of the types that were identified `beside` it, nor of those identified before it was first met.
 * A later sight of it may be an old screen, and says no more.
 */
function addCarried(
  evidence: readonly Evidence[],
  piece: CarriedEvidence,
  beside: readonly Look[],
): readonly Evidence[] {
  const isOfLook = (other: Evidence): boolean => {
    const look = lookIn(other);
    return look?.class === piece.class && look.appearance === piece.appearance;
  };
  const noted = evidence.find(({ id }) => id === piece.id);
  const isMet = noted !== undefined || evidence.some(isOfLook);
  const earlier = earlierTypesOf(noted ?? piece);
  const ofClass = beside.filter((look) => look.class === piece.class);
  const newBeside = discoveriesOf(ofClass, VANILLA).filter(({ id }) => !earlier.includes(id));
  const types = identifiedTypesLike(piece, isMet ? newBeside : [...evidence, ...newBeside]);
  const after = [...new Set([...earlier, ...types])];
  if (after.length > earlier.length) return addOrAmend(evidence, { ...piece, after });
  return isMet ? evidence : addEvidence(evidence, piece);
}

/**
 * Adds the lessons of a screen, before its discoveries. What was tested, or else the one item that is new in the pack,
 * becomes the item at hand. The same notebook comes back if there was nothing new.
 */
export function noteLessons(notebook: Notebook, lessons: readonly Lesson[]): Notebook {
  let { evidence } = notebook;
  const [tested, picked]: [string[], string[]] = [[], []];
  for (const lesson of lessons) {
    const piece = evidenceOf(lesson);
    const { length } = evidence;
    const beside = (lesson.kind === "carried" && lesson.beside) || [];
    evidence = piece.kind === "carried" ? addCarried(evidence, piece, beside) : addEvidence(evidence, piece);
    if (piece.kind === "result" || piece.kind === "object-result") tested.push(piece.id);
    if (piece.kind === "carried" && evidence.length > length) picked.push(piece.id);
  }
  if (evidence === notebook.evidence) return notebook;
  const atHand = tested.length > 0 ? [...new Set(tested)] : picked.length === 1 ? picked : notebook.atHand;
  return { ...notebook, evidence, atHand };
}

function checkUsesAreKnown({ evidence }: Notebook): void {
  const { variant, title } = familyIn(evidence);
  if (variant === undefined) return;
  throw new InputError(
    `what items do in ${title} is not known here; state what the item is, as in "the oak wand is fire or cold"`,
  );
}

/** Adds the result of a test that the player made, as `testChoices` lists it. */
export function stateResult(notebook: Notebook, result: TestResult): Notebook {
  checkNotebook(notebook);
  checkUsesAreKnown(notebook);
  const text = "string";
  checkOptions("the result", result, {
    kind: text,
    class: text,
    appearance: text,
    object: text,
    test: text,
    outcome: text,
    conditions: "any",
  });
  const fault = faultIn({
    ...result,
    id: "0",
    kind: result.kind === "object-result" ? result.kind : "result",
  });
  if (fault !== undefined || !["result", "object-result"].includes(result.kind)) {
    throw new InputError(`the result ${fault ?? 'has a wrong or missing "kind"'}; get one from testChoices`);
  }
  return withEvidence(notebook, addEvidence(notebook.evidence, evidenceOf(result)));
}

/**
 * Adds a fact, as `parseFact` reads it but with the items of the notebook's variant; a result, such as "oak wand,
 * engraved: the bugs stop moving"; or a race, such as "Akalapi is a gnome".
 */
export function stateSentence(notebook: Notebook, sentence: string): Notebook {
  checkNotebook(notebook);
  checkType("the sentence", sentence, "string");
  const { evidence } = notebook;
  const race = parseRace(sentence, evidence);
  if (race) return withEvidence(notebook, addRace(evidence, race));
  const hasVerbOfFact = /\s(?:is|are)\b|n['’]t\s|=/i.test(sentence);
  const isResult =
    hasResultForm(sentence) || sentence.includes(":") || (sentence.includes(",") && !hasVerbOfFact);
  if (!isResult) return stateFact(notebook, parseFactIn(familyIn(evidence), sentence));
  checkUsesAreKnown(notebook);
  return stateResult(notebook, parseResult(sentence));
}

/** Says which item a finding was about, as in "oak" or "the oak wand". The finding then gives way to a result. */
export function confirmFinding(notebook: Notebook, id: string, item: string): Notebook {
  checkNotebook(notebook);
  checkType("the id", id, "string");
  checkType("the item", item, "string");
  const finding = notebook.evidence.find((piece) => piece.id === id);
  if (finding?.kind !== "finding") {
    throw new InputError(`no finding has the id ${quoted(id)}; the notebook shows each one's id beside it`);
  }
  const shared = testNamed(finding.test)?.appearances;
  const appearance = shared
    ? shared.find((own) => isSameName(item.replace(/ stone$/i, ""), own))
    : looksNamed(item).find((look) => look.class === finding.class)?.appearance;
  if (appearance === undefined) {
    throw new InputError(`${quoted(item)} cannot have given that result; name the ${finding.class} that did`);
  }
  const result: TestResult = shared
    ? { ...finding, kind: "object-result", appearance, object: id }
    : { ...finding, kind: "result", appearance };
  return stateResult(retract(notebook, id), result);
}
