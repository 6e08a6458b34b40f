// Picks out of a screen's events all that the notebook needs.
import { editionOf, type Family, type GameVersion } from "../editions/editions.ts";
import type { VariantClue } from "../editions/variant-clue.ts";
import { versionsInBanner } from "../editions/version-clues.ts";
import type { Look } from "../items/item.ts";
import { eventsOfKind, type EventOf, type GameEvent } from "../messages/events.ts";
import { hasFreeText, type ItemName } from "../names/item-name.ts";
import { doubtOfBill, type BillDoubt } from "../screen/bill-doubt.ts";
import { eventsIn, isScrolling } from "../screen/pane.ts";
import { FINISHED } from "../screen/paragraph.ts";
import { bannerIn } from "../screen/screen-versions.ts";
import type { ScreenReading } from "../screen/screen.ts";
import { stackSizes } from "../screen/stack-size.ts";
import { showsAnger, type Status } from "../screen/status.ts";
import { shopkeepersShown, shownFacts, type VariantReading } from "../screen/read-any-variant.ts";
import type { Context } from "../shop/context.ts";
import { isBilled, type Quote } from "../shop/quote.ts";
import type { VariantFacts } from "../shop/variant-facts.ts";

/** A price as it was on the screen. */
export interface Shown {
  readonly kind: "price";
  readonly quote: Quote;
  /** A message that stays up in the curses window may be some turns old, and one in the history of any age. */
  readonly age: "new" | "lingering" | "history";
  /** The size of a stack that is sold, from the drop before it. */
  readonly count: number | undefined;
  /** The types that the same list shows identified. */
  readonly beside: readonly Look[];
  /** Its message owes nothing to the rest of the screen, so it is sure to read the same alone. */
  readonly standsAlone: boolean;
}

/** All that a screen shows of a variant. */
interface VariantObservation {
  readonly clues: readonly VariantClue[];
  readonly facts: VariantFacts;
  /** The status line has the name of a place, such as Mine Town, and no depth. */
  readonly hidesDepth: boolean;
  /** The races of shopkeepers, by name. */
  readonly shopkeepers: ReadonlyMap<string, string>;
}

const NAMED_PLACE = /^[ │|]*[A-Z][A-Za-z' ]+ [$*]:\d/;

function observeVariant(reading: VariantReading, status: Status): VariantObservation | undefined {
  const { family, clues } = reading;
  if (family.variant === undefined && clues.length === 0) return undefined;
  const edition = editionOf(family);
  return {
    clues,
    facts: shownFacts(reading, status, edition),
    hidesDepth: family.variant !== undefined && NAMED_PLACE.test(status.rows?.[1] ?? ""),
    shopkeepers: shopkeepersShown(reading, edition),
  };
}

/** All that one screen has for the notebook. */
export interface Observation {
  readonly context: Context;
  readonly family: Family;
  /** Undefined for vanilla NetHack with no sign of a variant. */
  readonly variant: VariantObservation | undefined;
  readonly status: Status;
  /** The status as the messages began. It is drawn after them, and does not tell whether a change came before a price. */
  readonly before: Status | undefined;
  /** The hero has been on another level since the last screen that was observed. */
  readonly hasLeftLevel: boolean;
  /** Those whose order matters, in that order. */
  readonly happenings: readonly (Shown | EventOf<"called" | "greeting">)[];
  readonly known: readonly Look[];
  readonly versions: readonly GameVersion[];
  readonly banner: readonly GameVersion[] | undefined;
  readonly billDoubt: BillDoubt | undefined;
  readonly isAngered: boolean;
  /** Amnesia and mind flayers make the game forget identified types, up to 3.6. */
  readonly isForgetful: boolean;
}

/** What a recording knows beside the screen. */
export interface Recorded {
  /** Those of the screen's events that are new. */
  readonly events: readonly GameEvent[];
  readonly status: Status;
  readonly before: Status;
  readonly hasLeftLevel: boolean;
  /** What the last message before these said was dropped. */
  readonly dropped: ItemName | undefined;
}

/** On a pasted curses screen, all but the last of the messages. */
function lingeringIn({ panes }: ScreenReading): Set<GameEvent> {
  const earlier = panes
    .filter(isScrolling)
    .flatMap(({ entries }) => entries.filter(({ row }) => row !== entries.at(-1)?.row));
  return new Set(eventsIn(earlier));
}

export function observe(reading: VariantReading, context: Context, recorded?: Recorded): Observation {
  const { events, status } = recorded ?? reading;
  const lingering = recorded ? undefined : lingeringIn(reading);
  const counts = stackSizes(events, recorded?.dropped);
  const happenings: Observation["happenings"][number][] = [];
  let hasBill = false;
  for (const event of events) {
    const age = event.isHistory ? "history" : lingering?.has(event) ? "lingering" : "new";
    if (event.kind === "called" || (event.kind === "greeting" && age === "new")) happenings.push(event);
    if (event.kind !== "price" || event.mayBeName) continue;
    const { quote } = event;
    hasBill ||= age !== "new" || isBilled(quote);
    happenings.push({
      kind: "price",
      quote,
      age,
      count: counts.get(quote),
      beside: reading.knownBeside.get(quote) ?? [],
      standsAlone: reading.inMessages.has(quote) && FINISHED.test(quote.message) && !hasFreeText(quote.item),
    });
  }
  const banner = bannerIn(reading.gameRows);
  return {
    context,
    family: reading.family,
    variant: observeVariant(reading, status),
    status,
    before: recorded?.before,
    hasLeftLevel: recorded?.hasLeftLevel ?? false,
    happenings,
    // A type in the history may have been forgotten since, but its appearance stays true.
    known: eventsOfKind(events, "known")
      .filter(({ item, isHistory }) => !isHistory || item.appearance !== undefined)
      .map(({ item }) => item),
    versions: reading.versions,
    banner: banner === undefined ? undefined : versionsInBanner(banner),
    billDoubt: hasBill ? doubtOfBill(reading.events, status) : undefined,
    isAngered: showsAnger(events, status),
    isForgetful: events.some(({ kind }) => kind === "amnesia"),
  };
}
