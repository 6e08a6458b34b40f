// What a pasted screen or a dumplog shows of uses, on its own.
import type { GameEvent } from "../messages/events.ts";
import type { Status } from "../screen/status.ts";
import { readDumplog } from "./dumplog.ts";
import type { Report } from "./report.ts";
import { UseReader } from "./use-reader.ts";

interface Pasted {
  readonly rows: readonly string[];
  readonly events: readonly GameEvent[];
  readonly status: Status;
}

export function usesOnScreen({ rows, events, status }: Pasted): Report[] {
  const logged = readDumplog(rows);
  const reader = new UseReader(logged ? "dumplog" : "paste");
  // A dumplog's status is that of the end, and says nothing of earlier turns.
  return [...reader.take(logged ?? events, logged ? {} : status), ...reader.finish()];
}
