// A bill keeps the Charisma and the clothes of its pickup. This finds the signs on a screen that they have changed since.
import type { GameEvent } from "../messages/events.ts";
import type { ItemName } from "../names/item-name.ts";
import { LEAST_CHARISMA, MOST_CHARISMA } from "../shop/price-formula.ts";
import type { Status } from "./status.ts";

export interface BillDoubt {
  /** Such as "the ring of adornment". */
  readonly causes: readonly string[];
  /** The other values that Charisma may have had. Undefined for any. */
  readonly charismas: readonly number[] | undefined;
  readonly isDupeInDoubt: boolean;
}

interface Cause {
  readonly words: string;
  /** By how much it may have changed Charisma, up or down. */
  readonly change: number | "any";
  readonly makesDupe?: true;
}

const CHANGE_OF_CHARISMA =
  /^You feel (?:very )?(?:charismatic|repulsive|adorned)|^You (?:turn into|return to) /;

function causeInItem({ class: itemClass, identity, appearance, enchantment }: ItemName): Cause | undefined {
  if (itemClass === "ring" && identity === "adornment" && enchantment !== 0) {
    return { words: "the ring of adornment", change: enchantment ?? "any" };
  }
  const name = identity ?? appearance ?? "";
  if (["conical hat", "cornuthaum", "dunce cap"].includes(name)) {
    return { words: `the ${name}`, change: Number(name !== "dunce cap"), makesDupe: true };
  }
  return name.endsWith("shirt") ? { words: "the shirt", change: 0, makesDupe: true } : undefined;
}

function causeIn(event: GameEvent): Cause | undefined {
  // What is still unpaid for may be worn too.
  if (event.kind === "inventory" || event.kind === "drop") return causeInItem(event.item);
  const isChange = event.kind === "message" && CHANGE_OF_CHARISMA.test(event.text);
  return isChange ? { words: "a change of Charisma", change: "any" } : undefined;
}

export function doubtOfBill(events: readonly GameEvent[], status: Status): BillDoubt | undefined {
  const causes = events.map(causeIn).filter((cause) => cause !== undefined);
  if (status.isPolymorphed) causes.push({ words: "the hero's new form", change: "any", makesDupe: true });
  if (causes.length === 0) return undefined;
  const { charisma } = status;
  const changes = causes.map(({ change }) => change).filter((change) => change !== 0);
  // At either limit, the figure shown hides how much was added.
  const isAtLimit = charisma === LEAST_CHARISMA || charisma === MOST_CHARISMA;
  const reach = changes.reduce<number>(
    (sum, change) => sum + (change === "any" ? Infinity : Math.abs(change)),
    0,
  );
  const isAny =
    reach > 0 && (charisma === undefined || isAtLimit || changes.length > 1 || reach === Infinity);
  const others = reach > 0 && charisma !== undefined ? [charisma - reach, charisma + reach] : [];
  return {
    causes: [...new Set(causes.map(({ words }) => words))],
    charismas: isAny
      ? undefined
      : others.map((each) => Math.min(Math.max(each, LEAST_CHARISMA), MOST_CHARISMA)),
    isDupeInDoubt: status.dupe === undefined && causes.some(({ makesDupe }) => makesDupe),
  };
}
