// Draws beds of any size, with marks on them.
import type { Position, Rectangle } from "@reckoner/core-garden";
import type { HTMLAttributes, JSX, TargetedPointerEvent } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { cut, placeOf, sizeOf } from "./area.ts";

const CELL = { width: 12, height: 18 };
/** The most cells that the window onto a bed can show, and how many more are drawn on each side of it. */
const WINDOW = { columns: 64, rows: 26 };
const MARGIN = 8;

export interface Mark {
  readonly box: Rectangle;
  /** The class that says how it is drawn. */
  readonly look: string;
  readonly title: string;
  readonly badge?: string;
  readonly hue?: number;
  readonly onClick?: () => void;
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

/** The cell that a pointer is over, given an event on a bed's window. It may lie outside the bed. */
export function cellUnder({ currentTarget, clientX, clientY }: TargetedPointerEvent<HTMLElement>): Position {
  const { left, top } = (currentTarget.firstElementChild ?? currentTarget).getBoundingClientRect();
  return {
    row: Math.floor((clientY - top) / CELL.height) + 1,
    column: Math.floor((clientX - left) / CELL.width) + 1,
  };
}

/** The cells to draw for a window's scroll position. It moves in steps, so that most scrolling draws nothing. */
function areaAround({ scrollLeft, scrollTop, clientWidth }: Element): Rectangle {
  const start = (cells: number): number => 1 + MARGIN * Math.max(0, Math.floor(cells / MARGIN) - 1);
  return {
    row: start(scrollTop / CELL.height),
    column: start(scrollLeft / CELL.width),
    width: Math.ceil(clientWidth / CELL.width) + 3 * MARGIN,
    height: WINDOW.rows + 3 * MARGIN,
  };
}

interface BedsProps {
  readonly beds: readonly {
    readonly name: string;
    readonly rows: readonly string[];
    /** The look of the marks that this bed leaves out. */
    readonly without?: string;
  }[];
  readonly soil: string;
  readonly marksIn: (area: Rectangle) => Mark[];
  /** This is ringed, and scrolled to whenever it changes. */
  readonly sought?: Rectangle | undefined;
  /** A selection that is under way. It is kept in view. */
  readonly selected?: Rectangle | undefined;
  /** Further attributes for each bed's window. */
  readonly controls?: HTMLAttributes<HTMLDivElement>;
}

/** Beds of one size that scroll together. Only the cells in view are drawn, so their size does not matter. */
export function Beds({ beds, soil, marksIn, sought, selected, controls }: BedsProps): JSX.Element {
  const container = useRef<HTMLDivElement>(null);
  const [area, setArea] = useState<Rectangle>({ row: 1, column: 1, width: 0, height: 0 });
  const windows = (): Element[] => Array.from(container.current?.querySelectorAll(".bed") ?? []);
  const following = useRef(new Set<Element>()).current;

  function draw(view: Element): void {
    const next = areaAround(view);
    setArea((old) => (JSON.stringify(old) === JSON.stringify(next) ? old : next));
  }

  function follow(leader: Element): void {
    draw(leader);
    // A follower's scroll event must not be echoed, or it would halt the leader's smooth scrolling.
    if (following.delete(leader)) return;
    const { scrollLeft, scrollTop } = leader;
    for (const other of windows()) {
      if (other.scrollLeft === scrollLeft && other.scrollTop === scrollTop) continue;
      following.add(other);
      other.scrollTo(scrollLeft, scrollTop);
    }
  }

  useLayoutEffect(() => {
    const [first] = windows();
    if (!first) return;
    const observer = new ResizeObserver(() => draw(first));
    observer.observe(first);
    draw(first);
    return () => observer.disconnect();
  }, []);

  useLayoutEffect(() => {
    const [first] = windows();
    if (!sought || !first) return;
    const { left, top } = pixels(sought);
    first.scrollTo(left - first.clientWidth / 3, top - first.clientHeight / 3);
    first.scrollIntoView({ block: "nearest" });
  }, [sought]);

  useLayoutEffect(() => {
    container.current?.querySelector(".selected")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [JSON.stringify(selected)]);

  // In a loose grid one mark may lie in another, so the small ones go on top.
  const marks = marksIn(area).sort((a, b) => b.box.width * b.box.height - a.box.width * a.box.height);
  const width = Math.max(...beds.map(({ rows }) => sizeOf(rows).width));
  return (
    <div
      class="beds"
      ref={container}
      style={{ "--cell-width": `${CELL.width}px`, "--cell-height": `${CELL.height}px` }}
    >
      {beds.map(({ name, rows, without }) => (
        <div key={name}>
          {beds.length > 1 && <h3 class="eyebrow">{name}</h3>}
          <div
            class="bed"
            role="group"
            aria-label={name}
            tabIndex={0}
            style={{ maxWidth: WINDOW.columns * CELL.width, maxHeight: WINDOW.rows * CELL.height }}
            onScroll={({ currentTarget }) => follow(currentTarget)}
            {...controls}
          >
            <Ground
              {...{ rows, width, soil, area, sought, selected }}
              marks={marks.filter(({ look }) => look !== without)}
            />
          </div>
        </div>
      ))}
    </div>
  );
}

interface GroundProps {
  readonly rows: readonly string[];
  readonly width: number;
  readonly soil: string;
  readonly area: Rectangle;
  readonly marks: readonly Mark[];
  readonly sought: Rectangle | undefined;
  readonly selected: Rectangle | undefined;
}

/** As large as the whole bed, but blank outside `area`. */
function Ground({ rows, width, soil, area, marks, sought, selected }: GroundProps): JSX.Element {
  const cells = cut(
    rows,
    { ...area, width: Math.max(0, Math.min(area.width, width - area.column + 1)) },
    soil,
  ).join("\n");
  const { left, top } = pixels(area);
  const whole = { row: 1, column: 1, width, height: rows.length };
  return (
    <div class="ground" style={pixels(whole)}>
      {sought && <div class="mark sought" style={pixels(sought)} />}
      {marks.map(({ box, look, title, badge, hue, onClick }) => (
        <div
          key={`${title} ${placeOf(box)} ${box.width} ${box.height}`}
          class={`mark ${look}`}
          title={title}
          data-badge={badge}
          style={{ ...pixels(box), "--hue": hue }}
          onClick={onClick}
        />
      ))}
      {selected && <div class="mark selected" style={pixels(selected)} />}
      <div
        class="cells soil"
        style={{ left, top }}
        data-cells={cells.replace(/./g, (cell) => (cell === soil ? soil : " "))}
        aria-hidden="true"
      />
      <pre class="cells" style={{ left, top }}>
        {cells.replaceAll(soil, " ")}
      </pre>
    </div>
  );
}
