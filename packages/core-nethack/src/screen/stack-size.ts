// An offer does not say how many it is for, but the drop just before it does.
import type { GameEvent } from "../messages/events.ts";
import type { ItemName } from "../names/item-name.ts";
import type { Quote } from "../shop/quote.ts";

const TYPE_FIELDS = ["class", "identity", "appearance", "noun"] as const;
const CUT = "...";

/** An offer cuts a long name of the player's short [short_oname]. */
const isSameName = (offered: string | undefined, dropped: string | undefined): boolean =>
  offered?.endsWith(CUT) ? !!dropped?.startsWith(offered.slice(0, -CUT.length)) : offered === dropped;

function isSameStack(offered: ItemName, dropped: ItemName): boolean {
  return (
    TYPE_FIELDS.every((field) => offered[field] === dropped[field]) &&
    isSameName(offered.called, dropped.called) &&
    isSameName(offered.named, dropped.named)
  );
}

/** What the last of the messages said was dropped. `earlier` is the answer for those before them. */
export function lastDropped(
  events: readonly GameEvent[],
  earlier: ItemName | undefined,
): ItemName | undefined {
  const last = events.findLast(({ kind }) => kind === "drop" || kind === "message" || kind === "prompt");
  if (!last) return earlier;
  return last.kind === "drop" && !last.isHistory ? last.item : undefined;
}

/** The size of the stack in each offer that comes straight after its drop. */
export function stackSizes(events: readonly GameEvent[], dropped?: ItemName): Map<Quote, number> {
  const sizes = new Map<Quote, number>();
  let [before, last] = [dropped, dropped];
  for (const event of events) {
    if (event.kind === "message" || event.kind === "prompt") [before, last] = [last, undefined];
    // The curses history runs backwards.
    if (event.kind === "drop" && !event.isHistory) last = event.item;
    if (event.kind !== "price" || event.quote.form !== "offer") continue;
    const [{ item }, stack] = [event.quote, before];
    const isSame = item?.count === null && stack !== undefined && isSameStack(item, stack);
    if (isSame && stack.count && stack.count > 1) sizes.set(event.quote, stack.count);
  }
  return sizes;
}
