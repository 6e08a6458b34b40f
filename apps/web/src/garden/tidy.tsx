import type { Picture, Rectangle } from "@reckoner/core-garden";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { download } from "../parts/files.tsx";
import { Notice } from "../parts/notice.tsx";
import { sentence } from "../parts/outcome.ts";
import { Panel } from "../parts/panel.tsx";
import { useAnswer } from "../parts/use-answer.ts";
import { cut, itemsIn } from "./area.ts";
import { Beds, type Mark } from "./bed.tsx";
import { Census } from "./census.tsx";
import { InvoiceTable } from "./invoice.tsx";
import { JobEditor, type GardenProps } from "./job-editor.tsx";
import { jobs } from "./jobs.ts";
import { hueOf } from "./specimen.tsx";
import { useAmendments } from "./use-amendments.ts";
import type { Tidied } from "./worker.ts";

type OnPick = (shape: Picture & { readonly kind: number }) => void;

function marksIn(area: Rectangle, { items, before, catalogue }: Tidied, onPick: OnPick): Mark[] {
  return itemsIn(items, area).map((item) => {
    const entry = catalogue[item.kind];
    const onClick = (): void => onPick({ ...item, picture: cut(before, item).join("") });
    if (!entry) return { box: item, look: "wanted", title: "Click to make this unwanted", onClick };
    const badge = String(item.kind + 1);
    return { box: item, look: "unwanted", title: entry.name, badge, hue: hueOf(item.kind), onClick };
  });
}

export function TidyView(props: GardenProps): JSX.Element | null {
  const { active, job, setJob, mirror } = props;
  const { answer, fresh } = useAnswer(
    () => (active && job.trim() ? jobs.tidy(job, mirror) : undefined),
    [active, job, mirror],
  );
  const { amend, amendedJob, refusal } = useAmendments(job, setJob);
  const [picked, setPicked] = useState<{ kind: number }>();
  if (!active) return null;
  const report = answer?.value;

  const pick: OnPick = (shape) => {
    if (shape.kind >= 0) setPicked({ kind: shape.kind });
    else void amend({ add: shape }).then((kind) => kind !== undefined && setPicked({ kind }));
  };

  async function saveJob(): Promise<void> {
    download("garden-job.txt", await amendedJob());
  }

  /** The result on show may be behind the job, so this one is worked out afresh. */
  async function saveResult(): Promise<void> {
    const { value, error } = await jobs.tidyAsText(await amendedJob(), mirror);
    if (!error) download("garden-tidied.txt", value);
  }

  const downloads = (
    <>
      <button class="small" onClick={() => void saveJob()}>
        Download job
      </button>
      <button class="small" onClick={() => void saveResult()}>
        Download result
      </button>
    </>
  );

  return (
    <div class="columns wide-left">
      <JobEditor
        {...props}
        error={answer?.error}
        warnings={report && [...report.warnings, ...report.hints]}
      />
      <p class="spoken" role="status">
        {report && `The invoice comes to ${report.invoice.total}.`}
      </p>
      {report && (
        <>
          <Census report={report} busy={!fresh} onPick={pick} />
          <Panel title="Flowerbed" actions={downloads} busy={!fresh}>
            <Beds
              marksIn={(area) => marksIn(area, report, pick)}
              beds={[
                { name: "Before", rows: report.before },
                { name: "After", rows: report.after, without: "unwanted" },
              ]}
            />
          </Panel>
          <Panel title="Invoice" busy={!fresh}>
            <InvoiceTable
              invoice={report.invoice}
              catalogue={report.catalogue}
              onAmend={(amendment) => void amend(amendment)}
              picked={fresh ? picked : undefined}
              onServed={() => setPicked(undefined)}
            />
            {refusal && <Notice kind="error">{sentence(refusal)}</Notice>}
          </Panel>
        </>
      )}
    </div>
  );
}
