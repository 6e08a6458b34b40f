// The NetHack tool: its three views.
import { formatNotebook } from "@reckoner/core-nethack";
import type { JSX } from "preact";
import { download } from "../parts/files.tsx";
import { useWork } from "../parts/work/use-work.ts";
import { Workspace } from "../parts/work/workspace.tsx";
import { useIntake } from "./notebook/intake.tsx";
import { NotebookView } from "./notebook/notebook.tsx";
import { PriceView } from "./price/price.tsx";
import { ScreenView } from "./screen/screen.tsx";
import { GAME, type GameProps } from "./stored.ts";
import "./nethack.css";

export function Nethack({ view }: { view: string }): JSX.Element {
  const work = useWork("nethack", GAME);
  return (
    <>
      {work && <GameViews work={work} view={view} />}
      <PriceView active={view === "price"} />
    </>
  );
}

function GameViews({ work, view }: GameProps & { view: string }): JSX.Element | null {
  // A long recording goes on being read during a look at another view.
  const intake = useIntake(work);
  if (view !== "screen" && view !== "notebook") return null;
  const save = (): void => download("nethack-notebook.json", formatNotebook(work.state.notebook));
  function openInNotebook(file: File): void {
    location.hash = "#/nethack/notebook";
    intake.take(file);
  }
  return (
    <Workspace work={work} what="notebook" onSave={save}>
      {view === "screen" ? (
        <ScreenView work={work} onRecording={openInNotebook} />
      ) : (
        <NotebookView work={work} intake={intake} onSave={save} />
      )}
    </Workspace>
  );
}
