// A question that stands in front of the page until it is answered, or closed by ✕ or Escape.
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface DialogProps {
  readonly title: string;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

export function Dialog({ title, onClose, children }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing it, and not just removing it, gives the focus back.
    return () => element?.close();
  }, []);
  return (
    <dialog
      class="panel"
      aria-label={title}
      ref={dialog}
      onClose={onClose}
      // Undo's keys must not reach the work behind it.
      onKeyDown={(event) => event.stopPropagation()}
    >
      <div class="panel-head">
        <h2>{title}</h2>
        <button class="small" aria-label="Close" onClick={onClose}>
          ✕
        </button>
      </div>
      {children}
    </dialog>
  );
}
