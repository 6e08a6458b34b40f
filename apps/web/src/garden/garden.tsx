// The garden tool: three views of one stored job.
import type { JSX } from "preact";
import { download } from "../parts/files.tsx";
import { useWork } from "../parts/work/use-work.ts";
import { Workspace } from "../parts/work/workspace.tsx";
import { AuditView } from "./audit/audit.tsx";
import { FindView } from "./find/find.tsx";
import { GARDEN, jobOf } from "./stored.ts";
import { TidyView } from "./tidy/tidy.tsx";
import "./garden.css";

export function Garden({ view }: { view: string }): JSX.Element | null {
  const work = useWork("garden", GARDEN);
  if (!work) return null;
  return (
    <Workspace work={work} what="job" onSave={() => download("garden-job.txt", jobOf(work.state))}>
      <TidyView work={work} active={view === "tidy"} />
      {view === "find" && <FindView work={work} />}
      {view === "audit" && <AuditView work={work} />}
    </Workspace>
  );
}
