import fc from "fast-check";
import { readFileSync } from "node:fs";
import { gunzipSync, gzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { InputError } from "../../src/index.ts";
import { replayRecording, type ReplayOptions } from "../../src/recording.ts";

const fixture = (name: string) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url));
const PLAIN = gunzipSync(fixture("tty-240x66.ttyrec.gz"));

const FRAMES: Buffer[] = [];
for (let at = 0; at < PLAIN.length; at += 12 + PLAIN.readUInt32LE(at + 8)) {
  FRAMES.push(PLAIN.subarray(at + 12, at + 12 + PLAIN.readUInt32LE(at + 8)));
}
/** A message on a channel or in an event that is not the screen's. */
const DECOY = "\x1b[H\x1b[KYou see here a scroll labeled FOOBIE BLETCH (for sale, 20 zorkmids).\x1b[9;9H";

function frame(data: Buffer | string, ...channel: number[]) {
  const header = Buffer.alloc(12);
  header.writeUInt32LE(1_700_000_001);
  header.writeUInt32LE(500_000, 4);
  header.writeUInt32LE(Buffer.byteLength(data), 8);
  return Buffer.concat([header, Buffer.from(channel), Buffer.from(data)]);
}

function asciicast(header: string) {
  const events = FRAMES.flatMap((data) => [
    [0.1, "o", data.toString()],
    [0.1, "i", DECOY],
  ]);
  return Buffer.from([header, ...events.map((event) => JSON.stringify(event))].join("\r\n"));
}

const FORMATS = {
  "gzip in many members": Buffer.concat(FRAMES.map((data) => gzipSync(frame(data)))),
  "ttyrec that ends in zeros": Buffer.concat([PLAIN, Buffer.alloc(50_000)]),
  "ttyrec that opens with a zero byte": Buffer.concat([frame("\0"), PLAIN]),
  ttyrec2: Buffer.concat(FRAMES.flatMap((data) => [frame(data, 0), frame(DECOY, 1)])),
  ttyrec3: Buffer.concat(FRAMES.flatMap((data) => [frame("\0\0\0\0", 2), frame(data, 0), frame("j", 1)])),
  "asciicast 2": asciicast('{"version": 2, "width": 240, "height": 66}'),
  "asciicast 3": asciicast('\ufeff{"version":3,"term":{"cols":240,"rows":66}}\n# a comment'),
};

async function replay(recording: Uint8Array | Uint8Array[], options: ReplayOptions = {}) {
  const warnings: string[] = [];
  const onWarning = ({ message }: { message: string }) => warnings.push(message);
  const { evidence } = await replayRecording(recording, { ...options, onWarning });
  return { evidence, warnings };
}
const expected = await replay(PLAIN);

describe.each(Object.entries(FORMATS))("%s", (_, bytes) => {
  it("gives what the plain ttyrec gives", async () => {
    expect(expected.evidence.length).toBeGreaterThan(10);
    expect(await replay([bytes.subarray(0, 5), bytes.subarray(5)])).toEqual(expected);
  });

  it("gives a notebook or an InputError, whatever is changed or cut", async () => {
    const change = fc.record({ at: fc.nat(200), byte: fc.nat(255), end: fc.nat(3000) });
    await fc.assert(
      fc.asyncProperty(change, async ({ at, byte, end }) => {
        const changed = Buffer.from(bytes.subarray(0, 3000)).fill(byte, at, at + 1);
        const outcome = await replay(changed.subarray(0, end)).catch((error: unknown) => error);
        return outcome instanceof InputError || !(outcome instanceof Error);
      }),
      { numRuns: 15 },
    );
  });
});

it("gives what came before the cut in an asciicast", async () => {
  const { evidence, warnings } = await replay(FORMATS["asciicast 2"].subarray(0, -9));
  expect(evidence).toEqual(expected.evidence);
  expect(warnings).toEqual([expect.stringMatching(/^the recording is cut off after/)]);
});

it.each([
  ["asciicast 1", Buffer.from('{"version": 1, "stdout": []}'), "asciicast 1 is not read"],
  ["other JSON", Buffer.from('{\n  "format": "notebook"\n}\n'), "this is not a recording"],
  ["a damaged asciicast", Buffer.from('{"version": 2}\n[1, "o"\n[2, "o", "a"]\n'), "no asciicast event"],
  ["40 MB of zeros", fixture("packed/zeros-40MB.bz2"), "this is not a recording"],
  ["a number", 7 as never, "give the recording as bytes"],
])("refuses %s", async (_, bytes, message) => {
  await expect(replayRecording(bytes)).rejects.toThrow(message);
});

it("reads a message through a heap of combining marks", async () => {
  const { evidence } = await replay(frame(DECOY.replace("see", `se${"\u0301".repeat(100_000)}e`)));
  expect(evidence).toMatchObject(expect.arrayContaining([expect.objectContaining({ kind: "price" })]));
});
