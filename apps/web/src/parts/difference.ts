// Where two texts differ.

/** Long texts are compared this many characters at a time, which the engine does far faster than a loop. */
const BLOCK = 4096;

/** The shortest single replacement that turns `before` into `after`: `insert`, in place of `from` up to `to`. */
export function difference(before: string, after: string): { from: number; to: number; insert: string } {
  const shorter = Math.min(before.length, after.length);
  const head = commonLength(shorter, (start, end) => before.slice(start, end) === after.slice(start, end));
  const fromEnd = (text: string, start: number, end: number): string =>
    text.slice(text.length - end, text.length - start);
  const tail = commonLength(
    shorter - head,
    (start, end) => fromEnd(before, start, end) === fromEnd(after, start, end),
  );
  return { from: head, to: before.length - tail, insert: after.slice(head, after.length - tail) };
}

function commonLength(most: number, agree: (start: number, end: number) => boolean): number {
  let length = 0;
  for (const stride of [BLOCK, 1]) {
    while (length + stride <= most && agree(length, length + stride)) length += stride;
  }
  return length;
}
