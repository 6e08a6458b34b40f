import { InputError, quoted, type Place } from "@reckoner/text-io";
import type { Box, BoxName, Rules } from "./rules.ts";

/** The usual short forms, as `squash` leaves them. A box's own name and label are accepted as well. */
const SHORT_FORMS: Readonly<Record<BoxName, readonly string[]>> = {
  ones: ["1s", "one", "aces", "ace"],
  twos: ["2s", "two", "deuces"],
  threes: ["3s", "three"],
  fours: ["4s", "four"],
  fives: ["5s", "five"],
  sixes: ["6s", "six"],
  onePair: ["pair", "1pair", "1p"],
  twoPairs: ["twopair", "2pairs", "2pair", "2p"],
  threeOfAKind: ["3k", "3x", "3kind", "3oak", "3ofakind", "3alike", "threekind", "threealike", "trips"],
  fourOfAKind: ["4k", "4x", "4kind", "4oak", "4ofakind", "4alike", "fourkind", "fouralike", "quads"],
  fullHouse: ["fh", "full", "house"],
  smallStraight: ["ss", "sm", "small", "smstraight", "smstr", "short", "shortstraight", "lowstraight"],
  largeStraight: [
    "ls",
    "lg",
    "large",
    "lgstraight",
    "lgstr",
    "long",
    "longstraight",
    "highstraight",
    "bigstraight",
  ],
  yahtzee: ["y", "yz", "yahtzee", "yatzy", "yatzee", "5k", "5x", "5kind", "5oak", "5ofakind", "fiveofakind"],
  chance: ["c", "ch"],
};

function squash(text: string): string {
  return text.toLowerCase().replace(/[\s\p{Pd}_.'’]/gu, "");
}

const NAME_OF_SPELLING = new Map(
  Object.entries(SHORT_FORMS).flatMap(([name, forms]) =>
    [squash(name), ...forms].map((form) => [form, name]),
  ),
);

/** Finds a box by its name, label or short form, whatever the case, spaces and hyphens. */
export function boxNamed(rules: Rules, text: string, place?: Place): Box {
  const name = NAME_OF_SPELLING.get(squash(text));
  const box = rules.boxes.find((box) => box.name === name);
  if (box) return box;
  const labels = rules.boxes.map((box) => box.label.toLowerCase()).join(", ");
  throw new InputError(`the ${rules.name} card has no box ${quoted(text)}; choose from ${labels}`, place);
}
