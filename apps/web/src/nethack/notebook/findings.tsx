// Results that were seen without their item, each with a button for every item that it may have been.
import type { OpenFinding } from "@reckoner/core-nethack";
import type { JSX } from "preact";
import { Notice } from "../../parts/notice.tsx";
import { usePage } from "../../parts/pager.tsx";
import type { Retractable } from "../evidence.tsx";

const FINDINGS_ON_A_PAGE = 3;

interface FindingsProps extends Retractable {
  readonly findings: readonly OpenFinding[];
  readonly onConfirm: (id: string, item: string) => void;
}

export function Findings({ findings, onConfirm, onRetract }: FindingsProps): JSX.Element {
  const { shown, pager } = usePage(findings, FINDINGS_ON_A_PAGE, "findings");
  return (
    <>
      {shown.map(({ id, question, items }) => (
        <Notice key={id} kind="tip">
          <p>
            {question.charAt(0).toUpperCase() + question.slice(1)}
            {items.length === 0 && " If you know, state it as a fact."}
          </p>
          <div class="row">
            {items.map((item) => (
              <button key={item} class="small" onClick={() => onConfirm(id, item)}>
                The {item}
              </button>
            ))}
            <button class="link" onClick={() => onRetract(id)}>
              Dismiss
            </button>
          </div>
        </Notice>
      ))}
      {pager}
    </>
  );
}
