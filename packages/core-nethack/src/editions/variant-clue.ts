// What follows from clues that the game is not vanilla NetHack: whose prices to use, and what to warn of.
import { listed } from "@reckoner/text-io";
import { VANILLA, VARIANT_FAMILIES, type Family } from "./editions.ts";

export interface VariantClue {
  /** What was seen: "its status line". */
  readonly sign: string;
  /** The games that it points to. Empty if it only shows that this is not vanilla. */
  readonly titles: readonly string[];
  /** Only one game has it. */
  readonly isSure: boolean;
}

/** The sign of a game's opening screen, which may be that of the next game. */
export const OPENING_SCREEN = "its opening screen";

/** How the sign of a scroll's label starts. */
export const SCROLL_LABEL = "the scroll label";

const familyTitled = (title: string | undefined): Family | undefined =>
  VARIANT_FAMILIES.find((family) => family.title === title);

/** The family that the clues choose. A variant that is not known may borrow another's labels, so it chooses none. */
export function chosenFamily(clues: readonly VariantClue[]): Family {
  const named = clues.filter(({ isSure }) => isSure).map(({ titles }) => familyTitled(titles[0]));
  return (named.includes(undefined) ? undefined : named[0]) ?? VANILLA;
}

/** Whether a clue is one that a game of this family would give. */
export function agreesWith({ titles, isSure, sign }: VariantClue, family: Family): boolean {
  if (family.variant === undefined) return false;
  return titles.length > 0 || isSure ? titles.includes(family.title) : !sign.startsWith(SCROLL_LABEL);
}

function doubtFrom({ sign, titles, isSure }: VariantClue, family: Family): string {
  const risk = `the prices of ${family.title} are used, and may rule out the true item`;
  if (!isSure) {
    const game =
      titles.length > 0 ? `may be from ${listed(titles, "or")}` : `is not known in ${family.title}`;
    return `${sign} ${game}; ${risk}${family.variant ? "" : "; if this is a variant, give its name"}`;
  }
  const isKnown = familyTitled(titles[0]) !== undefined;
  return `this is ${titles.join()}, by ${sign}, ${isKnown ? "but" : "and its prices are not known;"} ${risk}`;
}

/** Says how the family was chosen, unless the player gave it, and then what speaks most against it. */
export function variantWarnings(clues: readonly VariantClue[], family: Family, isGiven: boolean): string[] {
  const ground = isGiven ? undefined : clues.find((clue) => clue.isSure && agreesWith(clue, family));
  const against = clues.filter((clue) => !agreesWith(clue, family));
  const worst =
    against.find(({ isSure, titles }) => isSure && !familyTitled(titles[0])) ??
    against.find(({ isSure }) => isSure) ??
    against.find(({ titles }) => titles.length > 0) ??
    against[0];
  return [
    ...(ground ? [`this is ${family.title}, by ${ground.sign}, so its prices are used`] : []),
    ...(worst ? [doubtFrom(worst, family)] : []),
  ];
}
