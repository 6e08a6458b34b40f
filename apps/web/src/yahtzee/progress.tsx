// Shows how far the solver has got.
import { proxy } from "comlink";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { jobs } from "./jobs.ts";

export function Progress({ what, share }: { what: string; share: number }): JSX.Element {
  return (
    <label class="hint">
      Working out {what}… {Math.floor(100 * share)}%
      <progress value={share} />
    </label>
  );
}

/** The share built of the solver's table, while it is being built. */
export function useTableProgress(): JSX.Element | false {
  const [share, setShare] = useState(1);
  useEffect(() => void jobs.followProgress(proxy(setShare)), []);
  return share < 1 && <Progress what="perfect play" share={share} />;
}
