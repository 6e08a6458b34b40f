// The doubts that a screen itself casts on one of its prices. What they let in is listed apart from the candidates.
import { listed } from "@reckoner/text-io";
import { doubtOfBill } from "../screen/bill-doubt.ts";
import type { ScreenReading } from "../screen/screen.ts";
import { isBilled, type Quote } from "../shop/quote.ts";
import type { Situation } from "./situation.ts";

/** Where a price may be older than the screen, the other situations in which it may have been set, and why. */
export function earlierSituations(
  quote: Quote,
  reading: ScreenReading,
  now: Situation,
): Situation["earlier"] {
  if (quote.direction !== "buy") return undefined;
  const isInHistory = reading.events.some(
    (event) => event.isHistory && event.kind === "price" && event.quote === quote,
  );
  if (!isBilled(quote) && !isInHistory) return undefined;
  const doubt = doubtOfBill(reading.events, { ...reading.status, charisma: now.charisma });
  if (!doubt) return undefined;
  const dupe = doubt.isDupeInDoubt ? undefined : now.dupe;
  const charismas = doubt.charismas ? [now.charisma, ...doubt.charismas] : [undefined];
  const situations = charismas
    .filter((charisma) => charisma !== now.charisma || dupe !== now.dupe)
    .map((charisma) => ({ ...now, charisma, dupe, facts: { ...now.facts, intelligence: undefined } }));
  const kept = isInHistory
    ? "an old price has the Charisma and clothes of its time"
    : "a bill keeps the Charisma and clothes of its pickup";
  return situations.length > 0
    ? { situations, note: `${kept}, and ${listed(doubt.causes, "or")} may have changed the price since` }
    : undefined;
}

/** Whether what reads as a price may be the end of the name that the player gave this one object. */
export function mayBeOwnName({ item, form }: Quote): boolean {
  return (
    item?.named !== undefined && item.identity === undefined && (form === "floor" || form === "remembered")
  );
}
