import { VANILLA, editionOf, type GameVersion } from "../../src/editions/editions.ts";
import type { Look } from "../../src/items/item.ts";
import type { GameEvent } from "../../src/messages/events.ts";
import type { Status } from "../../src/screen/status.ts";
import { readDumplog } from "../../src/use-reader/dumplog.ts";
import { lessonsOf } from "../../src/use-reader/report-lessons.ts";
import { UseReader } from "../../src/use-reader/use-reader.ts";

const HEALTHY = { conditions: [], dungeonLevel: 1, attributes: ["18/50", "12", "16", "9", "9", "10"] };

/** A line is a message, a prompt with what was typed, "ESC" at --More--, "(quiet)", a "menu: TITLE; ROW" or a "list: ROW; ROW". */
function eventsOf(line: string): GameEvent[] {
  if (line === "ESC") return [{ kind: "skipped" }];
  if (line === "(quiet)") return [{ kind: "quiet" }];
  if (line.startsWith("menu: ")) {
    const [title, ...rows] = line.slice(6).split("; ");
    return [
      {
        kind: "window",
        title,
        isPack: false,
        rows: rows.map((row) => ({ letter: row[0], text: row.slice(4) })),
      },
    ];
  }
  if (!line.startsWith("list: ")) return readDumplog(["Latest messages:", line])?.slice(0, -1) ?? [];
  return readDumplog(["Latest messages:", "", "Inventory:", ...line.slice(6).split("; ")]) ?? [];
}

/** The lessons of a game's lines, but for what is carried, each in a few words. */
export function play(
  lines: string[],
  { version = "3.6", status = {} }: { version?: GameVersion; status?: Status } = {},
) {
  const reader = new UseReader("game");
  const knowledge = { editions: [editionOf(VANILLA, version)], unmask: (item: Look) => item };
  return [...lines, "(quiet)"]
    .flatMap((line) => reader.take(eventsOf(line), { ...HEALTHY, ...status }))
    .concat(reader.finish())
    .flatMap((report) => lessonsOf(report, knowledge))
    .flatMap((lesson) => {
      if (lesson.kind === "carried") return [];
      const subject = lesson.kind === "finding" ? `${lesson.looks.join(" or ")}?` : lesson.appearance;
      const object = lesson.kind === "object-result" ? [`(${lesson.object})`] : [];
      return [subject, ...object, lesson.test, lesson.outcome, ...(lesson.conditions ?? [])].join(" ");
    });
}
