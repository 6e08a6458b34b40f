// The job's text, with the settings by which it is read.
import type { InputWarning } from "@reckoner/core-garden";
import { InputError } from "@reckoner/text-io";
import type { JSX } from "preact";
import { Editor } from "../parts/editor.tsx";
import { Toggle } from "../parts/fields.tsx";
import { ValueField } from "../parts/value-field.tsx";
import { CellField } from "./cell-field.tsx";
import { soilOf, type Settings } from "./settings.ts";
import { changeSettings, jobOf, type GardenProps } from "./stored.ts";
import type { Refusal } from "./worker.ts";

const SWITCHES = { loose: "Loose grid", mirror: "Mirror images", rotate: "Quarter turns" } as const;

interface JobEditorProps extends GardenProps {
  readonly error: Refusal | undefined;
  readonly warnings?: readonly InputWarning[] | undefined;
  /** A search reads every grid as a loose one. */
  readonly isAlwaysLoose?: boolean;
}

export function JobEditor({ work, error, warnings, isAlwaysLoose }: JobEditorProps): JSX.Element {
  const { settings, job } = work.state;
  const fix = error?.fix;
  const names = isAlwaysLoose ? (["mirror", "rotate"] as const) : (["loose", "mirror", "rotate"] as const);

  function changeMarks(label: string, change: Partial<Settings>): void {
    const next = { ...settings, ...change };
    if (next.comment === soilOf(next)) throw new InputError("a comment cannot start with soil");
    changeSettings({ work }, label, change);
  }

  return (
    <Editor
      title="Job"
      hint="Any grid of text, or a job: width, height and count; a line for each unwanted item; then the bed."
      rows={10}
      text={jobOf(work.state)}
      isExample={job === null}
      onChange={(text, edit) => work.change(edit, { job: text })}
      error={error}
      warnings={warnings}
    >
      {fix && (
        <div class="row">
          <button
            key={fix.label}
            class="small"
            onClick={() => changeSettings({ work }, fix.label, fix.change)}
          >
            {fix.label}
          </button>
        </div>
      )}
      <div class="fields grid-settings">
        <CellField
          label="Soil"
          placeholder="dot"
          value={settings.soil}
          onChange={(soil) => changeMarks("Change the soil", { soil })}
        />
        <ValueField
          label="Comment mark"
          placeholder="none"
          value={settings.comment ?? ""}
          onCommit={(text) => changeMarks("Change the comment mark", { comment: text.trim() || undefined })}
        />
        {names.map((name) => (
          <Toggle
            key={name}
            label={SWITCHES[name]}
            checked={settings[name]}
            onChange={(isOn) =>
              changeSettings({ work }, `${SWITCHES[name]} ${isOn ? "on" : "off"}`, { [name]: isOn })
            }
          />
        ))}
      </div>
      {settings.loose && !isAlwaysLoose && (
        <p class="hint">
          In a loose grid, items may lie on the edge or within others, and rows may be short.
        </p>
      )}
    </Editor>
  );
}
