// One entry of the conclusions: an item, its candidates, and what to do next.
import { adviserFor, type Advice, type Adviser } from "../advice/advice.ts";
import type { Edition } from "../editions/editions.ts";
import { oddsOf } from "../items/catalogue.ts";
import type { ItemClass } from "../items/item.ts";
import { suggestName } from "../names/call-name.ts";
import { nameOfLook, type ShownLook } from "../names/shown-look.ts";
import { noteOf } from "../notebook/evidence-kinds.ts";
import { earlierTypesOf, type Evidence, type EvidenceNote } from "../notebook/evidence.ts";
import { readSighting } from "../notebook/stored-price.ts";
import { cached } from "../support/cache.ts";
import { groupBy, sum } from "../support/collection.ts";
import type { TestId } from "../uses/item-test.ts";
import { outcomeOf } from "../uses/item-tests.ts";
import { adviseNextPrice, type NextVisit, type Seen } from "./next-price.ts";
import type { Solution } from "./solve-versions.ts";
import type { Subject } from "./subject.ts";

/** What is possible is never given probability 0, even where all its weight lay in worlds too unlikely to weigh. */
const LEAST_PROBABILITY = 1e-15;

/** A shuffled appearance, or one object whose look is not shuffled: a lamp, a gray stone, anything `called`. */
export interface Appearance extends Advice {
  readonly class: ItemClass;
  /** As the game's table spells it. Null where the screen hid it. */
  readonly appearance: string | null;
  /** As a player would say it: "scroll labeled KIRJE". */
  readonly item: string;
  /** What tells one object from others with its look, in a stated result. Null for a shuffled appearance. */
  readonly object: string | null;
  /** Whether any of its evidence is a price. */
  readonly priced: boolean;
  /** All that are possible, most likely first. */
  readonly candidates: readonly {
    readonly identity: string;
    readonly cost: number;
    readonly probability: number;
  }[];
  /** What to call it in the game. */
  readonly name: string;
  /** Which further price would settle a doubt, if one would. */
  readonly advice: string | null;
  /** Whether it was among the items priced, tested or picked up last. */
  readonly atHand: boolean;
  readonly evidence: readonly EvidenceNote[];
}

/** One subject as one version sees it. */
export interface View {
  readonly subject: Subject;
  readonly solution: Solution;
}

/** All that follows from an item's look, its candidates and what has been tried with it. */
type Verdict = Pick<Appearance, "name" | "advice" | "test" | "harm">;

interface SharedByLook {
  readonly advise: Adviser;
  /** Many objects may be in the same position. */
  readonly verdicts: Map<string, Verdict>;
}

/** What all of a notebook's entries are drawn against. */
export interface Setting {
  readonly byId: ReadonlyMap<string, Evidence>;
  readonly atHand: ReadonlySet<string>;
  readonly visit: NextVisit;
  readonly editions: readonly Edition[];
  /** Starts empty, and is filled by each subject's `lookKey`. */
  readonly looks: Map<string, SharedByLook>;
}

/** With all its evidence set aside, a subject may be anything. */
function priorOf({ items, look }: Subject): number[] {
  const odds = items.map((item) => oddsOf(item, look));
  const total = sum(odds);
  return odds.map((own) => own / total);
}

interface Tally {
  readonly identity: string;
  /** That of the version in which it weighs most. */
  cost: number;
  most: number;
  weight: number;
}

function candidatesOf(views: readonly View[]): Appearance["candidates"] {
  const tallies = new Map<string, Tally>();
  let total = 0;
  for (const { subject, solution } of views) {
    const chances = solution.chancesOf(subject) ?? priorOf(subject);
    subject.items.forEach(({ name, cost }, i) => {
      const chance = chances[i];
      if (chance === undefined) return;
      const weight = Math.max(solution.share * chance, LEAST_PROBABILITY);
      total += weight;
      const tally = tallies.get(name);
      if (!tally) return void tallies.set(name, { identity: name, cost, most: weight, weight });
      if (weight > tally.most) [tally.cost, tally.most] = [cost, weight];
      tally.weight += weight;
    });
  }
  const candidates = [...tallies.values()].map(({ identity, cost, weight }) => ({
    identity,
    cost,
    probability: weight / total,
  }));
  return candidates.sort((a, b) => b.probability - a.probability);
}

export function nameOfSubject(look: ShownLook): string {
  if (look.appearance !== undefined) return nameOfLook(look.class, look.appearance);
  const noun = look.noun ?? look.class;
  return look.called === undefined ? noun : `${noun} called ${look.called}`;
}

/** The tests that would show no more if they were made again. One made blind, say, is worth repeating. */
function testsMade(evidence: readonly Evidence[]): TestId[] {
  const made: TestId[] = [];
  for (const piece of evidence) {
    if ((piece.kind !== "result" && piece.kind !== "object-result") || piece.conditions) continue;
    if (!outcomeOf(piece)?.isUnusual) made.push(piece.test);
  }
  return made;
}

function pricesSeen(evidence: readonly Evidence[]): Seen {
  const seen = { offer: false, askingPrice: false };
  for (const piece of evidence) {
    if (piece.kind === "price")
      seen[readSighting(piece)?.direction === "buy" ? "askingPrice" : "offer"] = true;
  }
  return seen;
}

function verdictOn(
  { look, lookKey, object, evidence }: Subject,
  candidates: Appearance["candidates"],
  seen: Seen,
  { visit, editions, looks }: Setting,
): Verdict {
  const { advise, verdicts } = cached(looks, lookKey, (): SharedByLook => ({
    advise: adviserFor(look, editions),
    verdicts: new Map(),
  }));
  const made = testsMade(evidence);
  function workOut(): Verdict {
    const { test, harm } = advise(candidates, made);
    const name = candidates.length > 0 ? suggestName(look, candidates) : "";
    return { name, advice: adviseNextPrice(look, candidates, seen, visit), test, harm };
  }
  if (object === undefined) return workOut();
  let key = `${seen.offer} ${seen.askingPrice} ${look.material} ${made.join()}`;
  for (const { identity, cost, probability } of candidates) key += `,${identity} ${cost} ${probability}`;
  return cached(verdicts, key, workOut);
}

/** Its own evidence, and then the discoveries that it cannot be. */
function notesOn(evidence: readonly Evidence[], byId: Setting["byId"]): EvidenceNote[] {
  const notes = evidence.map(noteOf);
  if (!evidence.some((piece) => earlierTypesOf(piece).length > 0)) return notes;
  const discoveries = [...new Set(evidence.flatMap(earlierTypesOf))].flatMap((id) => byId.get(id) ?? []);
  return [...notes, ...discoveries.map(noteOf)];
}

export function appearanceOf(subject: Subject, views: readonly View[], setting: Setting): Appearance {
  const { look, object, evidence } = subject;
  const candidates = candidatesOf(views);
  const seen = pricesSeen(evidence);
  const { name, advice, test, harm } = verdictOn(subject, candidates, seen, setting);
  return {
    class: look.class,
    appearance: look.appearance ?? null,
    item: evidence[0]?.kind === "object-result" ? `${nameOfSubject(look)} (${object})` : nameOfSubject(look),
    object: object ?? null,
    priced: seen.offer || seen.askingPrice,
    candidates,
    name,
    advice,
    test,
    harm,
    atHand: evidence.some(({ id }) => setting.atHand.has(id)),
    evidence: notesOn(evidence, setting.byId),
  };
}

/** Objects that look alike and are surely the same type make one entry. */
export function withoutRepeats(appearances: readonly Appearance[]): Appearance[] {
  const alike = groupBy(appearances, (entry) =>
    entry.candidates.length === 1 ? `${entry.item}=${entry.name}` : entry,
  );
  return Array.from(alike.values()).flatMap(([first, ...others]) => {
    if (!first || others.length === 0) return first ?? [];
    const notes = [first, ...others].flatMap((entry) => entry.evidence);
    return {
      ...first,
      atHand: first.atHand || others.some((entry) => entry.atHand),
      evidence: [...new Map(notes.map((note) => [note.id, note])).values()],
    };
  });
}
