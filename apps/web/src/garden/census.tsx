import type { Shape } from "@reckoner/core-garden";
import type { JSX } from "preact";
import { usePage } from "../parts/pager.tsx";
import { Panel } from "../parts/panel.tsx";
import { placeOf } from "./area.ts";
import { Specimen } from "./specimen.tsx";
import type { Tidied } from "./worker.ts";

const SHAPES_A_PAGE = 12;

interface CensusProps {
  readonly report: Tidied;
  readonly busy: boolean;
  readonly onPick: (shape: Shape) => void;
}

export function Census({ report, busy, onPick }: CensusProps): JSX.Element {
  const { shapes, shapeCount, catalogue } = report;
  const { shown, pager } = usePage(shapes, SHAPES_A_PAGE, "shapes");
  return (
    <Panel title="Census" actions={pager} busy={busy}>
      <p class="hint">
        {shapeCount === 0 ? "The bed is empty." : "Choose a shape, here or in the bed, to make it unwanted."}
        {shapeCount > shapes.length && ` These are the commonest of ${shapeCount.toLocaleString("en")}.`}
      </p>
      <ul class="census">
        {shown.map((shape) => (
          <li key={placeOf(shape)}>
            <button title={`First at ${placeOf(shape)}`} onClick={() => onPick(shape)}>
              <Specimen shape={shape} kind={shape.kind} />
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
