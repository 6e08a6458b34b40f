import { oddsOf } from "../items/catalogue.ts";
import type { ItemClass } from "../items/item.ts";
import { suggestName } from "../names/call-name.ts";
import { nameOfLook, type ShownLook } from "../names/shown-look.ts";
import { noteOf } from "../notebook/evidence-kinds.ts";
import type { EvidenceNote } from "../notebook/evidence.ts";
import { readSighting } from "../notebook/stored-price.ts";
import type { Notebook } from "../notebook/notebook.ts";
import { groupBy, sum } from "../support/collection.ts";
import { adviseNextPrice, type Outlook } from "./next-price.ts";
import type { Solution } from "./solve-versions.ts";
import type { Subject } from "./subject.ts";

/** What is possible is never given probability 0, even where all its weight lay in worlds too unlikely to deal. */
const LEAST_PROBABILITY = 1e-15;

/** A shuffled appearance, or one object whose look is not dealt: a lamp, a gray stone, anything `called`. */
export interface Appearance {
  readonly class: ItemClass;
  /** As the game's table spells it. Null where the screen hid it. */
  readonly appearance: string | null;
  /** As a player would say it: "scroll labeled KIRJE". */
  readonly item: string;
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
  /** Whether it was among the prices seen last. */
  readonly atHand: boolean;
  readonly evidence: readonly EvidenceNote[];
}

/** One subject as one version sees it. */
export interface View {
  readonly subject: Subject;
  readonly solution: Solution;
  /** How well the version fits the evidence, beside the others. */
  readonly share: number;
}

function candidatesOf(views: readonly View[]): Appearance["candidates"] {
  const weights = views.flatMap(({ subject: { key, items, look }, solution, share }) => {
    // With all its evidence set aside, it may be anything.
    const odds = items.map((item) => oddsOf(item, look));
    const chances = solution.chances.get(key) ?? odds.map((own) => own / sum(odds));
    return items.flatMap((item, i) =>
      chances[i] === undefined ? [] : { item, weight: Math.max(share * chances[i], LEAST_PROBABILITY) },
    );
  });
  const weightOf = (some: typeof weights): number => sum(some.map(({ weight }) => weight));
  const total = weightOf(weights);
  const candidates = [...groupBy(weights, ({ item }) => item.name)].map(([identity, own]) => ({
    identity,
    cost: own.reduce((best, next) => (next.weight > best.weight ? next : best)).item.cost,
    probability: weightOf(own) / total,
  }));
  return candidates.sort((a, b) => b.probability - a.probability);
}

export function nameOfSubject(look: ShownLook): string {
  if (look.appearance !== undefined) return nameOfLook(look.class, look.appearance);
  const noun = look.noun ?? look.class;
  return look.called === undefined ? noun : `${noun} called ${look.called}`;
}

export function appearanceOf(
  subject: Subject,
  views: readonly View[],
  notebook: Notebook,
  outlook: Outlook,
): Appearance {
  const { look, evidence } = subject;
  const candidates = candidatesOf(views);
  const sightings = evidence.filter((piece) => piece.kind === "price");
  const directions = sightings.map((piece) => readSighting(piece)?.direction);
  const seen = {
    offer: directions.some((direction) => direction !== "buy"),
    askingPrice: directions.includes("buy"),
  };
  const ruledOutBy = new Set(sightings.flatMap(({ after }) => after ?? []));
  const discoveries = ruledOutBy.size > 0 ? notebook.evidence.filter(({ id }) => ruledOutBy.has(id)) : [];
  return {
    class: look.class,
    appearance: look.appearance ?? null,
    item: nameOfSubject(look),
    candidates,
    name: candidates.length > 0 ? suggestName(look, candidates) : "",
    advice: adviseNextPrice(look, candidates, seen, outlook),
    atHand: evidence.some(({ id }) => notebook.atHand.includes(id)),
    evidence: [...evidence, ...discoveries].map(noteOf),
  };
}

/** Objects that look alike and are surely the same type make one entry. */
export function withoutRepeats(appearances: readonly Appearance[]): Appearance[] {
  const alike = groupBy(appearances, (entry) =>
    entry.candidates.length === 1 ? `${entry.item}=${entry.name}` : entry,
  );
  return Array.from(alike.values(), (entries) =>
    entries.reduce((first, next) => ({
      ...first,
      atHand: first.atHand || next.atHand,
      evidence: [...new Map([...first.evidence, ...next.evidence].map((note) => [note.id, note])).values()],
    })),
  );
}
