// The names and short forms by which people write the boxes.
import { InputError, checkType, quoted, shownValue, type Place } from "@reckoner/text-io";
import type { Box, BoxName, Rules } from "./rules.ts";

/** The usual other names, as `squash` leaves them. A box's own name is accepted as well. */
const OTHER_NAMES: Readonly<Record<BoxName, string>> = {
  ones: "1 1s one aces ace",
  twos: "2 2s two deuces",
  threes: "3 3s three",
  fours: "4 4s four",
  fives: "5 5s five",
  sixes: "6 6s six",
  onePair: "pair 1pair 1p",
  twoPairs: "twopair 2pairs 2pair 2p",
  threeOfAKind: "3k 3x 3kind 3oak 3ok toak 3ofakind 3ofkind 3alike threekind threeofkind threealike trips",
  fourOfAKind: "4k 4x 4kind 4oak 4ok foak 4ofakind 4ofkind 4alike fourkind fourofkind fouralike quads",
  fullHouse: "fh house",
  smallStraight: "ss sm sms straightsmall smstraight sstraight shortstraight lowstraight littlestraight",
  largeStraight: "ls lg lgs straightlarge lgstraight lstraight longstraight highstraight bigstraight",
  yahtzee:
    "y yz yacht yatzy yahtzy yatzee 5k 5x 5kind 5oak 5ok 5ofakind 5alike fiveofakind fivekind fivealike",
  chance: "c ch choice",
};
/** A name may be cut short to this many letters, if it then still fits only one box. */
const SHORTEST_START = 3;

function squash(text: string): string {
  return text.toLowerCase().replace(/[\s\p{Pd}_.,()'’]/gu, "");
}

const NAME_OF_SPELLING = new Map(
  Object.entries(OTHER_NAMES).flatMap(([name, others]) =>
    [name.toLowerCase(), ...others.split(" ")].map((spelling) => [spelling, name]),
  ),
);

const SPELLINGS = [...NAME_OF_SPELLING];

/** The names of the boxes that some text may mean. */
function namesFitting(text: string): string[] {
  const typed = squash(text);
  const exact = NAME_OF_SPELLING.get(typed);
  if (exact !== undefined) return [exact];
  if (typed.length < SHORTEST_START) return [];
  return SPELLINGS.filter(([spelling]) => spelling.startsWith(typed)).map(([, name]) => name);
}

/** Whether words name a box, under some rules or other. */
export function isBoxName(text: string): boolean {
  return /\p{L}/u.test(text) && namesFitting(text).length > 0;
}

/** Finds a box by its name, label or short form, or the start of one, whatever the case, spaces and hyphens. */
export function boxNamed(rules: Rules, text: string, place?: Place): Box {
  if (!Array.isArray((rules as Partial<Rules> | null)?.boxes)) {
    throw new InputError(`the rules must come from rulesNamed or resolveRules, not be ${shownValue(rules)}`);
  }
  checkType("the box", text, "string");
  const names = namesFitting(text);
  const fitting = rules.boxes.filter(({ name }) => names.includes(name));
  const [box, rival] = fitting;
  if (box && !rival) return box;
  const labels = (box ? fitting : rules.boxes).map(({ label }) => label.toLowerCase());
  if (box) throw new InputError(`${quoted(text)} could be ${labels.join(" or ")}; write more of it`, place);
  throw new InputError(
    `${rules.houseRules ? "this" : `the ${rules.name}`} card has no box ${quoted(text)}; choose from ${labels.join(", ")}`,
    place,
  );
}

/** The face that a plural such as "sixes" or "6s" names. */
export function faceNamed(text: string): number | undefined {
  const typed = squash(text);
  const name = typed.endsWith("s") ? NAME_OF_SPELLING.get(typed) : undefined;
  const index = ["ones", "twos", "threes", "fours", "fives", "sixes"].indexOf(name ?? "");
  return index < 0 ? undefined : index + 1;
}
