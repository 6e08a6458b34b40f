export type { Encoding } from "./encoding.ts";
export { replayRecording, type Recording, type ReplayOptions } from "./replay.ts";
export { Spectator, type SpectatorOptions } from "./spectator.ts";
