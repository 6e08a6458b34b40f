// The frame round every tool: masthead, open tool and footer.
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { useAddress } from "./address.ts";
import { Home } from "./home.tsx";
import { ToolPage } from "./tool-page.tsx";
import { TOOLS } from "./tools.ts";

export function App(): JSX.Element {
  const { tool, view } = useAddress();
  useEffect(() => {
    const viewName = tool?.views.find(({ id }) => id === view)?.name;
    document.title = [viewName, tool?.name, "Reckoner"].filter(Boolean).join(" · ");
    scrollTo(0, 0);
  }, [tool, view]);

  // A tool stays mounted once opened, so that what was typed into it survives a look at another.
  const opened = useRef(new Set<string>()).current;
  if (tool) opened.add(tool.id);

  return (
    <>
      <header class="masthead">
        <a class="brand" href="#/">
          <img src="icon.svg" alt="" width="28" height="28" />
          <span>Reckoner</span>
        </a>
        <nav aria-label="Tools">
          {TOOLS.map((each) => (
            <a key={each.id} class={each.id} href={`#/${each.id}`} aria-current={each === tool && "page"}>
              {each.name}
            </a>
          ))}
        </nav>
      </header>
      <main>
        {!tool && <Home />}
        {TOOLS.filter(({ id }) => opened.has(id)).map((each) => (
          <ToolPage key={each.id} tool={each} view={each === tool ? view : undefined} />
        ))}
      </main>
      <footer>
        <p>Nothing you type leaves this browser, and the page works offline.</p>
        <p>
          The garden and its example are VisualMelon’s, from Code Golf Stack Exchange (CC BY-SA 3.0).{" "}
          <a href="licences.txt">Licences</a>
        </p>
      </footer>
    </>
  );
}
