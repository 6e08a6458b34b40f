// Cuts an input into lines, and sets its comments apart.
import { LineSplitter, decodeText, type LineHandler } from "@reckoner/text-io";
import { chunksOf, type Source } from "../base/chunks.ts";
import { MAX_LINE_BYTES } from "../base/limits.ts";

/** Lines that start with `comment` go to `onComment`, undecoded, so they may be in any encoding. */
export function splitLines(
  comment: string | undefined,
  onLine: LineHandler,
  onComment?: LineHandler,
): LineSplitter {
  if (comment === undefined) return new LineSplitter(MAX_LINE_BYTES, onLine);
  const mark = new TextEncoder().encode(comment);
  return new LineSplitter(MAX_LINE_BYTES, (bytes, start, end, line) => {
    const isComment = end - start >= mark.length && mark.every((byte, at) => bytes[start + at] === byte);
    (isComment ? onComment : onLine)?.(bytes, start, end, line);
  });
}

/** Passes on each line of a whole input that is no comment. `what` names the argument. */
export function readLines(
  what: string,
  source: Source,
  comment: string | undefined,
  onLine: (text: string, line: number) => void,
): void {
  const lines = splitLines(comment, (bytes, start, end, line) =>
    onLine(decodeText(bytes.subarray(start, end), { line }), line),
  );
  for (const chunk of chunksOf(what, source)) lines.push(chunk);
  lines.end();
}
