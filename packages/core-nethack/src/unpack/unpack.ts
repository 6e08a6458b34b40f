// Tells from a file's first bytes how it is packed, and unpacks it with that packing's library.
import { InputError, listed } from "@reckoner/text-io";
import { ByteSource } from "./byte-source.ts";

interface Packing {
  readonly name: string;
  /** A plain ttyrec starts with the time, so each is taken far enough to match no date since NetHack's first. */
  readonly signature: RegExp;
  readonly load: () => Promise<{ unpackStream: (source: ByteSource) => AsyncGenerator<Uint8Array> }>;
}

const PACKINGS: readonly Packing[] = [
  { name: "gzip", signature: /^1f8b08[01]/, load: () => import("./gzip.ts") },
  { name: "bzip2", signature: /^425a683[1-9](314159265359|177245385090)/, load: () => import("./bzip2.ts") },
  { name: "xz", signature: /^fd377a585a00/, load: () => import("./xz.ts") },
  { name: "zstd", signature: /^(28b52ffd|5.2a4d18)/, load: () => import("./zstd.ts") },
];

/** Files that hold files, of which only the user knows the right one. */
const ARCHIVES = [
  { name: "zip", signature: /^504b0(304|506)/ },
  { name: "7z", signature: /^377abcaf271c/ },
  { name: "tar", signature: /^(..){257}7573746172(003030|202000)/ },
];
const SIGNATURE_BYTES = 265;

const packingNames = PACKINGS.map(({ name }) => name);
export const PACKING_NAMES: string = listed(packingNames, "or");

/** Packed data that stops early or does not decode. All that came before it has been delivered. */
export class BrokenPacking extends Error {}

async function recognise<Kind extends { readonly signature: RegExp }>(
  kinds: readonly Kind[],
  source: ByteSource,
): Promise<Kind | undefined> {
  const opening = (await source.peek(SIGNATURE_BYTES)).subarray(0, SIGNATURE_BYTES);
  const hex = Array.from(opening, (byte) => byte.toString(16).padStart(2, "0")).join("");
  return kinds.find(({ signature }) => signature.test(hex));
}

async function* unpackAll(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  let readFailure: unknown;
  async function* watched(): AsyncGenerator<Uint8Array> {
    try {
      yield* chunks;
    } catch (error) {
      throw (readFailure = error);
    }
  }
  const input = watched();
  const source = new ByteSource(input);
  try {
    const packing = await recognise(PACKINGS, source);
    if (!packing) {
      yield* source.rest();
      return;
    }
    const { unpackStream } = await packing.load();
    try {
      while (await source.skipPadding()) yield* unpackStream(source);
    } catch (cause) {
      if (cause === readFailure || cause instanceof InputError) throw cause;
      throw new BrokenPacking(`the ${packing.name} data is cut off or damaged`, { cause });
    }
  } finally {
    await input.return(undefined);
  }
}

/** The bytes of a file that may be packed, in one stream or several. Chunks in and out are lent until the next. */
export async function* unpack(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  let broken: BrokenPacking | undefined;
  async function* untilBroken(): AsyncGenerator<Uint8Array> {
    try {
      yield* unpackAll(chunks);
    } catch (error) {
      if (!(error instanceof BrokenPacking)) throw error;
      broken = error;
    }
  }
  const unpacked = untilBroken();
  const source = new ByteSource(unpacked);
  try {
    const archive = await recognise(ARCHIVES, source);
    if (archive)
      throw new InputError(`this is a ${archive.name} archive; unpack it, and give the recording inside`);
    yield* source.rest();
    if (broken) throw broken;
  } finally {
    await unpacked.return(undefined);
  }
}
