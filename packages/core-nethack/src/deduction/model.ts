// What each piece of evidence rules out, if the game is one edition.
import type { Edition } from "../editions/editions.ts";
import { kindOf } from "../notebook/evidence-kinds.ts";
import { earlierTypesOf, isTypeAlone, type Evidence, type Sighting } from "../notebook/evidence.ts";
import { readSighting } from "../notebook/stored-price.ts";
import { constraintOf, setOf, type Constraint } from "../solver/constraint.ts";
import { fixedFactor } from "../solver/puzzle.ts";
import { hiddenVariablesIn, shopkeeperOf, type HiddenVariables, type Price } from "./hidden-variables.ts";
import { factorOf } from "./price-factors.ts";
import { occasionOf, fitsAny, likelihoodOf, type Occasion } from "./price-likelihood.ts";
import { Subjects, mentionIn, type Mention, type Subject } from "./subject.ts";
import { variantSettings } from "./variant-setting.ts";

/** One piece of evidence about an item. */
interface Clue {
  readonly subject: Subject;
  readonly price: Price | undefined;
  /** The ids of the types that were identified before it was seen. */
  readonly after: readonly string[];
  constraints: readonly Constraint[];
}

export interface Model {
  readonly edition: Edition;
  readonly subjects: readonly Subject[];
  /** In the order of the evidence. */
  readonly clues: ReadonlyMap<Evidence, Clue>;
  /** Those of all the clues' prices. */
  readonly hidden: HiddenVariables;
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
const isSensible = ({ likelihood }: Price): boolean => fitsAny(likelihood) && !likelihood.memory?.includes(0);

function allowing(member: Subject, allows: (identity: string) => boolean): Constraint {
  const identities = [];
  for (const [i, { name }] of member.items.entries()) if (allows(name)) identities.push(i);
  return { member, variables: [], allowed: [setOf(identities)] };
}

/** What is known of a price before any edition is assumed. */
interface SeenPrice extends Pick<Price, "sighting" | "quote" | "shopkeeper"> {
  readonly occasion: Occasion;
}

function constraintsFrom(
  piece: Evidence,
  { subject, price }: Clue,
  hidden: HiddenVariables,
  edition: Edition,
): Constraint[] {
  const memory = price?.likelihood.memory;
  const isQuoted = price !== undefined && price.quote.price !== null;
  const constraints = isQuoted ? [constraintOf(subject, factorOf(price, hidden, edition))] : [];
  if (memory) constraints.unshift(constraintOf(subject, fixedFactor(memory)));
  const allows = kindOf(piece).allows?.(piece, edition);
  // Even with nothing ruled out, an appearance needs an identity of its own.
  if (allows || constraints.length === 0) constraints.push(allowing(subject, allows ?? (() => true)));
  return constraints;
}

/** Reads evidence once, and gives its model in any edition. */
export function modelsOf(evidence: readonly Evidence[]): (edition: Edition) => Model {
  const wasAngry = angerTest(evidence);
  function seenPriceOf(sighting: Sighting): SeenPrice | undefined {
    const quote = readSighting(sighting);
    if (!quote) return undefined;
    const occasion = occasionOf(sighting, quote, wasAngry(sighting));
    return { sighting, quote, occasion, shopkeeper: shopkeeperOf(sighting, quote) };
  }
  const read: { mention: Mention; seen: SeenPrice | undefined; after: Clue["after"] }[] = [];
  for (const piece of evidence) {
    const mention = mentionIn(piece);
    if (!mention) continue;
    const seen = piece.kind === "price" ? seenPriceOf(piece) : undefined;
    read.push({ mention, seen, after: earlierTypesOf(piece) });
  }

  return (edition) => {
    const subjects = new Subjects(edition);
    const settingOf = variantSettings(evidence, edition);
    function priceOf({ sighting, quote, shopkeeper, occasion }: SeenPrice, { items }: Subject): Price {
      const setting = settingOf(sighting, quote);
      const likelihood = likelihoodOf(quote, occasion, items, edition, setting);
      return { sighting, quote, shopkeeper, setting, likelihood };
    }

    const clues = new Map<Evidence, Clue>();
    const prices = [];
    for (const { mention, seen, after } of read) {
      const subject = subjects.add(mention);
      const price = seen && priceOf(seen, subject);
      if (price && subject.look.identity !== undefined && !isSensible(price)) continue;
      if (price) prices.push(price);
      clues.set(mention.piece, { subject, price, after, constraints: [] });
    }
    const hidden = hiddenVariablesIn(prices, edition);
    clues.forEach((clue, piece) => (clue.constraints = constraintsFrom(piece, clue, hidden, edition)));
    return { edition, subjects: subjects.all, clues, hidden };
  };
}

/** All that some of the evidence rules out. An item is none of the types among it that were identified earlier. */
export function constraintsOf({ clues }: Model, part: readonly Evidence[]): Constraint[] {
  let identified: Map<string, string> | undefined;
  const constraints = [];
  for (const piece of part) {
    const clue = clues.get(piece);
    if (!clue) continue;
    for (const constraint of clue.constraints) constraints.push(constraint);
    if (clue.after.length === 0) continue;
    const byId = (identified ??= new Map(part.filter(isTypeAlone).map(({ id, identity }) => [id, identity])));
    if (byId.size === 0) continue;
    const names = clue.after.map((id) => byId.get(id));
    constraints.push(allowing(clue.subject, (identity) => !names.includes(identity)));
  }
  return constraints;
}
