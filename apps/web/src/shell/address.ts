// Reads the open tool and view from the address.
import { useEffect, useState } from "preact/hooks";
import { TOOLS, type Tool } from "./tools.ts";

/** Addresses are `#/TOOL/VIEW`, so that any static host serves them from any folder. */
export function useAddress(): { tool: Tool | undefined; view: string } {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    const follow = (): void => setHash(location.hash);
    follow();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  const [toolId, viewId] = hash.toLowerCase().replace(/^#\/?/, "").split("/");
  const tool = TOOLS.find(({ id }) => id === toolId);
  const view = tool?.views.find(({ id }) => id === viewId) ?? tool?.views[0];
  return { tool, view: view?.id ?? "" };
}
