import { VANILLA, editionOf } from "../../src/editions/editions.ts";
import { readDumplog } from "../../src/use-reader/dumplog.ts";
import { lessonsOf } from "../../src/use-reader/report.ts";
import { UseReader } from "../../src/use-reader/use-reader.ts";

/** A line is a message, a prompt with what was typed, "ESC" at --More--, "(quiet)", a "menu: TITLE" or a "list: ROW; ROW". */
function eventsOf(line) {
  if (line === "ESC") return [{ kind: "skipped" }];
  if (line === "(quiet)") return [{ kind: "quiet" }];
  if (line.startsWith("menu: ")) return [{ kind: "window", title: line.slice(6), isPack: false, rows: [] }];
  if (!line.startsWith("list: ")) return readDumplog(["Latest messages:", line]);
  const rows = readDumplog(["Latest messages:", "", "Inventory:", ...line.slice(6).split("; ")]) ?? [];
  return [{ kind: "window", isPack: true, rows: [] }, ...rows];
}

/** The lessons of a game's lines, but for what is carried, each in a few words. */
export function play(lines, { version = "3.6", status = {} }: { version?; status? } = {}) {
  const reader = new UseReader("game");
  const knowledge = { editions: [editionOf(VANILLA, version)], unmask: (item) => item };
  return [...lines, "(quiet)"]
    .flatMap((line) => reader.take(eventsOf(line), { conditions: [], dungeonLevel: 1, ...status }))
    .concat(reader.finish())
    .flatMap((report) => lessonsOf(report, knowledge))
    .flatMap((lesson) => {
      if (lesson.kind === "carried") return [];
      const subject = lesson.kind === "finding" ? `${lesson.looks.join(" or ")}?` : lesson.appearance;
      const object = lesson.kind === "object-result" ? [`(${lesson.object})`] : [];
      return [subject, ...object, lesson.test, lesson.outcome, ...(lesson.conditions ?? [])].join(" ");
    });
}
