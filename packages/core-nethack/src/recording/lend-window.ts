// The terminal emulator reads `window` once as it loads, and a web worker has none. Imported just before the
// emulator, this lends it one.
const isLent = !("window" in globalThis) && "WorkerGlobalScope" in globalThis;
if (isLent) Reflect.set(globalThis, "window", globalThis);

/** Call this once the emulator has loaded, so that no other library takes the worker for a page. */
export function takeWindowBack(): void {
  if (isLent) Reflect.deleteProperty(globalThis, "window");
}
