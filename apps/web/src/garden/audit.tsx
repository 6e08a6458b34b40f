import type { JSX } from "preact";
import { useState } from "preact/hooks";
import EXAMPLE from "../../../../examples/garden-1.after?raw";
import { Editor } from "../parts/editor.tsx";
import { download } from "../parts/files.tsx";
import { Notice } from "../parts/notice.tsx";
import { usePage } from "../parts/pager.tsx";
import { Panel } from "../parts/panel.tsx";
import { useAnswer } from "../parts/use-answer.ts";
import { itemAt, itemsIn, placeOf, type Item } from "./area.ts";
import { Beds, type Mark } from "./bed.tsx";
import type { Faults } from "./faults.ts";
import { InvoiceTable } from "./invoice.tsx";
import { JobEditor, type GardenProps } from "./job-editor.tsx";
import { jobs } from "./jobs.ts";
import type { Audited } from "./worker.ts";

const FAULTS_A_PAGE = 6;
const BADGES = { missed: "M", damaged: "D", added: "A" };

function markOf({ kinds }: Faults, fault: Item): Mark {
  const { type = "added", title = "" } = kinds[fault.kind] ?? {};
  return { box: fault, look: type, title, badge: BADGES[type] };
}

export function AuditView(props: GardenProps): JSX.Element | null {
  const { active, job, mirror } = props;
  const [after, setAfter] = useState(EXAMPLE);
  const { answer, fresh } = useAnswer(
    () => (active && job.trim() && after.trim() ? jobs.audit(job, after, mirror) : undefined),
    [active, job, after, mirror],
  );
  if (!active) return null;
  const report = answer?.value;
  const afterError = answer?.input === "after" ? answer.error : undefined;
  const isExample = after === EXAMPLE;

  async function save(): Promise<void> {
    const { value, error } = await jobs.auditAsText(job, after, mirror);
    if (!error) download("garden-audit.txt", value);
  }

  return (
    <div class="columns wide-left">
      <JobEditor
        {...props}
        error={answer?.input === "job" ? answer.error : undefined}
        warnings={report?.warnings}
      />
      <Editor
        title="Bed as left"
        hint="The bed as it was left, bare or with its invoice."
        rows={12}
        text={after}
        pasteReplaces={isExample}
        onChange={setAfter}
        error={isExample ? undefined : afterError}
      >
        {isExample && afterError && (
          <Notice kind="tip">This example belongs to another job. Paste or open your own bed.</Notice>
        )}
      </Editor>
      {report && <Findings report={report} busy={!fresh} onSave={() => void save()} />}
    </div>
  );
}

interface FindingsProps {
  readonly report: Audited;
  readonly busy: boolean;
  readonly onSave: () => void;
}

function Findings({ report, busy, onSave }: FindingsProps): JSX.Element {
  const { faults, perfect } = report;
  const [sought, setSought] = useState<{ faults: Faults; fault: Item }>();
  const list = {
    length: faults.length,
    slice: (start: number, end: number) =>
      Array.from(faults.kind.subarray(start, end), (_, i) => itemAt(faults, start + i)),
  };
  const { shown, pager } = usePage(list, FAULTS_A_PAGE, "faults");
  const saveButton = (
    <button class="small" onClick={onSave}>
      Download audit
    </button>
  );

  return (
    <>
      <Panel title="Faults" actions={saveButton} busy={busy}>
        <Notice kind={perfect ? "success" : "warning"}>{perfect ? "A perfect job" : report.tally}.</Notice>
        <Beds
          sought={sought?.faults === faults ? sought.fault : undefined}
          marksIn={(area) => itemsIn(faults, area).map((fault) => markOf(faults, fault))}
          beds={[
            { name: "Before", rows: report.before },
            { name: "As left", rows: report.after },
          ]}
        />
      </Panel>
      <div class="stack">
        {faults.length > 0 && (
          <Panel title="Where to look" busy={busy}>
            <ul class="faults">
              {shown.map((fault) => {
                const { look, badge, title } = markOf(faults, fault);
                return (
                  <li key={fault.index}>
                    <span class={`key ${look}`} aria-hidden="true">
                      {badge}
                    </span>
                    <span>{title}</span>
                    <button class="link" onClick={() => setSought({ faults, fault })}>
                      {placeOf(fault)}
                    </button>
                  </li>
                );
              })}
            </ul>
            {pager}
          </Panel>
        )}
        <Panel title="Invoice" busy={busy}>
          <p class="hint">Only items that were wholly removed are billed.</p>
          <InvoiceTable invoice={report.invoice} catalogue={report.catalogue} />
        </Panel>
      </div>
    </>
  );
}
