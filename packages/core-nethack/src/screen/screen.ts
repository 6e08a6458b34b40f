import { InputError, type InputWarning } from "@reckoner/text-io";
import {
  GAME_VERSIONS,
  VANILLA,
  editionOf,
  narrow,
  versionsWith,
  type GameVersion,
} from "../editions/editions.ts";
import { hasAppearance, isLabeled, itemsWithLook } from "../items/catalogue.ts";
import type { Look } from "../items/item.ts";
import { hasFreeText } from "../names/item-name.ts";
import type { Quote } from "../shop/quote.ts";
import { readPanes } from "./layout.ts";
import { joined, type Passage } from "./pane.ts";
import { cleanRows } from "./rows.ts";
import { readStatus, type Status } from "./status.ts";
import { unreadPrices } from "./unread-prices.ts";

/** All that a screen says about prices. */
export interface ScreenReading {
  readonly rows: readonly string[];
  readonly quotes: readonly Quote[];
  /** The types shown identified. The discoveries list gives their appearances too. */
  readonly known: readonly Look[];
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

/** Whether the price could be the end of a name that the player chose: "a wand named x (for sale, 5 zorkmids)". */
function mayBeName({ item, form }: Quote): boolean {
  return hasFreeText(item) && (form === "floor" || form === "remembered");
}

/** After a player's own text, remembered prices may be part of it, and must not overrule the real price. */
function withoutName(quote: Quote): Quote {
  if (!quote.remembered || quote.price === null || !hasFreeText(quote.item)) return quote;
  return { ...quote, remembered: undefined };
}

const versionsByLook = new Map<string, readonly GameVersion[]>();

/** The versions that have such an item. A label that none has is not kept, so the cache stays small. */
function versionsWithLook(look: Look): readonly GameVersion[] {
  const key = `${look.class} ${look.identity ?? ""} ${look.appearance ?? ""} ${look.noun ?? ""}`;
  const versions =
    versionsByLook.get(key) ??
    GAME_VERSIONS.filter((version) =>
      isLabeled(look)
        ? hasAppearance(editionOf(VANILLA, version), "scroll", look.appearance ?? "")
        : itemsWithLook(editionOf(VANILLA, version), look).length > 0,
    );
  if (versions.length > 0) versionsByLook.set(key, versions);
  return versions;
}

/** Wordings are the surest clue, then the status lines, then the items. */
function allowedVersions(
  { quotes, items }: Passage,
  byStatus: readonly GameVersion[],
): readonly GameVersion[] {
  let versions: readonly GameVersion[] = GAME_VERSIONS;
  for (const quote of quotes) {
    if (mayBeName(quote)) continue;
    versions = narrow(versions, quote.versions);
    if (withoutName(quote).remembered)
      versions = narrow(versions, versionsWith(VANILLA, "remembered-prices"));
  }
  return items.map(versionsWithLook).reduce(narrow, narrow(versions, byStatus));
}

const isKnown = (look: Look): boolean => look.identity !== undefined;

export function readScreen(screen: string | readonly string[], stated?: GameVersion): ScreenReading {
  const rows = cleanRows(Array.isArray(screen) ? screen.join("\n") : (screen as string));
  const lines = readStatus(rows);
  const panes = readPanes(rows, lines.row);
  const all = joined(panes.map((pane) => pane.passage));
  if (all.quotes.length > MAX_QUOTES) {
    throw new InputError(`this has more than the limit of ${MAX_QUOTES} prices; give one screen`);
  }
  const versions = stated ? [stated] : allowedVersions(all, lines.versions);

  // 3.4.3 as released shows no price on the floor.
  const isReal = (quote: Quote): boolean =>
    !mayBeName(quote) ||
    versions.some(
      (version) =>
        versionsWith(VANILLA, "floor-prices").includes(version) && quote.versions.includes(version),
    );
  const quotes: Quote[] = [];
  const knownBeside = new Map<Quote, readonly Look[]>();
  const inMessages = new Set<Quote>();
  for (const pane of panes) {
    const real = pane.passage.quotes.filter(isReal).map(withoutName);
    const known = pane.isList ? pane.passage.items.filter(isKnown) : [];
    if (known.length > 0) real.forEach((quote) => knownBeside.set(quote, known));
    quotes.push(...real);
    if (!pane.isList) real.forEach((quote) => inMessages.add(quote));
  }

  const warnings = unreadPrices(rows, panes);
  if (lines.rivalRow !== undefined) {
    const message = "this is a second status line, and only the last is read; give one screen at a time";
    warnings.push({ line: lines.rivalRow + 1, message });
  }
  const foreign = stated && quotes.find((quote) => !quote.versions.includes(stated));
  if (foreign) {
    const message = `this wording is that of ${foreign.versions.join(", ")}, but the version given is ${stated}`;
    warnings.push({ line: (foreign.spans[0]?.row ?? 0) + 1, message });
  }
  return {
    rows,
    quotes,
    known: all.items.filter(isKnown),
    knownBeside,
    inMessages,
    status: lines.status,
    versions,
    warnings,
  };
}
