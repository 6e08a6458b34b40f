// Which versions of the game can have shown a screen, and which of its prices they can have shown.
import { narrow, versionsOf, versionsWith, type Family, type GameVersion } from "../editions/editions.ts";
import { versionsOnStatus } from "../editions/version-clues.ts";
import { hasAppearance, isLabeled, itemsWithLook } from "../items/catalogue.ts";
import type { Look } from "../items/item.ts";
import type { GameEvent } from "../messages/events.ts";
import { FREE_TEXT, hasFreeText } from "../names/item-name.ts";
import type { Quote } from "../shop/quote.ts";
import type { Status } from "./status.ts";

/** Whether the price could be the end of a name that the player chose: "a wand named x (for sale, 5 zorkmids)". */
function mayEndName({ item, form }: Quote): boolean {
  return hasFreeText(item) && (form === "floor" || form === "remembered");
}

/** After a player's own text, remembered prices may be part of it, and must not overrule the real price. */
export function withoutFalseMemory(quote: Quote): Quote {
  if (!quote.remembered || quote.price === null || !hasFreeText(quote.item)) return quote;
  return { ...quote, remembered: undefined };
}

/** Such an ending is a name where no version that is left shows prices on the floor in those words. */
export function isShownBy(quote: Quote, versions: readonly GameVersion[], family: Family): boolean {
  if (!mayEndName(quote)) return true;
  const withFloorPrices = versionsWith(family, "floor-prices");
  return versions.some((version) => withFloorPrices.includes(version) && quote.versions.includes(version));
}

const versionsByLook = new Map<string, readonly GameVersion[]>();

/** The versions that have such an item. A label that none has is not kept, so the cache stays small. */
function versionsWithItem(look: Look, family: Family): readonly GameVersion[] {
  if (family.versions.length === 1) return family.versions;
  const key = `${family.title} ${look.class} ${look.identity ?? ""} ${look.appearance ?? ""} ${look.noun ?? ""}`;
  const known = versionsByLook.get(key);
  if (known) return known;
  const versions = versionsOf(
    family.editions.filter((edition) =>
      isLabeled(look)
        ? hasAppearance(edition, "scroll", look.appearance ?? "")
        : itemsWithLook(edition, look).length > 0,
    ),
  );
  if (versions.length > 0) versionsByLook.set(key, versions);
  return versions;
}

/** Wordings are the surest clue, then the status lines, then the items. */
export function allowedVersions(
  events: readonly GameEvent[],
  status: Status,
  family: Family,
): readonly GameVersion[] {
  let { versions } = family;
  for (const event of events) {
    if (event.kind !== "price" || event.mayBeName || mayEndName(event.quote)) continue;
    versions = narrow(versions, event.quote.versions);
    if (withoutFalseMemory(event.quote).remembered) {
      versions = narrow(versions, versionsWith(family, "remembered-prices"));
    }
  }
  versions = narrow(versions, versionsOnStatus(status.rows?.slice(1).join("\n") ?? ""));
  for (const event of events) {
    if (versions.length === 1) break;
    if (event.kind === "item") versions = narrow(versions, versionsWithItem(event.item, family));
  }
  return versions;
}

const GAME_NAME = String.raw`(?:\S+ ){0,3}?\S*(?:Hack|HACK|EM)`;
const COPYRIGHT = new RegExp(String.raw`^\W*${GAME_NAME},? [Cc]opyright \d{4}`);
const RELEASE = String.raw`Version \d\S*(?: *$| .*\b(?:last|built|revis))`;
const VERSION_LINE = new RegExp(String.raw`(?:^|[│║]|  )\W*(?!You|The )${GAME_NAME} ${RELEASE}`);
/** The opening screen gives the version this many rows below the copyright, at most. */
const BANNER_ROWS = 4;

/** A pattern for the words that make a recording look at what `bannerIn` finds. */
export const BANNER_CUES = "opyright|(?:Hack|EM) Version";

/** The game's own words on its version, from the opening screen or the version command. A name may copy them too. */
export function bannerIn(rows: readonly string[]): string | undefined {
  const hasStatus = (): boolean => rows.some((text) => text.includes("HP:"));
  const at = rows.findIndex((text) => text.includes("opyright") && COPYRIGHT.test(text));
  if (at >= 0 && !hasStatus()) return rows.slice(at, at + BANNER_ROWS).join("\n");
  return rows.find((text) => text.includes("Version") && VERSION_LINE.test(text) && !FREE_TEXT.test(text));
}
