// A message in a coloured box, which a screen reader announces.
import type { ComponentChildren, JSX } from "preact";

const SIGNS = { error: "✕", warning: "!", success: "✓", tip: "i" };

export function Notice({
  kind,
  children,
}: {
  kind: keyof typeof SIGNS;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <div class={`notice ${kind}`} role={kind === "error" ? "alert" : "status"}>
      <span class="sign" aria-hidden="true">
        {SIGNS[kind]}
      </span>
      <div>{children}</div>
    </div>
  );
}
