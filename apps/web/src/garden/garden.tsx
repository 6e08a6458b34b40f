import type { JSX } from "preact";
import { useState } from "preact/hooks";
import EXAMPLE from "../../../../examples/garden-1.in?raw";
import { AuditView } from "./audit.tsx";
import { TidyView } from "./tidy.tsx";
import "./garden.css";

export function Garden({ view }: { view: string }): JSX.Element {
  const [job, setJob] = useState(EXAMPLE);
  const [mirror, setMirror] = useState(false);
  const shared = { job, isExample: job === EXAMPLE, setJob, mirror, setMirror };
  return (
    <>
      <TidyView {...shared} active={view === "tidy"} />
      <AuditView {...shared} active={view === "audit"} />
    </>
  );
}
