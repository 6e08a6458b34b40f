// What a use of an item has to allow for, from the status lines and from what else is at hand.
import { VANILLA } from "../editions/editions.ts";
import { itemsWithLook } from "../items/catalogue.ts";
import type { Status } from "../screen/status.ts";
import type { Condition } from "../uses/item-test.ts";
import type { Suspect } from "./report.ts";

const AILMENTS = { Blind: "blind", Deaf: "deaf", Conf: "confused", Hallu: "hallucinating" } as const;
const SHALLOWEST_ROGUE_LEVEL = 15;
/** A hero with this much Strength may kick even a loadstone along [kick_object]. */
const GREAT_STRENGTH = 22;
const SLIMING = / starts turning (?:green|into ooze)\.$/;

/** Whatever the status lines do not show is taken at its worst. */
export function conditionsIn({ conditions, mayBeCut, dungeonLevel, attributes }: Status): Condition[] {
  const held: Condition[] = Object.entries(AILMENTS)
    .filter(([shown]) => !conditions || mayBeCut === true || conditions.includes(shown))
    .map(([, condition]) => condition);
  if (dungeonLevel !== undefined && dungeonLevel < SHALLOWEST_ROGUE_LEVEL) held.push("shallow");
  if (!attributes || Number(attributes[0]) >= GREAT_STRENGTH) held.push("strong");
  return held;
}

/** A monster that is turning to slime burns itself, with items that it never uses otherwise [muse_unslime]. */
export const conditionsAfter = (message = ""): Condition[] => (SLIMING.test(message) ? ["slimed"] : []);

const mayBeGlass = ({ item }: Suspect): boolean =>
  !item ||
  VANILLA.editions.some((edition) => itemsWithLook(edition, item).some(({ trait }) => trait === "glass"));

/** For rubbing one of these on a stone. Even a touchstone only scratches glass [use_stone]. */
export const conditionsOfRubbed = (things: readonly Suspect[]): Condition[] =>
  things.length === 0 || things.some(mayBeGlass) ? ["maybe-glass"] : [];
