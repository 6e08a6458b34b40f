// The `/recording` entry. It stands apart because it loads a terminal emulator and the decompressors.
export type { Encoding } from "./recording/encoding.ts";
export { replayRecording, type Recording, type ReplayOptions } from "./recording/replay.ts";
export { Spectator, type SpectatorOptions } from "./recording/spectator.ts";
