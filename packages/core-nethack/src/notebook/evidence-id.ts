// The ids of evidence. Notebook files hold them, so the hash must never change.

/** Seven letters and digits that depend on `parts` alone, so that two notebooks give one thing the same id. */
export function idOf(...parts: unknown[]): string {
  const text = JSON.stringify(parts);
  let [low, high] = [0x811c9dc5, 0];
  for (let i = 0; i < text.length; i++) {
    low = Math.imul(low ^ text.charCodeAt(i), 0x01000193);
    high = Math.imul(high ^ (low >>> 15), 0x2c1b3c6d);
  }
  return (((high >>> 28) * 2 ** 32 + (low >>> 0)) % 36 ** 7).toString(36).padStart(7, "0");
}
