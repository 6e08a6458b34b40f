// The name to give an item in the game.
import type { JSX } from "preact";
import { useId, useRef, useState } from "preact/hooks";

/** A name to type into the game. Where the clipboard is closed to the page, the button selects it instead. */
export function CallIt({ name }: { name: string }): JSX.Element {
  const [copied, setCopied] = useState<string>();
  const code = useRef<HTMLElement>(null);
  const id = useId();
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(name);
      setCopied(name);
    } catch {
      if (code.current) getSelection()?.selectAllChildren(code.current);
    }
  }
  return (
    <p class="call-it">
      <span class="hint">Call it</span>
      <code id={id} ref={code}>
        {name.split(/(?<=\/)/).map((part) => [part, <wbr />])}
      </code>
      <button
        class="small"
        aria-describedby={id}
        aria-live="polite"
        onClick={() => void copy()}
        onBlur={() => setCopied(undefined)}
      >
        {copied === name ? "Copied" : "Copy"}
      </button>
    </p>
  );
}
