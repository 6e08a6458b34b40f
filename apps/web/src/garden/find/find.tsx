// The Find view: a pattern, typed or selected in the grid, and the places where it lies.
import type { Rectangle } from "@reckoner/core-garden";
import { plural } from "@reckoner/text-io";
import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { Editor } from "../../parts/editor.tsx";
import { Notice } from "../../parts/notice.tsx";
import { Panel } from "../../parts/panel.tsx";
import { useAnswer } from "../../parts/use-answer.ts";
import { useWhile } from "../../parts/use-while.ts";
import { cut, itemsIn, placeOf, sizeOf, type Item } from "../bed/area.ts";
import { Beds, type Mark } from "../bed/bed.tsx";
import { PlaceList } from "../bed/place-list.tsx";
import { CellField } from "../cell-field.tsx";
import { JobEditor } from "../job-editor.tsx";
import { jobs } from "../jobs.ts";
import { besideJob, changeSettings, jobOf, type GardenProps } from "../stored.ts";
import { Verdict } from "../verdict.tsx";
import type { Grid, Matches } from "./find-jobs.ts";
import { useSelection } from "./use-selection.ts";

const EXAMPLE = "\\@\n";

function markOf({ turns }: Matches, match: Item): Mark {
  const turn = turns[match.kind];
  return { box: match, look: "match", title: turn ? `Match, ${turn}` : "Match" };
}

export function FindView({ work }: GardenProps): JSX.Element {
  const { settings } = work.state;
  const job = jobOf(work.state);
  const pattern = besideJob(work.state, "pattern", EXAMPLE);
  const hasGrid = job.trim() !== "";
  const reading = useAnswer(
    () => (hasGrid ? jobs.readGrid(job, settings) : undefined),
    [job, settings.soil, settings.comment],
  );
  const { answer, fresh } = useAnswer(
    () => (hasGrid && /[^\n]/.test(pattern.text) ? jobs.search(job, settings, pattern.text) : undefined),
    [job, settings, pattern.text],
  );
  const [grid, matches, error] = [reading.answer?.value, answer?.value, answer?.error];
  const busy = !fresh || !reading.fresh;
  const isExample = work.state.job === null;
  const [sought, setSought] = useWhile<Item>(matches);

  return (
    <>
      <Verdict
        text={matches && `${plural(matches.count, "match", "matches")}.`}
        isExample={isExample}
        busy={busy}
      />
      <div class="columns wide-left">
        <JobEditor
          work={work}
          error={reading.answer?.error ?? (error?.isBesideJob ? undefined : error)}
          warnings={grid?.warnings}
          isAlwaysLoose
        />
        <Editor
          title="Pattern"
          hint="A rectangle that must match cell for cell, soil included."
          rows={4}
          text={pattern.text}
          isExample={pattern.isExample}
          onChange={(text, edit) => work.change(edit, { pattern: text })}
          error={error?.isBesideJob ? error : undefined}
          warnings={matches?.patternWarnings}
        >
          <div class="fields grid-settings">
            <CellField
              label="Wildcard"
              placeholder="none"
              value={settings.any}
              onChange={(any) => changeSettings({ work }, "Change the wildcard", { any })}
            />
          </div>
        </Editor>
        {grid && <GridPanel {...{ work, grid, matches, sought, busy }} />}
        {matches && matches.count > 0 && (
          <Panel title="Matches" busy={busy} isExample={isExample}>
            {matches.count > matches.length && (
              <p class="hint">The first {matches.length.toLocaleString("en")} are listed and drawn.</p>
            )}
            <PlaceList
              items={matches}
              what="matches"
              markOf={(match) => markOf(matches, match)}
              onSeek={setSought}
            />
          </Panel>
        )}
      </div>
    </>
  );
}

interface GridPanelProps extends GardenProps {
  readonly grid: Grid;
  readonly matches: Matches | undefined;
  readonly sought: Rectangle | undefined;
  readonly busy: boolean;
}

function GridPanel({ work, grid, matches, sought, busy }: GridPanelProps): JSX.Element {
  const helpId = useId();
  const [refusal, setRefusal] = useWhile<string>(work.state);
  const { selected, controls } = useSelection(sizeOf(grid.rows), grid, (rectangle) => {
    const rows = cut(grid.rows, rectangle, grid.soil);
    const { comment } = work.state.settings;
    if (comment !== undefined && rows.some((row) => row.startsWith(comment))) {
      setRefusal(
        `A row of that selection starts with ${comment}, as a comment does. Start a column further left.`,
      );
    } else {
      work.change("Select a pattern", { pattern: `${rows.join("\n")}\n` });
    }
  });

  return (
    <Panel title="Grid" busy={busy} isExample={work.state.job === null}>
      <p id={helpId} class="hint">
        Select what to find: drag, or tap two corners. By keyboard, arrows move, Shift and arrows select, and
        Enter finds.
      </p>
      <Beds
        beds={[{ name: "Grid to search", rows: grid.rows }]}
        soil={grid.soil}
        marksIn={(area) => (matches ? itemsIn(matches, area).map((match) => markOf(matches, match)) : [])}
        sought={sought}
        selected={selected}
        controls={{ ...controls, "aria-describedby": helpId }}
      />
      <p class="hint selection" role="status">
        {selected && `${selected.width} × ${selected.height} selected at ${placeOf(selected)}.`}
      </p>
      {refusal && <Notice kind="error">{refusal}</Notice>}
    </Panel>
  );
}
