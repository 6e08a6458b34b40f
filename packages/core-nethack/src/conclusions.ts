import { groupBy } from "./collection.ts";
import { suggestName } from "./call-name.ts";
import { oddsOf } from "./catalogue.ts";
import { isConsistent, sift, type Sifted } from "./clash.ts";
import { describeEvidence, eitherOf, nameOfLook, quoteOf, type Evidence } from "./evidence.ts";
import { GAME_VERSIONS, type GameVersion } from "./game-version.ts";
import { ITEM_CLASSES, type ItemClass } from "./item.ts";
import { backgroundOf, buildModel, type Model } from "./model.ts";
import { adviseNextPrice, type Outlook } from "./next-price.ts";
import { versionsIn, type Notebook } from "./notebook.ts";
import { possibleIdentities } from "./possibility.ts";
import { weigh, type Probabilities } from "./probability.ts";
import { subjectsOf, type Subject } from "./subject.ts";

/** What is possible is never given probability 0, even where all its weight lay in worlds too unlikely to deal. */
const LEAST_PROBABILITY = 1e-15;
/** A shopkeeper's lowball is taken as known, for advice, within this of certainty. */
const DOUBT = 0.03;

export interface EvidenceNote {
  /** For `retract`. */
  readonly id: string;
  readonly text: string;
}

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

/** Evidence that cannot all be true. It is left out of the deduction until the wrong piece is retracted. */
export interface Conflict {
  readonly message: string;
  readonly evidence: readonly EvidenceNote[];
}

export interface Conclusions {
  /** The versions that the evidence allows. */
  readonly versions: readonly GameVersion[];
  /** By class, then in the order of first sight. */
  readonly appearances: readonly Appearance[];
  readonly conflicts: readonly Conflict[];
  readonly evidence: readonly EvidenceNote[];
}

interface Solution {
  readonly version: GameVersion;
  readonly model: Model;
  readonly probabilities: Probabilities;
  /** By subject key, a weight for each of its items; undefined for those that are impossible. */
  readonly chances: ReadonlyMap<string, readonly (number | undefined)[]>;
}

const noteOf = (piece: Evidence): EvidenceNote => ({ id: piece.id, text: describeEvidence(piece) });

function solve(evidence: readonly Evidence[], version: GameVersion): Solution {
  const model = buildModel(evidence, version, backgroundOf(evidence));
  const possible = possibleIdentities(model);
  const probabilities = weigh(model, possible);
  const chances = new Map(
    Array.from(model.unknowns, ([{ key, items }, unknown]) => {
      const [own, weights] = [possible.get(unknown), probabilities.identities.get(unknown)];
      return [key, items.map((_, i) => (own?.has(i) ? (weights?.[i] ?? 0) : undefined))];
    }),
  );
  return { version, model, probabilities, chances };
}

/** The versions with the fewest clashes, each with its usable evidence. */
function likeliestVersions(evidence: readonly Evidence[]): [GameVersion, Sifted][] {
  const versions = versionsIn(evidence);
  const clean = versions.filter((version) => isConsistent(evidence, version));
  if (clean.length > 0) return clean.map((version) => [version, { usable: evidence, clashes: [] }]);
  const sifted = versions.map((version): [GameVersion, Sifted] => [version, sift(evidence, version)]);
  const fewest = Math.min(...sifted.map(([, { clashes }]) => clashes.length));
  return sifted.filter(([, { clashes }]) => clashes.length === fewest);
}

function conflictsIn(evidence: readonly Evidence[], clashes: Sifted["clashes"]): Conflict[] {
  const conflicts = clashes.map((clash): Conflict => {
    const versions = GAME_VERSIONS.filter((version) => isConsistent(clash, version));
    const ways = [
      versions.length > 0 && `this is ${eitherOf(versions)}`,
      clash.some((piece) => piece.kind === "price" && quoteOf(piece)?.direction === "buy") &&
        versionsIn(evidence).some((version) =>
          isConsistent(
            clash.map((piece) => ({ ...piece, angry: true })),
            version,
          ),
        ) &&
        "the shopkeeper was angry",
    ].filter(Boolean);
    const fault = clash.length === 1 ? "nothing fits this" : "these cannot all be true";
    return {
      message: ways.length > 0 ? `${fault}, unless ${ways.join(", or ")}` : fault,
      evidence: clash.map(noteOf),
    };
  });

  const clues = evidence
    .filter((piece) => piece.kind === "version")
    .filter(({ source }) => source !== "wording");
  if (GAME_VERSIONS.some((version) => clues.every(({ versions }) => versions.includes(version))))
    return conflicts;
  return [{ message: "these name different versions", evidence: clues.map(noteOf) }, ...conflicts];
}

function outlookOf(
  { evidence, charisma, dungeonLevel }: Notebook,
  { version, model, probabilities }: Solution,
): Outlook {
  const here = evidence
    .filter((piece) => piece.kind === "price")
    .filter((piece) => piece.dungeonLevel === dungeonLevel);
  const name = here.map((piece) => quoteOf(piece)?.shopkeeper).findLast(Boolean);
  const bit = model.lowballOf(dungeonLevel, name);
  const lowball = probabilities.chanceOf(bit);
  return {
    version,
    charisma,
    dupe: here.at(-1)?.dupe ?? probabilities.chanceOf(model.habitOn(dungeonLevel)) > 0.5,
    shopkeeper:
      name && bit && Math.min(lowball, 1 - lowball) < DOUBT ? { name, lowball: lowball > 0.5 } : undefined,
  };
}

/** One subject as each version sees it, with that version's solution and share. */
type Views = readonly { readonly subject: Subject; readonly solution: Solution; readonly share: number }[];

function candidatesOf(views: Views): Appearance["candidates"] {
  const weights = views.flatMap(({ subject: { key, items, look }, solution, share }) => {
    // With all its evidence set aside, it may be anything.
    const allOdds = items.reduce((sum, item) => sum + oddsOf(item, look), 0);
    const chances = solution.chances.get(key) ?? items.map((item) => oddsOf(item, look) / allOdds);
    return items.flatMap((item, i) =>
      chances[i] === undefined ? [] : { item, weight: Math.max(share * chances[i], LEAST_PROBABILITY) },
    );
  });
  const sum = (some: typeof weights): number => some.reduce((total, { weight }) => total + weight, 0);
  const total = sum(weights);
  return Array.from(
    groupBy(weights, ({ item }) => item.name),
    ([identity, own]) => ({
      identity,
      cost: own.reduce((best, next) => (next.weight > best.weight ? next : best)).item.cost,
      probability: sum(own) / total,
    }),
  ).sort((a, b) => b.probability - a.probability);
}

function appearanceOf(subject: Subject, views: Views, notebook: Notebook, outlook: Outlook): Appearance {
  const { look, evidence } = subject;
  const candidates = candidatesOf(views);
  const sightings = evidence.filter((piece) => piece.kind === "price");
  const quotes = sightings.flatMap((piece) => quoteOf(piece) ?? []);
  const seen = {
    offer: quotes.some(({ direction }) => direction !== "buy"),
    askingPrice: quotes.some(({ direction }) => direction === "buy"),
  };
  const earlier = new Set(sightings.flatMap(({ after }) => after ?? []));
  const hidden = [look.noun ?? look.class, ...(look.called === undefined ? [] : [look.called])].join(
    " called ",
  );
  return {
    class: look.class,
    appearance: look.appearance ?? null,
    item: look.appearance === undefined ? hidden : nameOfLook(look.class, look.appearance),
    candidates,
    name: candidates.length > 0 ? suggestName(look, candidates) : "",
    advice: adviseNextPrice(look, candidates, seen, outlook),
    atHand: evidence.some(({ id }) => notebook.atHand.includes(id)),
    evidence: [
      ...evidence,
      ...(earlier.size > 0 ? notebook.evidence.filter(({ id }) => earlier.has(id)) : []),
    ].map(noteOf),
  };
}

/** Objects that look alike and are surely the same type make one entry. */
function withoutRepeats(appearances: readonly Appearance[]): Appearance[] {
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

/** All that follows from a notebook's evidence, taken together. */
export function conclude(notebook: Notebook): Conclusions {
  const { evidence } = notebook;
  const versions = likeliestVersions(evidence);
  const solutions = versions.map(([version, { usable }]) => solve(usable, version));
  const best = solutions.reduce((a, b) => (b.probabilities.logWeight >= a.probabilities.logWeight ? b : a));
  const views = solutions.flatMap((solution) => {
    const share =
      Math.exp(solution.probabilities.logWeight - best.probabilities.logWeight) || Number(solution === best);
    return subjectsOf(evidence, solution.version).map((subject) => ({ subject, solution, share }));
  });

  const outlook = outlookOf(notebook, best);
  const classes: readonly ItemClass[] = ITEM_CLASSES;
  const appearances = [...groupBy(views, ({ subject }) => subject.key).values()]
    .flatMap((own) => {
      const subject = own[0]?.subject;
      return subject && subject.look.identity === undefined
        ? appearanceOf(subject, own, notebook, outlook)
        : [];
    })
    .sort((a, b) => classes.indexOf(a.class) - classes.indexOf(b.class));
  return {
    versions: versions.map(([version]) => version),
    appearances: withoutRepeats(appearances),
    conflicts: conflictsIn(
      evidence,
      versions.find(([version]) => version === best.version)?.[1].clashes ?? [],
    ),
    evidence: evidence.map(noteOf),
  };
}
