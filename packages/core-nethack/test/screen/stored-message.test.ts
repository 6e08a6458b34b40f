import fc from "fast-check";
import { expect, it } from "vitest";
import { VANILLA, VARIANT_FAMILIES } from "../../src/editions/editions.ts";
import { lexiconOf } from "../../src/names/lexicon.ts";
import { readStoredMessage } from "../../src/screen/stored-message.ts";
import { readScreen } from "../../src/screen/screen.ts";

const WORDINGS: readonly ((item: string, figure: number) => string)[] = [
  (item, figure) => `You see here a ${item} (for sale, ${figure} zorkmids).`,
  (item, figure) => `You see here 2 ${item}s (for sale, ${figure} zorkmids).`,
  (item, figure) => `"For you, most gracious sir; only ${figure} zorkmids for this ${item}."`,
  (item, figure) => `"For you, scum; only ${figure} per ${item}."`,
  (item, figure) => `Akalapi offers ${figure} gold pieces for your ${item}.  Sell it? [ynaq] (y)`,
  (item, figure) => `You offers ${figure} gold pieces for your ${item}s.  Sell them?`,
];
const STRAY_WORDS = ["called", "named", "uncursed", "+2", "-", "read", "call", "labeled", "HP", "NR 9", "7"];

it.each([VANILLA, ...VARIANT_FAMILIES])("reads a message of $title as it would a whole screen", (family) => {
  const words = fc.array(fc.constantFrom(...STRAY_WORDS), { maxLength: 2, size: "xsmall" });
  const item = fc.tuple(words, fc.constantFrom(...lexiconOf(family).keys()), words, fc.boolean());
  let prices = 0;
  fc.assert(
    fc.property(fc.constantFrom(...WORDINGS), item, fc.nat(5000), (wording, parts, figure) => {
      const [before, name, after, isPlain] = parts;
      const message = wording(isPlain ? name : [...before, name, ...after].join(" "), figure);
      const [plain] = readScreen(message, { family }).quotes;
      if (plain?.item) prices++;
      expect(readStoredMessage(message, family)).toEqual(plain);
    }),
    { numRuns: 600 },
  );
  expect(prices).toBeGreaterThan(200);
});
