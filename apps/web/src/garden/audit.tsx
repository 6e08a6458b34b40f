import { formatInvoice, type AuditReport, type Rectangle } from "@reckoner/core-garden";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import EXAMPLE from "../../../../examples/garden-1.after?raw";
import { Editor } from "../parts/editor.tsx";
import { download } from "../parts/files.tsx";
import { Notice } from "../parts/notice.tsx";
import { usePage } from "../parts/pager.tsx";
import { Panel } from "../parts/panel.tsx";
import { useAnswer } from "../parts/use-answer.ts";
import { Beds, overlaps, type Mark } from "./bed.tsx";
import { InvoiceTable } from "./invoice.tsx";
import { JobEditor, type GardenProps } from "./job-editor.tsx";
import { jobs } from "./jobs.ts";

const FAULTS_A_PAGE = 6;

function faultMarks({ missed, damaged, added, catalogue }: AuditReport): Mark[] {
  return [
    ...missed.map((fault) => ({
      ...fault,
      look: "missed",
      badge: "M",
      title: `Missed: ${catalogue[fault.kind]?.name ?? ""}, ${fault.state}`,
    })),
    ...damaged.map((fault) => ({
      ...fault,
      look: "damaged",
      badge: "D",
      title: `Damaged: a wanted item, ${fault.state}`,
    })),
    ...added.map((fault) => ({ ...fault, look: "added", badge: "A", title: "Added" })),
  ];
}

const placeOf = ({ row, column }: Rectangle): string => `row ${row}, column ${column}`;

export function AuditView(props: GardenProps): JSX.Element | null {
  const { active, job, mirror } = props;
  const [after, setAfter] = useState(EXAMPLE);
  const [lookAt, setLookAt] = useState<Mark>();
  const { answer } = useAnswer(
    () => (active && job.trim() && after.trim() ? jobs.audit(job, after, mirror) : undefined),
    [active, job, after, mirror],
  );
  const report = answer?.value;
  const faults = useMemo(() => (report ? faultMarks(report) : []), [report]);
  const { shown, pager } = usePage(faults, FAULTS_A_PAGE, "faults");
  if (!active) return null;

  const marksIn = (area: Rectangle): Mark[] =>
    faults
      .filter((fault) => overlaps(fault, area))
      .map((fault) => (fault === lookAt ? { ...fault, look: `${fault.look} sought` } : fault));
  const save = (report: AuditReport): void =>
    download(
      "garden-audit.txt",
      faults.map((fault) => `${fault.title} (${placeOf(fault)})\n`).join("") + formatInvoice(report.invoice),
    );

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
        onChange={setAfter}
        error={answer?.input === "after" ? answer.error : undefined}
      />
      {report && (
        <>
          <Panel
            title="Faults"
            actions={
              <button class="small" onClick={() => save(report)}>
                Download audit
              </button>
            }
          >
            <Notice kind={report.perfect ? "success" : "warning"}>
              {report.perfect
                ? "A perfect job."
                : `${report.missed.length} missed, ${report.damaged.length} damaged, ${report.added.length} added.`}
            </Notice>
            <Beds
              lookAt={lookAt}
              beds={[
                { name: "Before", rows: report.before, marksIn },
                { name: "As left", rows: report.after, marksIn },
              ]}
            />
          </Panel>
          <div class="stack">
            {faults.length > 0 && (
              <Panel title="Where to look">
                <ul class="faults">
                  {shown.map((fault, i) => (
                    <li key={i}>
                      <span class={`key ${fault.look}`} aria-hidden="true">
                        {fault.badge}
                      </span>
                      <span>{fault.title}</span>
                      <button class="link" onClick={() => setLookAt(fault)}>
                        {placeOf(fault)}
                      </button>
                    </li>
                  ))}
                </ul>
                {pager}
              </Panel>
            )}
            <Panel title="Invoice">
              <p class="hint">Only items that were wholly removed are billed.</p>
              <InvoiceTable invoice={report.invoice} catalogue={report.catalogue} />
            </Panel>
          </div>
        </>
      )}
    </div>
  );
}
