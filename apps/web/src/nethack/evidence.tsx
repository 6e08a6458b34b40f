// Lists of evidence and of conflicts, from which any piece can be retracted.
import type { Conflict, EvidenceNote } from "@reckoner/core-nethack";
import type { JSX } from "preact";
import { Notice } from "../parts/notice.tsx";
import { sentence } from "../parts/outcome.ts";
import { usePage } from "../parts/pager.tsx";
import { Panel } from "../parts/panel.tsx";

const PIECES_ON_A_PAGE = 12;

export interface Retractable {
  readonly onRetract: (id: string) => void;
}

interface EvidenceProps extends Retractable {
  readonly evidence: readonly EvidenceNote[];
}

export function EvidenceList({ evidence, onRetract }: EvidenceProps): JSX.Element {
  return (
    <ul class="entries">
      {evidence.map(({ id, text }) => (
        <li key={id}>
          <span>{text}</span>
          <button class="link" aria-label={`Retract: ${text}`} onClick={() => onRetract(id)}>
            Retract
          </button>
        </li>
      ))}
    </ul>
  );
}

export function EvidencePanel({ evidence, onRetract }: EvidenceProps): JSX.Element | null {
  const { shown, pager } = usePage(evidence.toReversed(), PIECES_ON_A_PAGE, "evidence");
  if (evidence.length === 0) return null;
  return (
    <Panel title="Evidence">
      <p class="hint">Newest first.</p>
      <EvidenceList evidence={shown} onRetract={onRetract} />
      {pager}
    </Panel>
  );
}

export function Conflicts({
  conflicts,
  onRetract,
}: { conflicts: readonly Conflict[] } & Retractable): JSX.Element {
  return (
    <>
      {conflicts.map(({ message, evidence }, i) => (
        <Notice key={i} kind="warning">
          <p>{sentence(message)} Evidence in conflict is set aside until you retract what is wrong.</p>
          <EvidenceList evidence={evidence} onRetract={onRetract} />
        </Notice>
      ))}
    </>
  );
}
