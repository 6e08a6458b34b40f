import type { Rectangle } from "@reckoner/core-garden";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

const CELL = { width: 12, height: 18 };
/** The most cells that the window onto a bed can show, and how many more are drawn on each side of it. */
const WINDOW = { columns: 64, rows: 26 };
const MARGIN = 8;

export interface Mark extends Rectangle {
  /** Classes that say how it is drawn. */
  readonly look: string;
  readonly title: string;
  readonly badge?: string;
  readonly hue?: number;
  readonly onClick?: () => void;
}

export function overlaps(a: Rectangle, b: Rectangle): boolean {
  return (
    a.row < b.row + b.height &&
    b.row < a.row + a.height &&
    a.column < b.column + b.width &&
    b.column < a.column + a.width
  );
}

export function cut(rows: readonly string[], { row, column, width, height }: Rectangle): string[] {
  return rows.slice(row - 1, row - 1 + height).map((cells) => cells.slice(column - 1, column - 1 + width));
}

function pixels({
  row,
  column,
  width,
  height,
}: Rectangle): Record<"left" | "top" | "width" | "height", number> {
  return {
    left: (column - 1) * CELL.width,
    top: (row - 1) * CELL.height,
    width: width * CELL.width,
    height: height * CELL.height,
  };
}

interface BedsProps {
  readonly beds: readonly {
    readonly name: string;
    readonly rows: readonly string[];
    readonly marksIn: (area: Rectangle) => Mark[];
  }[];
  /** Scrolls to this whenever it changes. */
  readonly lookAt?: Rectangle | undefined;
}

/** Beds of one size that scroll together. Only the cells in view are drawn, so their size does not matter. */
export function Beds({ beds, lookAt }: BedsProps): JSX.Element {
  const container = useRef<HTMLDivElement>(null);
  const [corner, setCorner] = useState({ row: 1, column: 1 });
  const area = { ...corner, width: WINDOW.columns + 3 * MARGIN, height: WINDOW.rows + 3 * MARGIN };
  const windows = (): Element[] => Array.from(container.current?.querySelectorAll(".bed") ?? []);
  const following = useRef(new Set<Element>()).current;

  function follow(leader: Element): void {
    const { scrollLeft, scrollTop } = leader;
    const start = (cells: number): number => 1 + MARGIN * Math.max(0, Math.floor(cells / MARGIN) - 1);
    const next = { row: start(scrollTop / CELL.height), column: start(scrollLeft / CELL.width) };
    setCorner((old) => (old.row === next.row && old.column === next.column ? old : next));
    // A follower's scroll event must not be echoed, or it would halt the leader's smooth scrolling.
    if (following.delete(leader)) return;
    for (const other of windows()) {
      if (other.scrollLeft === scrollLeft && other.scrollTop === scrollTop) continue;
      following.add(other);
      other.scrollTo(scrollLeft, scrollTop);
    }
  }

  useLayoutEffect(() => {
    const [first] = windows();
    if (!lookAt || !first) return;
    const { left, top } = pixels(lookAt);
    first.scrollTo(left - first.clientWidth / 3, top - first.clientHeight / 3);
    first.scrollIntoView({ block: "nearest" });
  }, [lookAt]);

  return (
    <div
      class="beds"
      ref={container}
      style={{ "--cell-width": `${CELL.width}px`, "--cell-height": `${CELL.height}px` }}
    >
      {beds.map(({ name, rows, marksIn }) => {
        const cells = cut(rows, area).join("\n");
        const { left, top } = pixels(area);
        const whole = pixels({ row: 1, column: 1, width: rows[0]?.length ?? 0, height: rows.length });
        return (
          <div key={name}>
            <h3 class="eyebrow">{name}</h3>
            <div
              class="bed"
              role="group"
              aria-label={name}
              tabIndex={0}
              style={{ maxWidth: WINDOW.columns * CELL.width, maxHeight: WINDOW.rows * CELL.height }}
              onScroll={({ currentTarget }) => follow(currentTarget)}
            >
              <div class="ground" style={whole}>
                {marksIn(area).map((mark) => (
                  <div
                    key={`${mark.look} ${mark.row} ${mark.column}`}
                    class={`mark ${mark.look}`}
                    title={mark.title}
                    data-badge={mark.badge}
                    style={{ ...pixels(mark), "--hue": mark.hue }}
                    onClick={mark.onClick}
                  />
                ))}
                <div class="cells soil" style={{ left, top }} data-cells={cells.replace(/[^.\n]/g, " ")} />
                <pre class="cells" style={{ left, top }}>
                  {cells.replaceAll(".", " ")}
                </pre>
              </div>
            </div>
          </div>
        );
      })}
    </div>
  );
}
