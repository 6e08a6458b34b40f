// The Tidy view: the census, the bed before and after, and an invoice that edits the job.
import type { Picture, Rectangle } from "@reckoner/core-garden";
import { plural } from "@reckoner/text-io";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { download } from "../../parts/files.tsx";
import { Notice } from "../../parts/notice.tsx";
import { sentence } from "../../parts/outcome.ts";
import { Panel } from "../../parts/panel.tsx";
import { useAnswer } from "../../parts/use-answer.ts";
import { cut, itemsIn } from "../bed/area.ts";
import { Beds, type Mark } from "../bed/bed.tsx";
import { hueOf } from "../bed/specimen.tsx";
import { InvoiceTable } from "../invoice-table.tsx";
import { JobEditor } from "../job-editor.tsx";
import { jobs } from "../jobs.ts";
import { flagsFor, soilOf } from "../settings.ts";
import { jobOf, type GardenProps } from "../stored.ts";
import { Verdict } from "../verdict.tsx";
import { Census } from "./census.tsx";
import type { Tidied } from "./tidy-jobs.ts";
import { useAmendments } from "./use-amendments.ts";

type OnPick = (shape: Picture & { readonly kind: number }) => void;

function marksIn(area: Rectangle, { items, before, catalogue, settings }: Tidied, onPick: OnPick): Mark[] {
  return itemsIn(items, area).map((item) => {
    const entry = catalogue[item.kind];
    const onClick = (): void => onPick({ ...item, picture: cut(before, item, soilOf(settings)).join("") });
    if (!entry) return { box: item, look: "wanted", title: "Click to make this unwanted", onClick };
    const badge = String(item.kind + 1);
    return { box: item, look: "unwanted", title: entry.name, badge, hue: hueOf(item.kind), onClick };
  });
}

const JOB_FILE = "garden-job.txt";

function verdictOf({ items, shapeCount, invoice }: Tidied): string {
  return `${plural(items.length, "item")} in ${plural(shapeCount, "shape")}. The invoice comes to ${invoice.total}.`;
}

/** When it is not `active` it draws nothing, but amendments that are under way are still made. */
export function TidyView({ work, active }: GardenProps & { active: boolean }): JSX.Element | null {
  const { settings } = work.state;
  const job = jobOf(work.state);
  const { answer, fresh } = useAnswer(
    () => (active && job.trim() ? jobs.tidy(job, settings) : undefined),
    [active, job, settings],
  );
  const { amend, settled, isAmending, refusal } = useAmendments({ work });
  const [picked, setPicked] = useState<{ kind: number }>();
  if (!active) return null;
  const report = answer?.value;
  const labels = { busy: !fresh || isAmending, isExample: work.state.job === null };
  const flags = flagsFor(settings);

  const pick: OnPick = (shape) => {
    if (shape.kind >= 0) setPicked({ kind: shape.kind });
    else void amend({ add: shape }).then((kind) => kind !== undefined && setPicked({ kind }));
  };

  /** What is on show may be behind the job, so a file is worked out afresh. */
  async function save(name: string, form: "asJob" | "tidyAsText"): Promise<void> {
    await settled();
    const { value, error } = await jobs[form](jobOf(work.state), work.state.settings);
    if (!error) download(name, value);
  }

  const downloads = (
    <>
      <button class="small" onClick={() => void save(JOB_FILE, "asJob")}>
        Download job
      </button>
      <button class="small" onClick={() => void save("garden-tidied.txt", "tidyAsText")}>
        Download result
      </button>
    </>
  );

  return (
    <>
      <Verdict text={report && verdictOf(report)} {...labels} />
      <div class="columns wide-left">
        <JobEditor
          work={work}
          error={answer?.error}
          warnings={report && [...report.warnings, ...report.hints]}
        />
        {report && (
          <>
            <Census report={report} {...labels} onPick={pick} />
            <Panel title="Flowerbed" actions={downloads} {...labels}>
              {flags.length > 0 && (
                <p class="hint">
                  A job’s file does not hold these settings. For the same bill, run{" "}
                  <code class="command">{["reckoner garden tidy", ...flags, JOB_FILE].join(" ")}</code>
                </p>
              )}
              <Beds
                soil={soilOf(report.settings)}
                marksIn={(area) => marksIn(area, report, pick)}
                beds={[
                  { name: "Before", rows: report.before },
                  { name: "After", rows: report.after, without: "unwanted" },
                ]}
              />
            </Panel>
            <Panel title="Invoice" {...labels}>
              <InvoiceTable
                invoice={report.invoice}
                catalogue={report.catalogue}
                soil={soilOf(report.settings)}
                onAmend={(amendment) => void amend(amendment)}
                picked={labels.busy ? undefined : picked}
                onServed={() => setPicked(undefined)}
              />
              {refusal && <Notice kind="error">{sentence(refusal)}</Notice>}
            </Panel>
          </>
        )}
      </div>
    </>
  );
}
