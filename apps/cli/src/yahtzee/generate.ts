// `yahtzee generate`: prints games on which programs for UVa 10149 often go wrong.
import { TRAPS, hardGame, type Trap } from "@reckoner/core-yahtzee";
import { createHash } from "node:crypto";
import { printJson, printLines } from "../io/output.ts";

export interface GenerateFlags {
  readonly count?: number;
  readonly seed: number;
  readonly trap?: Trap;
  readonly json?: boolean;
}

/** Like `Math.random`, from a chain of hashes that starts with the seed. */
function seededRandom(seed: number): () => number {
  let bytes = Buffer.from(String(seed));
  let at = bytes.length;
  return () => {
    if (at === bytes.length)
      [bytes, at] = [createHash("shake128", { outputLength: 4096 }).update(bytes).digest(), 0];
    return bytes.readUInt32LE((at += 4) - 4) / 2 ** 32;
  };
}

export async function generate({
  seed,
  trap: only,
  json,
  count = only ? 1 : TRAPS.length,
}: GenerateFlags): Promise<void> {
  const random = seededRandom(seed);
  const games = [];
  for (let game = 0; game < count; game++) {
    const trap = only ?? TRAPS[game % TRAPS.length] ?? "greedy";
    const rolls = hardGame(trap, random);
    if (json) games.push({ trap, rolls });
    else await printLines(rolls.map((roll) => roll.join(" ")));
  }
  if (json) await printJson({ games });
}
