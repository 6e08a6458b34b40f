import { formatInvoice, type Entry, type Picture, type Rectangle } from "@reckoner/core-garden";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { download } from "../parts/files.tsx";
import { Notice } from "../parts/notice.tsx";
import { sentence } from "../parts/outcome.ts";
import { usePage } from "../parts/pager.tsx";
import { Panel } from "../parts/panel.tsx";
import { useAnswer } from "../parts/use-answer.ts";
import { Beds, cut, overlaps, type Mark } from "./bed.tsx";
import { InvoiceTable } from "./invoice.tsx";
import { JobEditor, type GardenProps } from "./job-editor.tsx";
import { jobs } from "./jobs.ts";
import { Specimen, hueOf } from "./specimen.tsx";
import type { Amendment, Tidied } from "./worker.ts";

const SHAPES_A_PAGE = 24;
type Pick = (shape: Picture, kind: number) => void;

export function TidyView(props: GardenProps): JSX.Element | null {
  const { active, job, setJob, mirror } = props;
  const { answer } = useAnswer(
    () => (active && job.trim() ? jobs.tidy(job, mirror) : undefined),
    [active, job, mirror],
  );
  const [picked, setPicked] = useState<{ kind: number }>();
  const [refusal, setRefusal] = useState<string>();
  const latest = useRef({ job, queue: Promise.resolve() }).current;
  latest.job = job;
  if (!active) return null;
  const report = answer?.value;

  /** Amendments take turns, so that each starts from the text that the last one made. */
  function amend(amendment: Amendment): void {
    latest.queue = latest.queue.then(async () => {
      const before = latest.job;
      const { value, error } = await jobs.amend(before, amendment);
      setRefusal(error?.message);
      if (!error && latest.job === before) setJob((latest.job = value));
    });
  }
  const pick: Pick = (shape, kind) => {
    if (kind < 0) amend({ add: shape });
    setPicked({ kind: kind < 0 ? (report?.catalogue.length ?? 0) : kind });
  };
  const change = (kind: number, change: Partial<Entry> | "remove"): void => {
    const entry = report?.catalogue[kind];
    if (entry) amend({ entry, kind, change });
  };
  const downloads = report && (
    <>
      <button class="small" onClick={() => download("garden-job.txt", job)}>
        Download job
      </button>
      <button
        class="small"
        onClick={() =>
          download("garden-tidied.txt", `${report.after.join("\n")}\n${formatInvoice(report.invoice)}`)
        }
      >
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
      {report && (
        <>
          <Census report={report} onPick={pick} />
          <Panel title="Flowerbed" actions={downloads}>
            <Beds
              beds={[
                { name: "Before", rows: report.before, marksIn: (area) => marksIn(area, report, pick) },
                {
                  name: "After",
                  rows: report.after,
                  marksIn: (area) => marksIn(area, report, pick).filter(({ look }) => look === "wanted"),
                },
              ]}
            />
          </Panel>
          <Panel title="Invoice">
            <InvoiceTable
              invoice={report.invoice}
              catalogue={report.catalogue}
              onChange={change}
              picked={picked}
            />
            {refusal && <Notice kind="error">{sentence(refusal)}</Notice>}
          </Panel>
        </>
      )}
    </div>
  );
}

function marksIn(area: Rectangle, { items, before, catalogue }: Tidied, onPick: Pick): Mark[] {
  const marks: Mark[] = [];
  for (let i = 0; i < items.length; i++) {
    const item = {
      row: items.row[i] ?? 0,
      column: items.column[i] ?? 0,
      width: items.width[i] ?? 0,
      height: items.height[i] ?? 0,
    };
    if (!overlaps(item, area)) continue;
    const kind = items.kind[i] ?? -1;
    const entry = catalogue[kind];
    marks.push({
      ...item,
      ...(entry
        ? { look: "unwanted", title: entry.name, badge: String(kind + 1), hue: hueOf(kind) }
        : { look: "wanted", title: "Click to make this unwanted" }),
      onClick: () => onPick({ ...item, picture: cut(before, item).join("") }, kind),
    });
  }
  return marks;
}

function Census({ report, onPick }: { report: Tidied; onPick: Pick }): JSX.Element {
  const { shown, pager } = usePage(report.shapes, SHAPES_A_PAGE, "shapes");
  const { shapes, shapeCount } = report;
  return (
    <Panel title="Census">
      <p class="hint">
        {shapeCount === 0
          ? "The bed is empty."
          : "Choose a shape, here or in the bed, to make it unwanted and set its fee."}
        {shapeCount > shapes.length && ` These are the commonest of ${shapeCount.toLocaleString("en")}.`}
      </p>
      <ul class="census">
        {shown.map((shape) => (
          <li key={`${shape.row} ${shape.column}`}>
            <button
              title={`First at row ${shape.row}, column ${shape.column}`}
              onClick={() => onPick(shape, shape.kind)}
            >
              <Specimen shape={shape} kind={shape.kind} />
              <span class="hint">× {shape.count}</span>
              <span class="spoken">{shape.kind < 0 ? "wanted" : "unwanted"}</span>
            </button>
          </li>
        ))}
      </ul>
      {pager}
    </Panel>
  );
}
