// The Audit view: the faults in a bed as the gardener left it.
import type { JSX } from "preact";
import EXAMPLE from "../../../../../examples/garden-1.after?raw";
import { Editor } from "../../parts/editor.tsx";
import { download } from "../../parts/files.tsx";
import { Notice } from "../../parts/notice.tsx";
import { Panel } from "../../parts/panel.tsx";
import { useAnswer } from "../../parts/use-answer.ts";
import { useWhile } from "../../parts/use-while.ts";
import { itemsIn, type Item } from "../bed/area.ts";
import { Beds, type Mark } from "../bed/bed.tsx";
import { PlaceList } from "../bed/place-list.tsx";
import { InvoiceTable } from "../invoice-table.tsx";
import { JobEditor } from "../job-editor.tsx";
import { jobs } from "../jobs.ts";
import { besideJob, jobOf, type GardenProps } from "../stored.ts";
import { Verdict } from "../verdict.tsx";
import type { Audited } from "./audit-jobs.ts";
import type { Faults } from "./faults.ts";

const BADGES = { missed: "M", damaged: "D", added: "A" };

function markOf({ kinds }: Faults, fault: Item): Mark {
  const { type = "added", title = "" } = kinds[fault.kind] ?? {};
  return { box: fault, look: type, title, badge: BADGES[type] };
}

export function AuditView({ work }: GardenProps): JSX.Element {
  const { settings } = work.state;
  const job = jobOf(work.state);
  const after = besideJob(work.state, "after", EXAMPLE);
  const { answer, fresh } = useAnswer(
    () => (job.trim() && after.text ? jobs.audit(job, settings, after.text) : undefined),
    [job, settings, after.text],
  );
  const [report, error] = [answer?.value, answer?.error];
  const isExample = work.state.job === null;

  async function save(): Promise<void> {
    const { value, error } = await jobs.auditAsText(job, settings, after.text);
    if (!error) download("garden-audit.txt", value);
  }

  return (
    <>
      <Verdict text={report?.verdict} isExample={isExample} busy={!fresh} />
      <div class="columns wide-left">
        <JobEditor work={work} error={error?.isBesideJob ? undefined : error} warnings={report?.warnings} />
        <Editor
          title="Bed as left"
          hint="The bed as it was left: bare, with its invoice, or as the JSON of tidy."
          rows={12}
          text={after.text}
          isExample={after.isExample}
          onChange={(text, edit) => work.change(edit, { after: text })}
          error={error?.isBesideJob ? error : undefined}
          warnings={report?.invoiceWarnings}
        />
        {report && (
          <Findings report={report} busy={!fresh} isExample={isExample} onSave={() => void save()} />
        )}
      </div>
    </>
  );
}

interface FindingsProps {
  readonly report: Audited;
  readonly busy: boolean;
  readonly isExample: boolean;
  readonly onSave: () => void;
}

function Findings({ report, onSave, ...labels }: FindingsProps): JSX.Element {
  const { faults, soil } = report;
  const [sought, setSought] = useWhile<Item>(faults);
  const saveButton = (
    <button class="small" onClick={onSave}>
      Download audit
    </button>
  );

  return (
    <>
      <Panel title="Faults" actions={saveButton} {...labels}>
        <Notice kind={report.perfect && report.invoiceWarnings.length === 0 ? "success" : "warning"}>
          {report.verdict}
        </Notice>
        <Beds
          soil={soil}
          sought={sought}
          marksIn={(area) => itemsIn(faults, area).map((fault) => markOf(faults, fault))}
          beds={[
            { name: "Before", rows: report.before },
            { name: "As left", rows: report.after },
          ]}
        />
      </Panel>
      <div class="stack">
        {faults.length > 0 && (
          <Panel title="Where to look" {...labels}>
            <PlaceList
              items={faults}
              what="faults"
              markOf={(fault) => markOf(faults, fault)}
              onSeek={setSought}
            />
          </Panel>
        )}
        <Panel title="Invoice" {...labels}>
          <p class="hint">Only items that were wholly removed are billed.</p>
          <InvoiceTable invoice={report.invoice} catalogue={report.catalogue} soil={soil} />
        </Panel>
      </div>
    </>
  );
}
