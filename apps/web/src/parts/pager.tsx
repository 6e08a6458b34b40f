// Shows a long list a page at a time.
import type { JSX } from "preact";
import { useWhile } from "./use-while.ts";

interface Page<Item> {
  readonly shown: readonly Item[];
  /** The index of the first one shown. */
  readonly start: number;
  readonly reveal: (index: number) => void;
  /** The controls, if there is more than one page. */
  readonly pager: JSX.Element | false;
}

interface List<Item> {
  readonly length: number;
  slice(start: number, end: number): readonly Item[];
}

/** One page of a list that may be far too long to draw. It goes back to the first page when `source` changes. */
export function usePage<Item>(items: List<Item>, size: number, what: string, source?: unknown): Page<Item> {
  const [wanted = 0, setPage] = useWhile<number>(source);
  const last = Math.max(0, Math.ceil(items.length / size) - 1);
  const page = Math.max(0, Math.min(wanted, last));
  const start = page * size;
  const shown = items.slice(start, start + size);
  const pager = last > 0 && (
    <div class="row pager">
      <span class="hint" aria-live="polite">
        {shown.length > 1 && `${start + 1}–`}
        {start + shown.length} of {items.length.toLocaleString("en")}
      </span>
      <button
        class="small"
        data-clicks="each"
        aria-label={`Previous ${what}`}
        aria-disabled={page === 0}
        onClick={() => setPage(page - 1)}
      >
        Previous
      </button>
      <button
        class="small"
        data-clicks="each"
        aria-label={`Next ${what}`}
        aria-disabled={page === last}
        onClick={() => setPage(page + 1)}
      >
        Next
      </button>
    </div>
  );
  return { shown, start, pager, reveal: (index) => setPage(Math.floor(index / size)) };
}
