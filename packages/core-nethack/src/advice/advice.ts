// What to try next with an unknown item, and how much it risks.
import { InputError, checkOptions, shownValue } from "@reckoner/text-io";
import {
  GAME_VERSIONS,
  VARIANTS,
  editionsOf,
  familyOf,
  type Edition,
  type GameVersion,
  type Variant,
} from "../editions/editions.ts";
import type { Look } from "../items/item.ts";
import type { ItemTest, TestId } from "../uses/item-test.ts";
import type { TestResult } from "../uses/lesson.ts";
import { bestTest, type TestAdvice } from "./best-test.ts";
import { checkOpenItem, type Chance, type OpenItem } from "./open-item.ts";
import { testsInAll } from "./common-tests.ts";
import { BLIND_USES } from "./harm-table.ts";
import { harmOf, type Harm } from "./harm.ts";

export interface Advice {
  /** The safe test that would settle most. Null if none helps. */
  readonly test: TestAdvice | null;
  /** What trying it blind risks. Null if it is settled, or if no candidate does harm. */
  readonly harm: Harm | null;
}

/** The game that an item is from, as a notebook's conclusions or a screen's inspection give it. */
export interface GameInPlay {
  readonly versions: readonly GameVersion[];
  readonly variant?: Variant | null | undefined;
}

/** One way to test an item, with all that it can show. */
export interface TestChoice {
  /** "engraved" */
  readonly done: string;
  /** Each `result` is for `stateResult`. */
  readonly results: readonly { readonly seen: string; readonly result: TestResult }[];
}

export type Adviser = (candidates: readonly Chance[], made?: readonly TestId[]) => Advice;

/** Advises on any item with one look. A variant's own items are in no table, so it gets no advice. */
export function adviserFor(look: Look, editions: readonly Edition[]): Adviser {
  const isVariant = editions.some(({ variant }) => variant);
  const use = BLIND_USES[look.class];
  let tests: readonly ItemTest[] | undefined;
  return (candidates, made = []) => {
    if (candidates.length < 2 || isVariant) return { test: null, harm: null };
    return {
      test: bestTest((tests ??= testsInAll(editions, look)), candidates, made),
      harm: use ? harmOf(candidates, use.action, use.effects) : null,
    };
  };
}

function editionsIn(game: GameInPlay): Edition[] {
  checkOptions("the game", game, { versions: "any", variant: "any" });
  const { versions, variant } = game as { versions: unknown; variant: unknown };
  const isAmong = (list: readonly unknown[]) => (value: unknown) => list.includes(value);
  if (!Array.isArray(versions) || versions.length === 0 || !versions.every(isAmong(GAME_VERSIONS))) {
    throw new InputError('the game needs "versions", a list such as conclude or inspectScreen gives');
  }
  if (!isAmong([...VARIANTS, null, undefined])(variant)) {
    throw new InputError(`the game's variant is ${shownValue(variant)}; give one of ${VARIANTS.join(", ")}`);
  }
  return editionsOf(familyOf(game.variant ?? undefined), game.versions);
}

const lookOf = (item: OpenItem): Look | undefined =>
  item.class === null ? undefined : { class: item.class, appearance: item.appearance ?? undefined };

/** Every result that a player could state for an entry of a notebook. None in a variant, or for a hidden look. */
export function testChoices(
  item: OpenItem & { readonly object?: string | null },
  game: GameInPlay,
): TestChoice[] {
  checkOpenItem("the item", item);
  const [look, editions] = [lookOf(item), editionsIn(game)];
  if (look?.appearance === undefined || editions.some(({ variant }) => variant)) return [];
  const shown = { class: look.class, appearance: look.appearance };
  const subject =
    typeof item.object === "string"
      ? ({ kind: "object-result", ...shown, object: item.object } as const)
      : ({ kind: "result", ...shown } as const);
  // What a player does by choice comes first.
  const rankOf = ({ safety }: { safety: string }): number => Number(safety === "not by choice");
  return testsInAll(editions, look)
    .toSorted((a, b) => rankOf(a) - rankOf(b))
    .filter(({ outcomes }) => outcomes.length > 0)
    .map(({ id: test, done, outcomes }) => ({
      done,
      results: outcomes.map(({ id: outcome, seen }) => ({ seen, result: { ...subject, test, outcome } })),
    }));
}
