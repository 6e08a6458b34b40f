import { InputError, type InputWarning } from "@reckoner/text-io";
import { hasAppearance, isLabeled, wearers } from "./catalogue.ts";
import { GAME_VERSIONS, narrow, type GameVersion } from "./game-version.ts";
import { FREE_TEXT, hasFreeText } from "./item-name.ts";
import type { Look } from "./item.ts";
import { readPanes, type Pane } from "./layout.ts";
import type { Quote } from "./quote.ts";
import { cleanRows } from "./rows.ts";
import { readStatus, type Status } from "./status.ts";

/** All that a screen says about prices. */
export interface ScreenReading {
  readonly rows: readonly string[];
  readonly quotes: readonly Quote[];
  /** The types shown identified. The discoveries list gives their appearances too. */
  readonly known: readonly Look[];
  /** For a quote in a list, the types that the same list shows identified. */
  readonly knownBeside: ReadonlyMap<Quote, readonly Look[]>;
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

function withoutName(quote: Quote): Quote {
  if (!quote.remembered || quote.price === null || !hasFreeText(quote.item)) return quote;
  return { ...quote, remembered: undefined };
}

const versionsByLabel = new Map<string, readonly GameVersion[]>();

function versionsWith(look: Look): readonly GameVersion[] {
  if (!isLabeled(look)) return GAME_VERSIONS.filter((version) => wearers(version, look).length > 0);
  const label = look.appearance ?? "";
  const versions =
    versionsByLabel.get(label) ?? GAME_VERSIONS.filter((each) => hasAppearance(each, "scroll", label));
  if (versions.length > 0) versionsByLabel.set(label, versions);
  return versions;
}

const PRICE_WORDS = /For you,|offers (?:only )?\d|\((?:for sale|unpaid), \d|list price of|\{(?:buy|sell) \d/;

function unread({ pieces, quotes, isList }: Pane, hasWindow: boolean): InputWarning[] {
  // A window may cover the end of an old message.
  if (hasWindow && !isList) return [];
  const readRows = new Set(quotes.flatMap((quote) => quote.spans.map((span) => span.row)));
  return pieces.flatMap(({ row, column, text }) => {
    const at = readRows.has(row) ? -1 : text.search(PRICE_WORDS);
    if (at < 0 || FREE_TEXT.test(text.slice(0, at))) return [];
    const message = "this looks like a price, but is cut short or reworded; give the whole message";
    return [{ line: row + 1, column: column + at + 1, message }];
  });
}

export function readScreen(screen: string | readonly string[], stated?: GameVersion): ScreenReading {
  const rows = cleanRows(Array.isArray(screen) ? screen.join("\n") : (screen as string));
  const lines = readStatus(rows);
  const panes = readPanes(rows, lines.row);
  const found = panes.flatMap((pane) => pane.quotes);
  if (found.length > MAX_QUOTES) {
    throw new InputError(`this has more than the limit of ${MAX_QUOTES} prices; give one screen`);
  }

  const wordings = found
    .filter((quote) => !mayBeName(quote))
    .map((quote) => (withoutName(quote).remembered ? narrow(quote.versions, ["5.0"]) : quote.versions));
  let versions: readonly GameVersion[] = stated
    ? [stated]
    : [...wordings, lines.versions].reduce(narrow, GAME_VERSIONS);
  if (!stated) versions = panes.flatMap((pane) => pane.items.map(versionsWith)).reduce(narrow, versions);

  // 3.4.3 as released shows no price on the floor.
  const isReal = (quote: Quote): boolean =>
    !mayBeName(quote) || versions.some((version) => version !== "3.4.3" && quote.versions.includes(version));
  const isKnown = (look: Look): boolean => look.identity !== undefined;
  const knownBeside = new Map<Quote, readonly Look[]>();
  const quotes = panes.flatMap((pane) => {
    const real = pane.quotes.filter(isReal).map(withoutName);
    const known = pane.isList ? pane.items.filter(isKnown) : [];
    if (known.length > 0) real.forEach((quote) => knownBeside.set(quote, known));
    return real;
  });

  const hasWindow = panes.some((pane) => pane.isList && pane.quotes.length > 0);
  const warnings = panes.flatMap((pane) => unread(pane, hasWindow));
  if (lines.rivalRow !== undefined) {
    const message = "this is a second status line, and only the last is read; give one screen at a time";
    warnings.push({ line: lines.rivalRow + 1, message });
  }
  const foreign = quotes.find((quote) => stated && !quote.versions.includes(stated));
  if (foreign) {
    const message = `this wording is that of ${foreign.versions.join(", ")}, but the version given is ${stated ?? ""}`;
    warnings.push({ line: (foreign.spans[0]?.row ?? 0) + 1, message });
  }
  const known = panes.flatMap((pane) => pane.items).filter(isKnown);
  return { rows, quotes, known, knownBeside, status: lines.status, versions, warnings };
}
