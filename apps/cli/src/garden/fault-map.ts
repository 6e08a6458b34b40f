// Draws the gardener's bed with its faults in colour.
import type { Fault } from "@reckoner/core-garden";
import { paint } from "../io/terminal.ts";
import { BedMap, MOST_CLOSE_UPS } from "./bed-map.ts";

export const FAULT_TYPES = ["missed", "damaged", "added"] as const;
export const FAULT_COLOURS = { missed: "yellow", damaged: "red", added: "cyan" } as const;

function highlight(type: Fault["type"], text: string): string {
  return paint([FAULT_COLOURS[type], "inverse"], text);
}

/** Its layers are the bed before and after the work. */
export function openFaultMap(soil: string = "."): BedMap<Fault> {
  return new BedMap((layers, faults) => {
    const [was = soil, now = soil] = layers.map((cell) => cell || soil);
    const isIn = (type: Fault["type"]): boolean => faults.some((fault) => fault.type === type);
    if (was === soil && now !== soil) return highlight("added", now);
    if (now !== soil && isIn("missed")) return highlight("missed", now);
    // A wanted cell that was dug up is drawn as it was, to show what is lost.
    if (now !== was && isIn("damaged")) return highlight("damaged", now === soil ? was : now);
    return now === soil ? paint("dim", now) : now;
  });
}

export function drawFaultMap(map: BedMap<Fault>): string[] {
  const legend = FAULT_TYPES.map((type) => highlight(type, type)).join("  ");
  return [
    ...map.draw(),
    map.fitsScreen ? legend : `${legend}  (at most ${MOST_CLOSE_UPS} of each are drawn)`,
    "",
  ];
}
