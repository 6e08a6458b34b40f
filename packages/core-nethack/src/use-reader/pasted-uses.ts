// What a pasted screen or a dumplog shows of uses, on its own.
import type { GameEvent } from "../messages/events.ts";
import type { Status } from "../screen/status.ts";
import { readDumplog } from "./dumplog.ts";
import { carriedIn } from "./pack-reader.ts";
import type { Report } from "./report.ts";
import { UseReader } from "./use-reader.ts";

interface Pasted {
  readonly rows: readonly string[];
  readonly events: readonly GameEvent[];
  readonly status: Status;
}

/** Of the lines such as "f - an oak wand.", only one that ends the messages is sure to hold still. */
function lastPickedUp(events: readonly GameEvent[]): Report[] {
  const current = events.filter(({ isHistory }) => !isHistory);
  const last = current.findLastIndex(({ kind }) => kind === "message" || kind === "prompt");
  const line = current.slice(last + 1).find((event) => event.kind === "inventory" && !event.isList);
  return line?.kind === "inventory" ? carriedIn([line]) : [];
}

export function usesOnScreen({ rows, events, status }: Pasted): Report[] {
  const logged = readDumplog(rows);
  const reader = new UseReader(logged ? "dumplog" : "paste");
  // A dumplog's status is that of the end, and says nothing of earlier turns.
  const reports = [...reader.take(logged ?? events, logged ? {} : status), ...reader.finish()];
  return logged ? reports : [...reports, ...lastPickedUp(events)];
}
