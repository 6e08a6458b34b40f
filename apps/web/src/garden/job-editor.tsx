import type { InputWarning } from "@reckoner/core-garden";
import type { JSX } from "preact";
import { Editor } from "../parts/editor.tsx";
import { Toggle } from "../parts/fields.tsx";

/** What the two views share. One that is not `active` keeps its state, and does no work. */
export interface GardenProps {
  readonly active: boolean;
  readonly job: string;
  readonly isExample: boolean;
  readonly setJob: (job: string) => void;
  readonly mirror: boolean;
  readonly setMirror: (mirror: boolean) => void;
}

interface JobEditorProps extends GardenProps {
  readonly error: InputWarning | undefined;
  readonly warnings: readonly InputWarning[] | undefined;
}

export function JobEditor(props: JobEditorProps): JSX.Element {
  const { job, isExample, setJob, mirror, setMirror, error, warnings } = props;
  return (
    <Editor
      title="Job"
      hint="Width, height and count; a line for each unwanted item; then the bed. A bare bed will do to start from."
      rows={10}
      text={job}
      pasteReplaces={isExample}
      onChange={setJob}
      error={error}
      warnings={warnings}
    >
      <Toggle label="Also match items flipped left to right" checked={mirror} onChange={setMirror} />
    </Editor>
  );
}
