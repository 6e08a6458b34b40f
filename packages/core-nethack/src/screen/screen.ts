// Where the reading of a screen starts: from its text to its rows, its panes, and the events and prices in them.
import { InputError, type InputWarning } from "@reckoner/text-io";
import { VANILLA, type Family, type GameVersion } from "../editions/editions.ts";
import type { Look } from "../items/item.ts";
import { eventsOfKind, type GameEvent } from "../messages/events.ts";
import { hasFreeText } from "../names/item-name.ts";
import type { Quote } from "../shop/quote.ts";
import { flattened } from "../support/collection.ts";
import type { Screen } from "./byte-grid.ts";
import { withLines } from "./curses-windows.ts";
import { readPanes, withPrompts } from "./layout.ts";
import { MAP_ROWS, eventsIn, type Pane } from "./pane.ts";
import { withoutPlayerText } from "./player-text.ts";
import { cleanRows, rowsWithWords } from "./rows.ts";
import { allowedVersions, isShownBy, withoutFalseMemory } from "./screen-versions.ts";
import { readStatus, type Status } from "./status.ts";
import { unreadPrices } from "./unread-prices.ts";

export interface ReadOptions {
  readonly family?: Family | undefined;
  /** The version, if the player has stated it. */
  readonly version?: GameVersion | undefined;
  /** It comes straight from a terminal. A pasted one is taken to keep its spaces if its status lines have. */
  readonly keepsSpacing?: true;
}

/** All that a screen says. */
export interface ScreenReading {
  readonly family: Family;
  readonly rows: readonly string[];
  /** The same, without what the player typed or engraved. */
  readonly gameRows: readonly string[];
  /** The indexes of those that are more than the map. */
  readonly wordRows: readonly number[];
  readonly panes: readonly Pane[];
  readonly events: readonly GameEvent[];
  readonly quotes: readonly Quote[];
  /** For a quote in a list, the types that the same list shows identified. */
  readonly knownBeside: ReadonlyMap<Quote, readonly Look[]>;
  /** The quotes that are messages, and not rows of a list. */
  readonly inMessages: ReadonlySet<Quote>;
  readonly status: Status;
  /** The stated version, or those that the screen allows. */
  readonly versions: readonly GameVersion[];
  readonly warnings: readonly InputWarning[];
}

const MAX_QUOTES = 1000;

/** A pane without the prices for which `isReal` fails, and without remembered prices that may be part of a name. */
function withRealPrices(pane: Pane, isReal: (event: GameEvent & { kind: "price" }) => boolean): Pane {
  const isDoubtful = (event: GameEvent): boolean =>
    event.kind === "price" && (event.mayBeName === true || hasFreeText(event.quote.item));
  if (!pane.entries.some(({ events }) => events.some(isDoubtful))) return pane;
  const real = (event: GameEvent): GameEvent[] => {
    if (event.kind !== "price") return [event];
    return isReal(event) ? [{ ...event, quote: withoutFalseMemory(event.quote) }] : [];
  };
  return {
    ...pane,
    entries: pane.entries.map((entry) => ({ ...entry, events: entry.events.flatMap(real) })),
  };
}

function wordingWarnings(quotes: readonly Quote[], stated: GameVersion | undefined): InputWarning[] {
  const foreign = stated && quotes.find(({ versions }) => versions.length > 0 && !versions.includes(stated));
  if (!foreign) return [];
  const message = `this wording is that of ${foreign.versions.join(", ")}, but the version given is ${stated}`;
  return [{ line: (foreign.spans[0]?.row ?? 0) + 1, message }];
}

export function readScreen(screen: Screen, options: ReadOptions = {}): ScreenReading {
  const { family = VANILLA, version } = options;
  const rows = cleanRows(screen);
  const drawn = withLines(rows);
  const wordRows = rowsWithWords(drawn);
  const { rows: gameRows, prompts } = withoutPlayerText(drawn, wordRows, family);
  const lines = readStatus(gameRows, wordRows);
  const keepsSpacing =
    options.keepsSpacing ?? ((lines.row ?? 0) > MAP_ROWS && /\S {2}/.test(gameRows[lines.row ?? 0] ?? ""));
  const read = withPrompts(readPanes(gameRows, wordRows, lines.row, { family, keepsSpacing }), prompts);
  const claimed = flattened(read.map(({ entries }) => eventsIn(entries)));
  if (eventsOfKind(claimed, "price").length > MAX_QUOTES) {
    throw new InputError(`this has more than the limit of ${MAX_QUOTES} prices; give one screen`);
  }
  const { status } = lines;
  const versions = version ? [version] : allowedVersions(claimed, status, family);
  const panes = read.map((pane) =>
    withRealPrices(
      pane,
      ({ quote, mayBeName }) => !(mayBeName && keepsSpacing) && isShownBy(quote, versions, family),
    ),
  );

  const events: GameEvent[] = [];
  const quotes: Quote[] = [];
  const knownBeside = new Map<Quote, readonly Look[]>();
  const inMessages = new Set<Quote>();
  for (const { kind, entries } of panes) {
    const own = eventsIn(entries);
    const known = kind === "list" ? eventsOfKind(own, "known").map(({ item }) => item) : [];
    for (const event of own) {
      events.push(event);
      if (event.kind !== "price") continue;
      quotes.push(event.quote);
      if (known.length > 0) knownBeside.set(event.quote, known);
      if (kind !== "list") inMessages.add(event.quote);
    }
  }

  const warnings = unreadPrices(gameRows, wordRows, read);
  if (lines.rivalRow !== undefined) {
    const message = "this is a second status line, and only the last is read; give one screen at a time";
    warnings.push({ line: lines.rivalRow + 1, message });
  }
  warnings.push(...wordingWarnings(quotes, version));
  return {
    family,
    rows,
    gameRows,
    wordRows,
    panes,
    events,
    quotes,
    knownBeside,
    inMessages,
    status,
    versions,
    warnings,
  };
}
