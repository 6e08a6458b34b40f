// The first few of a core's warnings.
import type { InputWarning } from "@reckoner/text-io";
import type { JSX } from "preact";
import { Notice } from "./notice.tsx";
import { placed } from "./outcome.ts";

const WARNINGS_SHOWN = 5;

export function Warnings({
  warnings = [],
}: {
  warnings: readonly InputWarning[] | undefined;
}): JSX.Element | null {
  if (warnings.length === 0) return null;
  return (
    <Notice kind="warning">
      {warnings.slice(0, WARNINGS_SHOWN).map((warning, i) => (
        <p key={i}>{placed(warning)}</p>
      ))}
      {warnings.length > WARNINGS_SHOWN && <p>And {warnings.length - WARNINGS_SHOWN} more.</p>}
    </Notice>
  );
}
