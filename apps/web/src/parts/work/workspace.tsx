// The frame round a view of stored work: any trouble with storing above it, and Undo below.
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useErrorBoundary } from "preact/hooks";
import { download } from "../files.tsx";
import { Notice } from "../notice.tsx";
import { UndoBar } from "./undo-bar.tsx";
import type { Work } from "./work.ts";

interface WorkspaceProps<State> {
  readonly work: Work<State>;
  /** "game", "notebook". */
  readonly what: string;
  /** Downloads the work as it stands in memory. */
  readonly onSave?: () => void;
  readonly children: ComponentChildren;
}

export function Workspace<State>(props: WorkspaceProps<State>): JSX.Element {
  return (
    <div class="workspace" data-unsaved={props.work.hasUnsavedChanges || undefined}>
      <StorageTrouble {...props} />
      <Guarded {...props} />
      <UndoBar work={props.work} />
    </div>
  );
}

/** Stored work that trips a bug would do so after every reload, so Undo has to outlive the view. */
function Guarded<State>({ work, what, onSave, children }: WorkspaceProps<State>): JSX.Element {
  const [bug, retry] = useErrorBoundary() as [unknown, () => void];
  useEffect(() => {
    if (bug !== undefined) retry();
  }, [work.state]);
  if (bug === undefined) return <>{children}</>;
  return (
    <Notice kind="error">
      <p>
        This view stopped: {bug instanceof Error ? bug.message : "no reason was given"}. Your work is kept.
        Undo the last step, or reload the page.
      </p>
      {onSave && (
        <div class="row">
          <button class="small" onClick={onSave}>
            Download the {what}
          </button>
        </div>
      )}
    </Notice>
  );
}

function StorageTrouble<State>({ work, what, onSave }: WorkspaceProps<State>): JSX.Element | null {
  const { trouble } = work;
  if (!trouble) return null;
  return (
    <Notice kind="error">
      <p>
        {trouble.kind === "unreadable"
          ? `The stored ${what} cannot be read: ${trouble.reason}. It has been left as it is, so what you do now is not being stored.`
          : `The ${what} could not be stored: ${trouble.reason}. It lasts only while this tab is open.`}
      </p>
      <div class="row">
        {trouble.kind === "unreadable" ? (
          <>
            <button class="small" onClick={() => download(`stored-${what}.txt`, trouble.text)}>
              Download what is stored
            </button>
            <button class="small" onClick={() => work.overwrite()}>
              Replace it with this {what}
            </button>
          </>
        ) : (
          <>
            {onSave && (
              <button class="small" onClick={onSave}>
                Download the {what}
              </button>
            )}
            <button class="small" onClick={() => work.sync()}>
              Try again
            </button>
          </>
        )}
      </div>
    </Notice>
  );
}
