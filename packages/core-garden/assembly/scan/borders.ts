// The columns of one row where soil turns to glyph or back, as a list and as bits that can be counted.
import { Block } from "./block";
import { WORD_CELLS, soils } from "./cells";

/** The borders among 64 cells. */
@unmanaged
class Word {
  bits: u64;
  /** How many borders lie left of these. */
  before: i64;
}

function soilBits(at: usize, soil: v128): u64 {
  return i8x16.bitmask(i8x16.eq(v128.load(at), soil)) as u32 as u64;
}

/** How many borders lie left of `column`, given a row's `words`. */
export function bordersBefore(words: usize, column: i32): i32 {
  const word = changetype<Word>(words + (column >> 6) * offsetof<Word>());
  return (word.before + popcnt(word.bits & ~(u64.MAX_VALUE << column))) as i32;
}

export class Borders {
  count: i32 = 0;
  /** Each border's column. */
  columns: Block = new Block();
  private words: Block = new Block();
  private wordCount: i32 = 0;

  find(row: usize, length: i32): void {
    this.wordCount = length / WORD_CELLS + 1;
    const columns = this.columns.reserve((length + 1) * sizeof<i32>());
    let word = changetype<Word>(this.words.reserve(this.wordCount * offsetof<Word>()));
    const soil = soils();
    let count = 0;
    let carry: u64 = 1;
    for (let x = 0; x <= length; x += WORD_CELLS) {
      const at = row + x;
      const low = soilBits(at, soil) | (soilBits(at + 16, soil) << 16);
      const bare = low | (soilBits(at + 32, soil) << 32) | (soilBits(at + 48, soil) << 48);
      let bits = bare ^ ((bare << 1) | carry);
      carry = bare >> 63;
      word.bits = bits;
      word.before = count;
      word = changetype<Word>(changetype<usize>(word) + offsetof<Word>());
      let next = columns + count * sizeof<i32>();
      count += popcnt(bits) as i32;
      // Four at a time, wanted or not: the surplus is overwritten, and the loop's end is easier to predict.
      do {
        store<i32>(next, x + (ctz(bits) as i32));
        store<i32>(next, x + (ctz((bits &= bits - 1)) as i32), 4);
        store<i32>(next, x + (ctz((bits &= bits - 1)) as i32), 8);
        store<i32>(next, x + (ctz((bits &= bits - 1)) as i32), 12);
        bits &= bits - 1;
        next += 16;
      } while (bits);
    }
    this.count = count;
  }

  columnAt(index: i32): i32 {
    return load<i32>(this.columns.start + index * sizeof<i32>());
  }

  /** The words for `bordersBefore`, lengthened with soil as far as `column`. */
  wordsTo(column: i32): usize {
    const needed = column / WORD_CELLS + 1;
    const words = this.words.reserve(needed * offsetof<Word>());
    for (; this.wordCount < needed; this.wordCount++) {
      const word = changetype<Word>(words + this.wordCount * offsetof<Word>());
      word.bits = 0;
      word.before = this.count;
    }
    return words;
  }
}
