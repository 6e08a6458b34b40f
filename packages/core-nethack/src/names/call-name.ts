// What to call a type in the game, so that the name recalls its look and its candidates.
import { isLabeled } from "../items/catalogue.ts";
import type { Look } from "../items/item.ts";
import { cached } from "../support/cache.ts";

/** The longest name that the game accepts [PL_PSIZ]. */
const LONGEST_NAME = 62;
/** No more than this many fit, however they are shortened. */
const MOST_NAMES = 7;
/**
 * A name leaves out a candidate that is less likely than this, and then ends in a question mark. It is just under the
 * odds of a wand of wishing, so that rounding does not decide for that.
 */
const LONG_SHOT = 0.0049;

/** Words that the item's own name already says. */
const OBVIOUS =
  /^(?:amulet|cloak|helm|gauntlets|shield) of |^amulet | boots$|^worthless piece of .* (?=glass)/;
/** The short forms that players use. */
const SHORT_FORMS: readonly (readonly [RegExp, string])[] = [
  [/enchant /, "ench "],
  [/teleport(?:ation)?/, "tele"],
  [/polymorph/, "poly"],
  [/ resistance/, " res"],
  [/detect(?:ion)?/, "det"],
  [/monsters?/, "mon"],
  [/invisib(?:le|ility)/, "invis"],
  [/levitation/, "levi"],
  [/ control/, " ctrl"],
  [/enlightenment/, "enlight"],
  [/cancellation/, "cancel"],
  [/healing/, "heal"],
];

/** By an item's name, so the tables bound their number. */
const namesInCall = new Map<string, { readonly plain: string; readonly short: string }>();

function nameInCall(identity: string): { readonly plain: string; readonly short: string } {
  return cached(namesInCall, identity, () => {
    const plain = identity.replace(OBVIOUS, "");
    return { plain, short: SHORT_FORMS.reduce((text, [long, short]) => text.replace(long, short), plain) };
  });
}

/** The first three characters of a scroll's label, or its first word if that is shorter. */
export function labelStart(label: string): string {
  return Array.from(label.split(" ")[0] ?? "")
    .slice(0, 3)
    .join("");
}

/** Calling a type hides its appearance, but for tools and weapons, so the name recalls it. */
export function reminder(look: Look): string {
  if (look.appearance === undefined || look.class === "tool" || look.class === "weapon") return "";
  return isLabeled(look)
    ? labelStart(look.appearance)
    : look.appearance.replace(/ (?:boots|gloves|helmet)$/, "");
}

/** What to call a type in the game: as much of its look, base prices and candidates as fits. */
export function suggestName(
  look: Look,
  candidates: readonly { readonly identity: string; readonly cost: number; readonly probability: number }[],
): string {
  const likely = candidates.filter((candidate) => candidate.probability >= LONG_SHOT);
  const doubt = likely.length < candidates.length ? "?" : "";
  if (likely.length === 1) return `${likely[0]?.identity ?? ""}${doubt}`;
  const costs = [...new Set(likely.map((candidate) => candidate.cost))].sort((a, b) => a - b);
  const names = likely.map((candidate) => nameInCall(candidate.identity));
  const [start, prices] = [reminder(look), costs.join("/")];
  const draft = (...parts: string[]): string | undefined => {
    const name = [start, ...parts].join(" ").trim() + doubt;
    return name.length <= LONGEST_NAME ? name : undefined;
  };
  return (
    draft(prices, names.map(({ plain }) => plain).join("/")) ??
    (names.length <= MOST_NAMES ? draft(prices, names.map(({ short }) => short).join("/")) : undefined) ??
    draft(prices) ??
    draft(`${costs[0] ?? ""}-${costs.at(-1) ?? ""}`) ??
    start
  );
}
