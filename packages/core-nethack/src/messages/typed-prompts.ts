// The prompts at which the player types a line [getlin], and what an answer amounts to.
import type { Family } from "../editions/editions.ts";
import { parseItemName, squeezed } from "../names/item-name.ts";
import { anyOf } from "../support/any-of.ts";
import type { GameEvent } from "./events.ts";

const SURFACE_VERB = anyOf("write", "add to", "engrave", "burn", "melt", "scrawl", "carve");
/** The rest of a question that a key answers: "? [fg or ?*]". */
const ASKS_FOR_LETTER = String.raw`[^?]*\? +\[[^\]]*\*\]`;
const CALL = "Call (?:an?|the|some) ";
const ASKS_NAME = "You are required to supply your name";
const STARTS = [
  ...["For what do you wish", CALL, "Replace annotation", "Specify what", "Search for"],
  `What do you want to (?:name|call) (?!${ASKS_FOR_LETTER})`,
  `What do you want to ${SURFACE_VERB} (?!with)`,
  ...["What (?:type|class|monster|tune|new) ", "(?:Become|Create) what kind", "How much will you offer"],
  ...["Hello stranger, who are you", "Who are you", ASKS_NAME],
  ...[String.raw`Set \w+ to what`, "To what (?:experience )?level"],
];
/** With the option paranoid_confirmation, any question may want "yes" typed out [paranoid_query]. */
const YES_OR_NO = String.raw`(?:\[yes[^\]]{0,9}\](?: \(n\))?|\(yes[^)]{0,9}\)(?: \[no\])?)`;
const CONFIRMATION = String.raw`[A-Z][^?".!]{0,99}\? ${YES_OR_NO}`;
/** Any other question is such a prompt if words follow it after one space, since a new sentence comes after two. */
const OTHER_QUESTION = String.raw`(?:What|Which|How|Really|Are you) [^?"]*\?(?= [^ [(])`;
const NOT_IN_WORD = "(?<![A-Za-z])";
const EXTENDED_COMMAND = "^# (?=[a-z])";

export const PROMPT_START = new RegExp(
  `${NOT_IN_WORD}${anyOf(...STARTS, CONFIRMATION, OTHER_QUESTION)}|${EXTENDED_COMMAND}`,
);
/** Every row with such a prompt has one of these, which are far quicker to find. */
export const PROMPT_SIGNS = String.raw`\?|${CALL}|Search for|^# |What do you|${ASKS_NAME}`;
/** A pattern for the words that make a recording look at a prompt. */
export const PROMPT_CUES = CALL;

const HINT = anyOf(YES_OR_NO, String.raw`\[[^\]]*\]`, String.raw`\(type the word\)`);
const QUESTION = String.raw`.*?\?(?:" -)?(?: ${HINT})?`;
/** From a prompt's start to where the typing begins. */
const PROMPT = new RegExp(`^${anyOf("Call .*?:", "Search for:", "#", `${ASKS_NAME}.*? -`, QUESTION)}(?= |$)`);
/** The longest name that the game keeps [PL_PSIZ]. */
const LONGEST_NAME = 62;

/** Reads a prompt with whatever has been typed after it. `text` is the prompt alone. */
export function readPrompt(line: string, family: Family): { text: string; events: GameEvent[] } {
  const text = PROMPT.exec(line)?.[0] ?? line;
  const typed = line.slice(text.length).trim() || undefined;
  const events: GameEvent[] = [{ kind: "prompt", text, typed }];
  const type = /^Call (.*):$/.exec(text)?.[1]?.replace(/^a stream of (.*) fluid$/, "a $1 potion");
  const item = type === undefined ? undefined : parseItemName(type, family);
  if (item && typed !== undefined) {
    const name = squeezed(typed).slice(0, LONGEST_NAME).trimEnd();
    events.push({ kind: "called", item, name, isList: false });
  }
  return { text, events };
}
