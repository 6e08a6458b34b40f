// An audit's faults, in words and packed for their way from the worker.
import type { AuditReport, Fault, Items } from "@reckoner/core-garden";
import { packRectangles } from "../bed/area.ts";

interface FaultKind {
  readonly type: Fault["type"];
  readonly title: string;
}

/** An audit's faults in columns. As a million objects they would freeze the page on their way from the worker. */
export interface Faults extends Items {
  readonly kinds: readonly FaultKind[];
}

export function faultsOf({ missed, damaged, added }: AuditReport): Fault[] {
  return [...missed, ...damaged, ...added];
}

export function titleOf(fault: Fault): string {
  if (fault.type === "missed") return `Missed: ${fault.name}, ${fault.state}`;
  return fault.type === "damaged" ? `Damaged: a wanted item, ${fault.state}` : "Added";
}

export function packed(faults: readonly Fault[]): Faults {
  const kinds: FaultKind[] = [];
  const kindByTitle = new Map<string, number>();
  function kindOf(fault: Fault): number {
    const title = titleOf(fault);
    const kind = kindByTitle.get(title) ?? kinds.push({ type: fault.type, title }) - 1;
    kindByTitle.set(title, kind);
    return kind;
  }
  return { ...packRectangles(faults, kindOf), kinds };
}
