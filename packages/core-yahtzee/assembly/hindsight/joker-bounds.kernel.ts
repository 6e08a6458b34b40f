// The most that can still be gained at each stage of a game whose rolls are known, and are played in order.
//
// A stage is a set of open boxes, which also tells the turn. It takes the best of the stages that it leads to, so one
// pass over the sets in rising order solves them all. Two SIMD lanes hold a stage's worth without and with 50 in the
// Yahtzee box. Their maximum takes no branch, which is what makes this several times as fast as the same loop in script.

const MAX_BOXES: i32 = 16;
const UPPER_BOXES: i32 = 6;
const STAGES: i32 = 1 << MAX_BOXES;

/** For each stage, two doubles: the worth still to come without 50 in the Yahtzee box, and with it. */
export const worthAhead: usize = memory.data(STAGES * 16, 16);
/** For each stage, a byte: the most points that the upper section can still gain. */
export const upperAhead: usize = memory.data(STAGES, 16);

// A ruling is the set of boxes allowed, and above that these flags.
const JOKER: i32 = 1 << MAX_BOXES;
const FURTHER: i32 = JOKER << 1;
/** For each face and stage, the ruling on five alike. */
const rulings: usize = memory.data(6 * STAGES * 4, 16);

/** For each turn, the face of its five alike, or 0 for any other roll. */
const faces: usize = memory.data(MAX_BOXES, 16);
// For each turn and box:
const plainWorths: usize = memory.data(MAX_BOXES * MAX_BOXES * 8, 16);
const jokerWorths: usize = memory.data(MAX_BOXES * MAX_BOXES * 8, 16);
const upperPoints: usize = memory.data(MAX_BOXES * MAX_BOXES, 16);

function rulingAt(face: i32, open: i32): usize {
  return rulings + 4 * ((face - 1) * STAGES + open);
}

export function setRuling(face: i32, open: i32, allowed: i32, joker: bool, further: bool): void {
  store<i32>(rulingAt(face, open), allowed | (joker ? JOKER : 0) | (further ? FURTHER : 0));
}

export function setFace(turn: i32, face: i32): void {
  store<u8>(faces + turn, face);
}

export function setScore(turn: i32, box: i32, points: i32, worth: f64, jokerWorth: f64): void {
  const cell = turn * MAX_BOXES + box;
  store<f64>(plainWorths + 8 * cell, worth);
  store<f64>(jokerWorths + 8 * cell, jokerWorth);
  store<u8>(upperPoints + cell, box < UPPER_BOXES ? points : 0);
}

/** Solves every stage of a game that starts with `boxes` open. */
export function lookAhead(boxes: i32, yahtzeeBox: i32, yahtzeeBonusWorth: f64): void {
  for (let open = boxes & -boxes; open; open = (open - boxes) & boxes) {
    const turn = popcnt(boxes ^ open);
    const face = i32(load<u8>(faces + turn));
    const ruling = face ? load<i32>(rulingAt(face, open)) : open;
    const worths = (ruling & JOKER ? jokerWorths : plainWorths) + 8 * turn * MAX_BOXES;
    const points = upperPoints + turn * MAX_BOXES;

    let best = f64x2.splat(0);
    let upper = 0;
    for (let rest = open & ruling; rest; rest &= rest - 1) {
      const box = ctz(rest);
      const next = open ^ (1 << box);
      best = f64x2.pmax(
        best,
        f64x2.add(v128.load64_splat(worths + 8 * box), v128.load(worthAhead + 16 * next)),
      );
      upper = max(upper, i32(load<u8>(points + box)) + i32(load<u8>(upperAhead + next)));
    }
    if (ruling & FURTHER) {
      best = f64x2.add(best, f64x2(0, yahtzeeBonusWorth));
    } else if (face) {
      // Five alike may put 50 in the Yahtzee box, and so cross to the second lane.
      const with50 = load<f64>(worthAhead + 16 * (open ^ (1 << yahtzeeBox)), 8);
      best = f64x2.pmax(best, f64x2.splat(load<f64>(worths + 8 * yahtzeeBox) + with50));
    }
    v128.store(worthAhead + 16 * open, best);
    store<u8>(upperAhead + open, upper);
  }
}
