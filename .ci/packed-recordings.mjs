// The example recording in each form that Reckoner reads, packed by the real programs.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { root } from "../scripts/workspace.mjs";

const HEADER_BYTES = 12;
const LENGTH_AT = 8;

function* framesOf(ttyrec) {
  for (let start = 0, end; start < ttyrec.length; start = end) {
    end = start + HEADER_BYTES + ttyrec.readUInt32LE(start + LENGTH_AT);
    yield ttyrec.subarray(start, end);
  }
}

function asciicastOf(frames) {
  const decoder = new TextDecoder();
  const events = frames.map((frame, second) => [
    second,
    "o",
    decoder.decode(frame.subarray(HEADER_BYTES), { stream: true }),
  ]);
  const lines = [{ version: 2, width: 80, height: 24 }, ...events].map((line) => JSON.stringify(line));
  return Buffer.from(`${lines.join("\n")}\n`);
}

/** Bytes by file name, the plain ttyrec first. The gzip file has a member for each frame. */
export function packedRecordings() {
  const ttyrec = readFileSync(join(root, "examples/nethack-game.ttyrec"));
  const frames = [...framesOf(ttyrec)];
  const packedBy = (program) => execFileSync(program, ["--stdout"], { input: ttyrec });
  return {
    "game.ttyrec": ttyrec,
    "game.ttyrec.gz": Buffer.concat(frames.map((frame) => gzipSync(frame))),
    "game.ttyrec.bz2": packedBy("bzip2"),
    "game.ttyrec.xz": packedBy("xz"),
    "game.ttyrec.zst": packedBy("zstd"),
    "game.cast": asciicastOf(frames),
  };
}
