export type { Encoding } from "./recording/encoding.ts";
export { replayRecording, type Recording, type ReplayOptions } from "./recording/replay.ts";
export { Spectator, type SpectatorOptions } from "./recording/spectator.ts";
