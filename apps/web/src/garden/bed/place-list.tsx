// Faults or matches, a page at a time, each with a link to its place in the bed.
import type { Items } from "@reckoner/core-garden";
import type { JSX } from "preact";
import { usePage } from "../../parts/pager.tsx";
import { itemAt, placeOf, type Item } from "./area.ts";
import type { Mark } from "./bed.tsx";

const PLACES_A_PAGE = 6;

interface PlaceListProps {
  readonly items: Items;
  /** "faults". */
  readonly what: string;
  readonly markOf: (item: Item) => Mark;
  readonly onSeek: (item: Item) => void;
}

export function PlaceList({ items, what, markOf, onSeek }: PlaceListProps): JSX.Element {
  const list = {
    length: items.length,
    slice: (start: number, end: number) =>
      Array.from(items.kind.subarray(start, end), (_, i) => itemAt(items, start + i)),
  };
  const { shown, pager } = usePage(list, PLACES_A_PAGE, what, items);
  return (
    <>
      <ul class="places">
        {shown.map((item) => {
          const { look, badge, title } = markOf(item);
          return (
            <li key={item.index}>
              {badge && (
                <span class={`key ${look}`} aria-hidden="true">
                  {badge}
                </span>
              )}
              <span>{title}</span>
              <button class="link" onClick={() => onSeek(item)}>
                {placeOf(item)}
              </button>
            </li>
          );
        })}
      </ul>
      {pager}
    </>
  );
}
