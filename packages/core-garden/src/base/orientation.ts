// Turning and flipping a picture, glyphs and all.
import { keyOf, type Picture } from "./picture.ts";

export interface TurnOptions {
  /** A mirror image counts too. */
  readonly mirror?: boolean | undefined;
  /** So does each quarter turn. */
  readonly rotate?: boolean | undefined;
}

export const TURN_OPTIONS = { mirror: "boolean", rotate: "boolean" } as const;

/** A picture is flipped left to right first, if it is mirrored, and then turned clockwise by so many degrees. */
export interface Orientation {
  readonly rotation: 0 | 90 | 180 | 270;
  readonly mirrored: boolean;
}

export type TurnedPicture = Picture & Orientation;

export const MIRRORED: Orientation = { rotation: 0, mirrored: true };

/** The glyphs that change places in a mirror, and in a quarter turn. */
const MIRROR_PAIRS = ["\\/", "()", "[]", "{}", "<>"];
const TURN_PAIRS = ["-|", "\\/"];

const decoder = new TextDecoder();

/** The upright one comes first. */
export function orientationsOf({ mirror, rotate }: TurnOptions): Orientation[] {
  const rotations = rotate ? ([0, 90, 180, 270] as const) : ([0] as const);
  return (mirror ? [false, true] : [false]).flatMap((mirrored) =>
    rotations.map((rotation) => ({ rotation, mirrored })),
  );
}

/** What each byte becomes. Soil stays soil, and no glyph becomes it. */
function glyphTable({ rotation, mirrored }: Orientation, soil: string): Uint8Array {
  const table = Uint8Array.from({ length: 128 }, (_, byte) => byte);
  for (const pair of [...(mirrored ? MIRROR_PAIRS : []), ...(rotation % 180 ? TURN_PAIRS : [])]) {
    const [first, second] = [pair.charCodeAt(0), pair.charCodeAt(1)];
    if (!pair.includes(soil)) [table[first], table[second]] = [table[second] ?? 0, table[first] ?? 0];
  }
  return table;
}

/** The function that gives any picture this orientation. */
export function turner(orientation: Orientation, soil: string): (picture: Picture) => Picture {
  const { rotation, mirrored } = orientation;
  if (rotation === 0 && !mirrored) return (picture) => picture;
  const glyphs = glyphTable(orientation, soil);
  const isSideways = rotation % 180 !== 0;
  return ({ width, height, picture }) => {
    // The steps through the old picture for one cell right, and one cell down, in the new.
    const across = mirrored ? -1 : 1;
    const right = { 0: across, 90: -width, 180: -across, 270: width }[rotation];
    const down = { 0: width, 90: across, 180: -width, 270: -across }[rotation];
    const [newWidth, newHeight] = isSideways ? [height, width] : [width, height];
    const corner = Math.max(0, -right * (newWidth - 1)) + Math.max(0, -down * (newHeight - 1));
    const cells = new Uint8Array(picture.length);
    for (let y = 0, to = 0; y < newHeight; y++) {
      for (let x = 0; x < newWidth; x++)
        cells[to++] = glyphs[picture.charCodeAt(corner + y * down + x * right)] ?? 0;
    }
    return { width: newWidth, height: newHeight, picture: decoder.decode(cells) };
  };
}

/** Each different picture that the options make of this one, with the first orientation that gives it. */
export function distinctTurns(picture: Picture, options: TurnOptions, soil: string): TurnedPicture[] {
  const turns = new Map<string, TurnedPicture>();
  for (const orientation of orientationsOf(options)) {
    const turned = turner(orientation, soil)(picture);
    if (!turns.has(keyOf(turned))) turns.set(keyOf(turned), { ...turned, ...orientation });
  }
  return [...turns.values()];
}
