// What each piece of evidence rules out, if the game is one edition.
import type { Edition } from "../editions/editions.ts";
import { kindOf } from "../notebook/evidence-kinds.ts";
import { isTypeAlone, type Evidence, type Sighting } from "../notebook/evidence.ts";
import { readSighting } from "../notebook/stored-price.ts";
import { constraintOf, setOf, type Constraint } from "../solver/constraint.ts";
import { fixedFactor } from "../solver/puzzle.ts";
import { hiddenVariablesIn, type Price } from "./hidden-variables.ts";
import { factorOf } from "./price-factors.ts";
import { likelihoodOf } from "./price-likelihood.ts";
import { subjectsOf, type Subject } from "./subject.ts";
import { variantSettings } from "./variant-setting.ts";

/** One piece of evidence about an item. */
interface Clue {
  readonly subject: Subject;
  readonly price: Price | undefined;
  readonly constraints: Constraint[];
}

export interface Model {
  readonly edition: Edition;
  readonly subjects: readonly Subject[];
  /** In the order of the evidence. */
  readonly clues: ReadonlyMap<Evidence, Clue>;
}

/** Whether a shopkeeper on a sighting's level was angry at some time. An unknown level may be any. */
export function angerTest(evidence: readonly Evidence[]): (sighting: Sighting) => boolean {
  const levels = new Set<number | undefined>();
  for (const piece of evidence) {
    const isAngry = piece.kind === "price" && (readSighting(piece)?.angry ?? piece.angry);
    if (piece.kind === "anger" || isAngry) levels.add(piece.dungeonLevel);
  }
  return ({ dungeonLevel }) =>
    dungeonLevel === undefined ? levels.size > 0 : levels.has(dungeonLevel) || levels.has(undefined);
}

/** A known item's price only hints at what is hidden, so one that makes no sense is no loss. */
const isSensible = ({ likelihood: { rolls, memory } }: Price): boolean =>
  rolls.flat(2).some(Boolean) && !memory?.includes(0);

function allowing(member: Subject, allows: (identity: string) => boolean): Constraint {
  const identities = [];
  for (const [i, { name }] of member.items.entries()) if (allows(name)) identities.push(i);
  return { member, variables: [], allowed: [setOf(identities)] };
}

export function buildModel(evidence: readonly Evidence[], edition: Edition): Model {
  const subjects = subjectsOf(evidence, edition);
  const subjectOf = new Map<Evidence, Subject>();
  for (const subject of subjects) for (const piece of subject.evidence) subjectOf.set(piece, subject);
  const wasAngry = angerTest(evidence);
  const settingOf = variantSettings(evidence, edition);
  function priceOf(sighting: Sighting, { items }: Subject): Price | undefined {
    const quote = readSighting(sighting);
    if (!quote) return undefined;
    const setting = settingOf(sighting, quote);
    const likelihood = likelihoodOf(sighting, quote, items, {
      edition,
      mayBeAngry: wasAngry(sighting),
      setting,
    });
    return { sighting, quote, setting, likelihood };
  }

  const clues = new Map<Evidence, Clue>();
  const prices = [];
  for (const piece of evidence) {
    const subject = subjectOf.get(piece);
    if (!subject) continue;
    const price = piece.kind === "price" ? priceOf(piece, subject) : undefined;
    if (price && subject.look.identity !== undefined && !isSensible(price)) continue;
    if (price) prices.push(price);
    clues.set(piece, { subject, price, constraints: [] });
  }

  const hidden = hiddenVariablesIn(prices, edition);
  for (const [piece, { subject, price, constraints }] of clues) {
    const memory = price?.likelihood.memory;
    if (memory) constraints.push(constraintOf(subject, fixedFactor(memory)));
    if (price && price.quote.price !== null)
      constraints.push(constraintOf(subject, factorOf(price, hidden, edition)));
    const allows = kindOf(piece).allows?.(piece, edition);
    // Even with nothing ruled out, an appearance needs an identity of its own.
    if (allows || constraints.length === 0) constraints.push(allowing(subject, allows ?? (() => true)));
  }
  return { edition, subjects, clues };
}

/** All that some of the evidence rules out. An item is none of the types among it that were identified earlier. */
export function constraintsOf({ clues }: Model, part: readonly Evidence[]): Constraint[] {
  let identified: Map<string, string> | undefined;
  const constraints = [];
  for (const piece of part) {
    const clue = clues.get(piece);
    if (!clue) continue;
    constraints.push(...clue.constraints);
    if (!("after" in piece) || !piece.after) continue;
    const byId = (identified ??= new Map(part.filter(isTypeAlone).map(({ id, identity }) => [id, identity])));
    if (byId.size === 0) continue;
    const names = piece.after.map((id) => byId.get(id));
    constraints.push(allowing(clue.subject, (identity) => !names.includes(identity)));
  }
  return constraints;
}
