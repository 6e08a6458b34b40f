import type { InputWarning } from "@reckoner/core-garden";
import type { ComponentChildren, JSX } from "preact";
import { Editor } from "../parts/editor.tsx";

/** What the two views share. One that is not `active` keeps its state, and does no work. */
export interface GardenProps {
  readonly active: boolean;
  readonly job: string;
  readonly setJob: (job: string) => void;
  readonly mirror: boolean;
  readonly options: ComponentChildren;
}

interface JobEditorProps extends GardenProps {
  readonly error: InputWarning | undefined;
  readonly warnings: readonly InputWarning[] | undefined;
}

export function JobEditor({ job, setJob, options, error, warnings }: JobEditorProps): JSX.Element {
  return (
    <Editor
      title="Job"
      hint="Width, height and count; a line for each unwanted item; then the bed. A bare bed will do to start from."
      rows={10}
      text={job}
      onChange={setJob}
      error={error}
      warnings={warnings}
    >
      {options}
    </Editor>
  );
}
