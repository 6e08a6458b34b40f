// The bed's shapes with their counts, each a button that makes it unwanted.
import type { Shape } from "@reckoner/core-garden";
import { plural } from "@reckoner/text-io";
import type { JSX } from "preact";
import { usePage } from "../../parts/pager.tsx";
import { Panel } from "../../parts/panel.tsx";
import { placeOf } from "../bed/area.ts";
import { Specimen } from "../bed/specimen.tsx";
import { soilOf } from "../settings.ts";
import type { Tidied } from "./tidy-jobs.ts";

const SHAPES_A_PAGE = 12;

interface CensusProps {
  readonly report: Tidied;
  readonly busy: boolean;
  readonly isExample: boolean;
  readonly onPick: (shape: Shape) => void;
}

export function Census({ report, onPick, ...labels }: CensusProps): JSX.Element {
  const { shapes, shapeCount, catalogue } = report;
  const { shown, pager } = usePage(shapes, SHAPES_A_PAGE, "shapes");
  return (
    <Panel title="Census" actions={pager} {...labels}>
      <p class="hint">
        {shapeCount === 0 ? "The bed is empty." : "Choose a shape, here or in the bed, to make it unwanted."}
        {shapeCount > shapes.length && ` These are the commonest of ${shapeCount.toLocaleString("en")}.`}
      </p>
      <ul class="census">
        {shown.map((shape) => (
          <li key={`${shape.width} ${shape.picture}`}>
            <button
              title={`${plural(shape.cells, "cell")}, first at ${placeOf(shape)}`}
              onClick={() => onPick(shape)}
            >
              <Specimen shape={shape} kind={shape.kind} soil={soilOf(report.settings)} />
              <span class="hint">× {shape.count}</span>
              <span class="spoken">
                {shape.kind < 0 ? "wanted" : `unwanted: ${catalogue[shape.kind]?.name ?? ""}`}
              </span>
            </button>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
