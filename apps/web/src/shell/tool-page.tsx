// Loads a tool when it is first opened.
import type { ComponentType, JSX } from "preact";
import { useEffect, useErrorBoundary, useState } from "preact/hooks";
import { Notice } from "../parts/notice.tsx";
import type { Tool } from "./tools.ts";

/** A tool's heading and views. With no `view` it is out of sight, and keeps its state. */
export function ToolPage({ tool, view }: { tool: Tool; view: string | undefined }): JSX.Element {
  const [loaded, setLoaded] = useState<{ Body: ComponentType<{ view: string }> }>();
  const [failure, setFailure] = useState<string>();
  useErrorBoundary((error) => setFailure(String(error)));
  useEffect(() => {
    tool.load().then(
      (Body) => setLoaded({ Body }),
      (error: unknown) => setFailure(String(error)),
    );
  }, [tool]);

  return (
    <div class={`tool ${tool.id}`} hidden={view === undefined}>
      <div class="tool-head">
        <div>
          <h1>{tool.headline}</h1>
          <p>{tool.summary}</p>
        </div>
        <nav class="views" aria-label={`${tool.name} views`}>
          {tool.views.map(({ id, name }) => (
            <a key={id} href={`#/${tool.id}/${id}`} aria-current={id === view && "page"}>
              {name}
            </a>
          ))}
        </nav>
      </div>
      {failure === undefined ? (
        loaded && <loaded.Body view={view ?? ""} />
      ) : (
        <Notice kind="error">This tool stopped: {failure}. Reload the page to try again.</Notice>
      )}
    </div>
  );
}
