// The one table of the messages that matter, which turns a sentence into events.
import { roleNamed } from "../editions/roles.ts";
import { parseShortName } from "../names/item-name.ts";
import { anyOf } from "../support/any-of.ts";
import { ANGER_MESSAGES } from "./anger-messages.ts";
import type { GameEvent } from "./events.ts";
import { NAMED_ITEM, PRICE_MESSAGES } from "./price-messages.ts";
import { wording, type Groups, type Message, type Sentence } from "./wording.ts";

/** Up to 3.6 these make the game forget identified types and the player's names for types [forget_objects]. */
const AMNESIA = anyOf(
  String.raw`Who was that Maud person anyway\?`,
  String.raw`Thinking of Maud you forget everything else\.`,
  String.raw`As your mind turns inward on itself, you forget everything else\.`,
  String.raw`Your mind releases itself from mundane concerns\.`,
  "Your brain is eaten!",
);
const HELLO = `${anyOf("Hello", "Salutations", "Konnichi wa", "Aloha", "Velkommen")} (?<name>.+)`;
const GAME = String.raw`[\w'-]+!$`;

/**
 * Engraving with three of the wands gives both the look and the type [doengrave]. A wand that a blind hero has never
 * seen has no look, and its type then stays unidentified [learnwand].
 */
function readWand({ look = "", identity }: Groups, { family }: Sentence): GameEvent[] | undefined {
  const wand = parseShortName(look, family);
  if (wand?.class !== "wand" || wand.appearance === undefined || wand.named !== undefined) return undefined;
  return [{ kind: "known", item: { class: "wand", appearance: wand.appearance, identity } }];
}

/** The first row that fits a sentence decides. */
const MESSAGES: readonly Message[] = [
  ...PRICE_MESSAGES,
  {
    cue: "is a wand of",
    word: "This",
    pattern: "^This (?<look>.+) is a wand of (?<identity>digging|fire|lightning)!$",
    read: readWand,
  },
  {
    cue: "Maud|mind turns|mind releases|is eaten",
    pattern: `^${AMNESIA}$`,
    read: () => [{ kind: "amnesia" }],
  },
  {
    cue: "welcome back to",
    word: "welcome",
    pattern: `^${HELLO}, the [a-z -]*(?<role>[A-Z][A-Za-z -]+), welcome back to ${GAME}`,
    read: ({ name = "", role = "" }) => [{ kind: "welcome", name, role: roleNamed(role), isRestored: true }],
  },
  {
    cue: "welcome to",
    word: "welcome",
    pattern: `^${HELLO}, welcome to ${GAME}`,
    read: ({ name = "" }) => [{ kind: "welcome", name, isRestored: false }],
  },
  {
    cue: "Welcome |You enter ",
    word: "!",
    pattern: `^(?:Welcome(?<again> again)? to|You enter) (?<shopkeeper>.+?)'s? [a-z -]+?(?<more> again)?!"?$`,
    read: ({ shopkeeper = "", again, more }) => [
      { kind: "greeting", shopkeeper, isAgain: (again ?? more) !== undefined },
    ],
  },
  NAMED_ITEM,
  ...ANGER_MESSAGES,
];

/** A pattern for the words that make a recording look at the screen. */
export const MESSAGE_CUES = [...new Set(MESSAGES.map(({ cue }) => cue))].join("|");

/** A row's patterns are compiled when they are first needed, since most never are. */
interface Compiled {
  readonly message: Message;
  readonly word: string;
  cue?: RegExp;
  pattern?: RegExp;
}

const ROWS = MESSAGES.map((message): Compiled => ({ message, word: message.word ?? "" }));

function readAs(row: Compiled, sentence: Sentence): GameEvent[] | undefined {
  const { message } = row;
  if (!message.isAlwaysTried && !(row.cue ??= wording(message.cue)).test(sentence.text)) return undefined;
  if (message.pattern === undefined) return message.read({}, sentence);
  const match = (row.pattern ??= wording(message.pattern)).exec(sentence.text);
  return match ? message.read(match.groups ?? {}, sentence) : undefined;
}

/** A question that one key answers: "What do you want to zap? [fg or ?*]", "Really attack? [yn] (n)". */
const CHOICE = /^(.+?\?) +\[([^\]]*)\](?: +\([a-z]\))?(?: +(\S+))?$/;

/** A sentence as a message or a prompt, and then what it amounts to. */
export function readSentence(sentence: Sentence): GameEvent[] {
  const { text } = sentence;
  const [, question, choices, typed] = (text.includes("]") && CHOICE.exec(text)) || [];
  const said: GameEvent =
    question === undefined ? { kind: "message", text } : { kind: "prompt", text: question, choices, typed };
  for (const row of ROWS) {
    const events = text.includes(row.word) && readAs(row, sentence);
    if (events) return [said, ...events];
  }
  return [said];
}
