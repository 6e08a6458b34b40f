import type { ComponentChildren, JSX } from "preact";

interface PanelProps {
  readonly title: string;
  readonly actions?: ComponentChildren;
  /** It shows the answer to an earlier input, while the next is worked out. */
  readonly busy?: boolean;
  readonly children: ComponentChildren;
}

export function Panel({ title, actions, busy, children }: PanelProps): JSX.Element {
  return (
    <section class="panel" aria-label={title} aria-busy={busy}>
      <div class="panel-head">
        <h2>{title}</h2>
        {actions && <div class="row">{actions}</div>}
      </div>
      {children}
    </section>
  );
}
