import fc from "fast-check";
import { readFileSync } from "node:fs";
import { Readable } from "node:stream";
import { gzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { InputError } from "../../src/index.ts";
import { BrokenPacking, unpack } from "../../src/unpack/unpack.ts";

/** Each `numbers` file is the output of `seq 3000`, through the packing's own program. */
const fixture = (name: string) => readFileSync(new URL(`../fixtures/packed/${name}`, import.meta.url));
const NUMBERS = Array.from({ length: 3000 }, (_, i) => `${i + 1}\n`).join("");
const FILES = ["numbers.bz2", "numbers-sha256.xz", "numbers-large-dictionary.xz", "numbers.zst"];
const PACKED = [["gzip", gzipSync(NUMBERS)] as const, ...FILES.map((name) => [name, fixture(name)] as const)];

/** Lends every piece in one buffer, as the command does. */
async function* lent(bytes: Uint8Array, size: number) {
  const buffer = new Uint8Array(size);
  for (let at = 0; at < bytes.length; at += size) {
    const piece = await Promise.resolve(bytes.subarray(at, at + size));
    buffer.set(piece);
    yield buffer.subarray(0, piece.length);
  }
}

async function unpacked(bytes: Uint8Array, size = 1 << 18) {
  let text = "";
  for await (const chunk of unpack(lent(bytes, size))) text += Buffer.from(chunk).toString("latin1");
  return text;
}

describe.each(PACKED)("%s", (_, bytes) => {
  it("is read to its end when appended, wherever the chunks are cut", async () => {
    for (const size of [7, 600, bytes.length, bytes.length + 1, 1 << 18]) {
      expect(await unpacked(Buffer.concat([bytes, bytes, bytes]), size)).toBe(NUMBERS.repeat(3));
    }
  });

  it("is called broken if it is cut off", async () => {
    for (const end of [20, bytes.length >> 1, bytes.length - 6]) {
      await expect(unpacked(bytes.subarray(0, end))).rejects.toThrow(BrokenPacking);
    }
  });

  it("unpacks or is refused, whatever bytes are changed", async () => {
    const outcomeOf = async ([at, byte]: [number, number]) => {
      const changed = Buffer.from(bytes).fill(byte, at, at + 1);
      const outcome = await unpacked(changed).catch((error: unknown) => error);
      return typeof outcome === "string" || outcome instanceof BrokenPacking || outcome instanceof InputError;
    };
    await fc.assert(fc.asyncProperty(fc.tuple(fc.nat(bytes.length - 1), fc.nat(255)), outcomeOf), {
      numRuns: 25,
    });
  });
});

// zstd has no padding, and its own program refuses it too.
it.each(PACKED.slice(0, -1))("%s may be padded with zeros", async (_, bytes) => {
  expect(await unpacked(Buffer.concat([bytes, Buffer.alloc(700)]), 600)).toBe(NUMBERS);
});

it.each(["huge-dictionary.xz", "huge-window.zst"])("refuses %s at the limit on memory", async (name) => {
  await expect(unpacked(fixture(name))).rejects.toThrow("more than the limit of 256 MB to unpack");
});

const TAR = Buffer.alloc(1024).fill("a.ttyrec", 0, 8).fill("ustar  \0", 257, 265);

it.each([
  ["zip", Buffer.from("PK\x03\x04 and so on")],
  ["tar", TAR],
  ["tar", gzipSync(TAR)],
])("says to unpack a %s archive", async (name, bytes) => {
  await expect(unpacked(bytes, 100)).rejects.toThrow(`this is a ${name} archive; unpack it`);
});

it("passes on a failure to read, and does not call it damage", async () => {
  const failure = new Error("the disk is gone");
  function* failing() {
    yield gzipSync(NUMBERS).subarray(0, 2000);
    throw failure;
  }
  await expect(Readable.from(unpack(Readable.from(failing()))).toArray()).rejects.toBe(failure);
});
