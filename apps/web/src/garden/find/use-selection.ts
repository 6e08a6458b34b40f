// Selects a rectangle of a bed by mouse, touch or keyboard.
import type { Position, Rectangle } from "@reckoner/core-garden";
import type { HTMLAttributes } from "preact";
import { useRef } from "preact/hooks";
import { useWhile } from "../../parts/use-while.ts";
import { cellUnder } from "../bed/bed.tsx";

/** From the corner that stays to the one that moves. */
interface Corners {
  readonly fixed: Position;
  readonly moving: Position;
}

const STEPS: Readonly<Partial<Record<string, readonly [rows: number, columns: number]>>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-20, 0],
  PageDown: [20, 0],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

function between({ fixed, moving }: Corners): Rectangle {
  return {
    row: Math.min(fixed.row, moving.row),
    column: Math.min(fixed.column, moving.column),
    width: Math.abs(fixed.column - moving.column) + 1,
    height: Math.abs(fixed.row - moving.row) + 1,
  };
}

/** A selection that is under way is dropped when `basis` changes. `controls` go on the bed's window. */
export function useSelection(
  size: Pick<Rectangle, "width" | "height">,
  basis: unknown,
  onSelect: (rectangle: Rectangle) => void,
): { selected: Rectangle | undefined; controls: HTMLAttributes<HTMLDivElement> } {
  const [corners, setCorners] = useWhile<Corners>(basis);
  /** Where the keys start from. */
  const lastCell = useRef<Position>({ row: 1, column: 1 });
  const isDragging = useRef(false);

  const within = ({ row, column }: Position): Position => ({
    row: Math.max(1, Math.min(row, size.height)),
    column: Math.max(1, Math.min(column, size.width)),
  });

  function moveTo(cell: Position, extending: boolean): Corners {
    const moving = within(cell);
    const next = { fixed: extending ? (corners?.fixed ?? within(lastCell.current)) : moving, moving };
    lastCell.current = moving;
    setCorners(next);
    return next;
  }

  function finish(last: Corners): void {
    setCorners(undefined);
    onSelect(between(last));
  }

  const isOnGround = ({ target }: PointerEvent): boolean =>
    target instanceof Element && target.closest(".ground") !== null;

  const controls: HTMLAttributes<HTMLDivElement> = {
    role: "application",
    onPointerDown(event) {
      // A finger that moves is scrolling, so it selects by taps.
      if (event.pointerType === "touch" || event.button !== 0 || !isOnGround(event)) return;
      isDragging.current = true;
      event.currentTarget.setPointerCapture(event.pointerId);
      moveTo(cellUnder(event), event.shiftKey);
    },
    onPointerMove: (event) => isDragging.current && moveTo(cellUnder(event), true),
    onPointerUp(event) {
      const isTap = event.pointerType === "touch" && isOnGround(event);
      if (isDragging.current || (isTap && corners)) finish(moveTo(cellUnder(event), true));
      else if (isTap) moveTo(cellUnder(event), false);
      isDragging.current = false;
    },
    onPointerCancel: () => (isDragging.current = false),
    onBlur: () => setCorners(undefined),
    onKeyDown(event) {
      const step = STEPS[event.key];
      const { row, column } = within(lastCell.current);
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (step) moveTo({ row: row + step[0], column: column + step[1] }, event.shiftKey);
      else if (event.key === "Enter") finish(corners ?? moveTo({ row, column }, false));
      else if (event.key === "Escape") setCorners(undefined);
      else return;
      event.preventDefault();
    },
  };
  return { selected: corners && between(corners), controls };
}
