// Holds the build to what each release did with its program, its command lines and the files that it stored.
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, it } from "vitest";
import { RELEASES, recordOf } from "../../../scripts/release-record.mjs";

/** Lists that may gain members, as more is exported or more is read from the same screens. */
const GROWING = /\.(names|appearances|evidence|notes|warnings)$/;
/** Rounding decides the order of candidates that are equally likely. */
const UNORDERED = /\.candidates$/;
/** Sentences for people, which may be reworded. */
const WORDING = /\.(advice|text|(faults|warnings|diagnosis|hints)\.\d+\.message)$/;

/** Each way in which `now` does less than `then`, or something else. It may have more fields. */
function losses(then: unknown, now: unknown, path: string): string[] {
  const differs = [`${path}: ${JSON.stringify(then)} became ${JSON.stringify(now)}`];
  if (typeof then === "number" && typeof now === "number") return Math.abs(then - now) < 1e-6 ? [] : differs;
  if (typeof then === "string" && typeof now === "string" && WORDING.test(path)) return [];
  if (typeof then !== "object" || typeof now !== "object" || !then || !now)
    return then === now ? [] : differs;
  if (Array.isArray(then) && Array.isArray(now)) {
    if (then.length !== now.length && !GROWING.test(path)) return differs;
    if (GROWING.test(path) || UNORDERED.test(path)) {
      const isKept = (old: unknown) => now.some((each) => losses(old, each, `${path}.0`).length === 0);
      return then.filter((old) => !isKept(old)).map((old) => `${path} lacks ${JSON.stringify(old)}`);
    }
  }
  return Object.entries(then).flatMap(([key, value]) =>
    losses(value, Reflect.get(now, key), `${path}.${key}`),
  );
}

it("tells a loss from a gain", () => {
  const then = { total: 1, boxes: [1], names: ["a"] };
  expect(losses(then, { total: 1, boxes: [1], names: ["b", "a"], more: 1 }, "")).toEqual([]);
  expect(losses(then, { boxes: [1, 2], names: ["b"] }, "")).toHaveLength(3);
});

it.each(readdirSync(RELEASES))("does all that release %s did", (release) => {
  const then: unknown = JSON.parse(
    gunzipSync(readFileSync(join(RELEASES, release, "record.json.gz"))).toString(),
  );
  expect(losses(then, recordOf(release), release)).toEqual([]);
});
