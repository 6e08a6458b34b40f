// The titled card that every view is made of.
import type { ComponentChildren, JSX } from "preact";

interface PanelProps {
  readonly title: string;
  readonly actions?: ComponentChildren;
  /** It shows the answer to an earlier input, while the next is worked out. */
  readonly busy?: boolean;
  /** What it shows is, or comes from, an example and not the user's work. */
  readonly isExample?: boolean | undefined;
  readonly children: ComponentChildren;
}

export function Panel({ title, actions, busy, isExample, children }: PanelProps): JSX.Element {
  return (
    <section class="panel" aria-label={title} aria-busy={busy}>
      <div class="panel-head">
        <h2>{title}</h2>
        {isExample && <span class="badge">Example</span>}
        {actions && <div class="row">{actions}</div>}
      </div>
      {children}
    </section>
  );
}
