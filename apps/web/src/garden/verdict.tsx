// A view's answer in one line, above all else, so that a phone shows it on its first screen.
import type { JSX } from "preact";

interface VerdictProps {
  readonly text: string | undefined;
  readonly isExample: boolean;
  readonly busy: boolean;
}

export function Verdict({ text, isExample, busy }: VerdictProps): JSX.Element {
  return (
    <p class="garden-verdict" role="status" aria-busy={busy}>
      {text ?? "No answer yet."} {text !== undefined && isExample && <span class="badge">Example</span>}
    </p>
  );
}
