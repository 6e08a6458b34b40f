// What held when a price was set, as far as the screen and the notebook can tell. That may be well before it was shown.
import type { Sighting } from "../notebook/evidence.ts";
import type { Notebook } from "../notebook/notebook.ts";
import { readSighting } from "../notebook/stored-price.ts";
import { isHallucinating } from "../screen/status.ts";
import { isBilled } from "../shop/quote.ts";
import type { Observation, Shown } from "./observation.ts";

export type Circumstances = Pick<Sighting, "charisma" | "charismas" | "dupe" | "angry" | "count">;

const pricesIn = ({ evidence }: Notebook): Sighting[] => evidence.filter((piece) => piece.kind === "price");

/** A bill keeps the Charisma of its pickup, on this level. A price in the history may be from any. */
function charismaOfOld(shown: Shown, { billDoubt }: Observation, notebook: Notebook): Circumstances {
  const { charisma, earlierCharismas = [] } = notebook;
  if (charisma === undefined || (billDoubt && !billDoubt.charismas)) return {};
  const elsewhere = shown.age === "new" ? [] : pricesIn(notebook).flatMap((piece) => piece.charisma ?? []);
  const all = new Set([charisma, ...earlierCharismas, ...elsewhere, ...(billDoubt?.charismas ?? [])]);
  return all.size === 1 ? { charisma } : { charismas: [...all].sort((a, b) => a - b) };
}

/**
 * What the screen shows comes before what the player says, and that before what is remembered. `notebook` has the
 * screen's status already, and `earlier` is the same price as it was first seen.
 */
export function circumstancesOf(
  shown: Shown,
  observation: Observation,
  notebook: Notebook,
  earlier: Sighting | undefined,
): Circumstances {
  const { context, status, before, billDoubt } = observation;
  const { quote } = shown;
  const isOld = shown.age !== "new" || isBilled(quote);
  const isChanging = before?.charisma !== undefined && before.charisma !== status.charisma;
  const isStated = status.charisma === undefined && context.charisma !== undefined;
  const isKept = !isStated && (earlier?.charisma ?? earlier?.charismas) !== undefined;
  const present = isChanging ? {} : { charisma: notebook.charisma };
  const goesByCharisma = quote.direction === "buy" || observation.family.editions[0].rules.offersByCharisma;
  const mayDiffer = isOld && goesByCharisma && !(isStated && earlier);
  const { charisma, charismas }: Circumstances =
    isKept && earlier ? earlier : mayDiffer ? charismaOfOld(shown, observation, notebook) : present;

  const dupe = status.dupe ?? context.dupe;
  const wasOtherwise = (piece: Sighting): boolean =>
    piece !== earlier && piece.dungeonLevel === notebook.dungeonLevel && piece.dupe === !dupe;
  const isDupeInDoubt =
    isOld &&
    dupe !== undefined &&
    (billDoubt?.isDupeInDoubt === true || pricesIn(notebook).some(wasOtherwise));
  return {
    charisma,
    charismas,
    dupe: isDupeInDoubt ? undefined : dupe,
    angry: context.angry,
    count: earlier?.count ?? shown.count,
  };
}

/** The offers on the hero's level, by any shopkeeper whose name is sure. */
export function offersHere(notebook: Notebook): { shopkeeper: string; visit: number }[] {
  return pricesIn(notebook).flatMap((piece) => {
    const shopkeeper = piece.dungeonLevel === notebook.dungeonLevel && readSighting(piece)?.shopkeeper;
    return shopkeeper ? { shopkeeper, visit: piece.visit ?? 1 } : [];
  });
}

/**
 * Which shopkeeper made an offer. A hallucinating hero hears any name, and two branches of the dungeon may each have
 * a shopkeeper of one name at one depth.
 */
export function visitOf(
  { quote, age }: Shown,
  { status, before }: Observation,
  notebook: Notebook,
): Pick<Sighting, "visit" | "isNameInDoubt"> {
  const { shopkeeper } = quote;
  if (shopkeeper === undefined) return {};
  const isFalseName =
    isHallucinating(status) || isHallucinating(before ?? {}) || /^(?:It$|The )/.test(shopkeeper);
  if (isFalseName || age !== "new") return { isNameInDoubt: true };
  const visits = offersHere(notebook).flatMap((offer) =>
    offer.shopkeeper === shopkeeper ? offer.visit : [],
  );
  const visit = Math.max(0, ...visits) + Number(notebook.namesakes?.includes(shopkeeper) ?? false);
  return visit > 1 ? { visit } : {};
}
