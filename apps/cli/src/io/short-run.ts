// Tunes the engine for a command that runs a great deal of code for a second or so, and then ends.

/**
 * Node 20 has only one optimizing compiler, which would spend longer on such a run than the run itself takes. Later
 * releases have a quick one too, and other flags.
 */
export async function tuneForShortRun(): Promise<void> {
  if (!process.versions.node.startsWith("20.")) return;
  const { setFlagsFromString } = await import("node:v8");
  setFlagsFromString("--no-turbo-inlining");
  // A function must run about nine times as long as usual before it is optimized.
  setFlagsFromString("--interrupt-budget=600000");
}

/** Reading screens takes many short loops, which cost V8 more time to compile in line than it wins back. */
export async function tuneForShortLoops(): Promise<void> {
  const { setFlagsFromString } = await import("node:v8");
  setFlagsFromString("--no-turbo-inline-array-builtins");
}
