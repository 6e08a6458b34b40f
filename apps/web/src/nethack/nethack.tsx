import {
  emptyNotebook,
  formatNotebook,
  parseNotebook,
  type Context,
  type Notebook,
} from "@reckoner/core-nethack";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { download } from "../parts/files.tsx";
import type { Format } from "../parts/shelf.ts";
import { ShelfTrouble, useShelf } from "../parts/use-shelf.tsx";
import { NotebookView } from "./notebook.tsx";
import { PriceView } from "./price.tsx";
import { ScreenView } from "./screen.tsx";
import "./nethack.css";

const NOTEBOOK: Format<Notebook> = { initial: emptyNotebook(), parse: parseNotebook, format: formatNotebook };

export function Nethack({ view }: { view: string }): JSX.Element | null {
  const shelf = useShelf("nethack-notebook", NOTEBOOK);
  const [context, setContext] = useState<Context>({});
  const notebook = shelf.value;
  if (!notebook) return null;
  const save = (): void => download("nethack-notebook.json", formatNotebook(notebook));
  const change = (how: (before: Notebook) => Notebook): Notebook => shelf.change(how);
  return (
    <div class="stack">
      <ShelfTrouble shelf={shelf} what="notebook" onSave={save} />
      <ScreenView active={view === "screen"} {...{ notebook, change, context, setContext }} />
      <PriceView active={view === "price"} />
      <NotebookView
        active={view === "notebook"}
        onNewGame={() => setContext({})}
        {...{ notebook, change, save }}
      />
    </div>
  );
}
