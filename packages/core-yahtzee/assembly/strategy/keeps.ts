// The 462 handfuls of up to five dice, and how they are linked. A handful's code counts each face in one base-6
// digit. It owns a row of values, one for each of the eight cards that are solved together. Rows are known by their
// addresses, which fit in 16 bits because this file's memory comes first.

export const LANES = 8;
export const ROW = LANES * 8;
export const ROLLS = 252;
export const KEEPS = 462;
/** The handfuls of up to four dice. */
export const SHORT_KEEPS = KEEPS - ROLLS;
/** Six 16-bit numbers. */
export const LINKS = 12;

/** Smallest handfuls first, so the rolls come last. They take 29 KB, and stay in the first-level cache. */
export const rows = memory.data(KEEPS * ROW, 64);
export const rollRows = rows + SHORT_KEEPS * ROW;
export const rowsEnd = rows + KEEPS * ROW;
/** For each short handful, the six rows with one die more. */
export const larger = memory.data(SHORT_KEEPS * LINKS, 2);
/** For each handful, the rows with one die fewer, ended by 0. */
export const smaller = memory.data(KEEPS * LINKS, 2);
/** The chance of throwing each handful with that many dice. */
export const chances = memory.data(KEEPS * 8, 8);
const rowOfCode = memory.data(6 ** 6 * 2, 2);

export function rowOf(code: i32): usize {
  return load<u16>(rowOfCode + 2 * code);
}

function facesIn(code: i32): i32 {
  let faces = 0;
  for (; code > 0; code /= 6) if (code % 6 > 0) faces++;
  return faces;
}

/** The codes by size, and then by number of faces, so that branches on that number are easy to predict. */
function numberKeeps(): StaticArray<i32> {
  const codes = new StaticArray<i32>(KEEPS);
  store<u16>(rowOfCode, rows);
  for (let first = 0, found = 1; found < KEEPS;) {
    const end = found;
    for (let faces = 1; faces <= 5; faces++) {
      for (let step = 6 * first; step < 6 * end; step++) {
        const code = codes[step / 6] + 6 ** (step % 6);
        if (rowOf(code) != 0 || facesIn(code) != faces) continue;
        store<u16>(rowOfCode + 2 * code, rows + found * ROW);
        codes[found++] = code;
      }
    }
    first = end;
  }
  return codes;
}

export function linkKeeps(): void {
  const codes = numberKeeps();
  const linked = new StaticArray<i32>(KEEPS);
  store<f64>(chances, 1);
  for (let keep = 0; keep < SHORT_KEEPS; keep++) {
    for (let face = 0; face < 6; face++) {
      const row = rowOf(codes[keep] + 6 ** face);
      const next = i32(row - rows) / ROW;
      const links = smaller + next * LINKS;
      store<u16>(larger + keep * LINKS + 2 * face, row);
      store<u16>(links + 2 * linked[next]++, rows + keep * ROW);
      store<f64>(chances + 8 * next, load<f64>(chances + 8 * next) + load<f64>(chances + 8 * keep) / 6);
    }
  }
}
