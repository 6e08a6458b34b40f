// Undo and Redo, which stay in sight at the foot of the window, and their keys.
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Direction } from "./history.ts";
import type { Work } from "./work.ts";

function directionOf(event: KeyboardEvent | InputEvent): Direction | undefined {
  if (event instanceof InputEvent) {
    return ({ historyUndo: "undo", historyRedo: "redo" } as const)[event.inputType];
  }
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return undefined;
  return ({ z: event.shiftKey ? "redo" : "undo", y: "redo" } as const)[event.key.toLowerCase()];
}

/** What is typed into a one-line field is no step yet, so the browser undoes that. */
function isInField({ target }: Event): boolean {
  return target instanceof HTMLInputElement && target.type === "text" && target.value !== "";
}

export function UndoBar<State>({ work }: { work: Work<State> }): JSX.Element {
  const bar = useRef<HTMLDivElement>(null);
  useEffect(() => {
    function travel(event: KeyboardEvent | InputEvent): void {
      const direction = directionOf(event);
      if (!direction || isInField(event) || bar.current?.closest("[hidden]")) return;
      event.preventDefault();
      work.travel(direction);
    }
    addEventListener("keydown", travel);
    addEventListener("beforeinput", travel);
    return () => {
      removeEventListener("keydown", travel);
      removeEventListener("beforeinput", travel);
    };
  }, [work]);

  const button = (direction: Direction, name: string): JSX.Element => {
    const label = work.next(direction);
    return (
      <button
        class="small"
        data-clicks="run"
        title={label && `${name}: ${label}`}
        aria-disabled={label === undefined}
        onClick={() => work.travel(direction)}
      >
        {name}
      </button>
    );
  };
  const done = work.next("undo");
  const isIdle = done === undefined && work.next("redo") === undefined;
  return (
    <div class={isIdle ? "undo-bar idle" : "undo-bar"} role="group" aria-label="History" ref={bar}>
      <span class="hint">{done === undefined ? "Nothing to undo" : `Last: ${done}`}</span>
      {button("undo", "Undo")}
      {button("redo", "Redo")}
    </div>
  );
}
