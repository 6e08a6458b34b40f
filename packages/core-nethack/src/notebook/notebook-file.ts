import { InputError, quoted } from "@reckoner/text-io";
import { GAME_VERSIONS } from "../items/game-version.ts";
import { ITEM_CLASSES } from "../items/item.ts";
import { VERSION_SOURCES, readSighting, type Evidence } from "./evidence.ts";
import { isShuffledPair } from "./fact.ts";
import { MOST_EVIDENCE, type Notebook } from "./notebook.ts";

const FORMAT = "reckoner-nethack-notebook";
const FORMAT_VERSION = 1;

/** The largest notebook file that is read. */
export const MAX_NOTEBOOK_BYTES = 8 << 20;

type Check = (value: unknown) => boolean;

const optional =
  (check: Check): Check =>
  (value) =>
    value === undefined || check(value);
const oneOf =
  (choices: readonly unknown[]): Check =>
  (value) =>
    choices.includes(value);
const listOf =
  (check: Check): Check =>
  (value) =>
    Array.isArray(value) && value.every(check);
const between =
  (least: number, most: number): Check =>
  (value) =>
    Number.isInteger(value) && Number(value) >= least && Number(value) <= most;
const isText: Check = (value) => typeof value === "string";
const isFlag = oneOf([true, false]);
const isId: Check = (value) => typeof value === "string" && /^[a-z\d]{1,32}$/.test(value);
const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;

const areVersions: Check = (value) => listOf(oneOf(GAME_VERSIONS))(value) && (value as unknown[]).length > 0;
const dungeonLevel = optional(Number.isInteger);
const charisma = optional(between(3, 25));
const named = { class: oneOf(ITEM_CLASSES), identity: isText };

const NOTEBOOK_FIELDS = { charisma, dungeonLevel, atHand: listOf(isId), evidence: listOf(isRecord) };
const EVIDENCE_FIELDS = new Map<unknown, Record<string, Check>>([
  [
    "price",
    {
      message: isText,
      dungeonLevel,
      charisma,
      dupe: optional(isFlag),
      angry: optional(isFlag),
      after: optional(listOf(isId)),
    },
  ],
  ["discovery", { ...named, appearance: optional(isText) }],
  ["fact", { ...named, appearance: isText, holds: isFlag }],
  ["anger", { dungeonLevel }],
  ["version", { source: oneOf(VERSION_SOURCES), versions: areVersions }],
]);

function damage(what: string): InputError {
  return new InputError(`this notebook is damaged: ${what}; mend it, or start a new one`);
}

function checkFields(where: string, value: Record<string, unknown>, fields: Record<string, Check>): void {
  const stray = Object.keys(value).find((name) => !Object.hasOwn(fields, name));
  if (stray !== undefined) throw damage(`${where} has an unknown field ${quoted(stray)}`);
  const [wrong] = Object.entries(fields).find(([name, check]) => !check(value[name])) ?? [];
  if (wrong !== undefined) throw damage(`${where} has a wrong or missing "${wrong}"`);
}

function checkEvidence(piece: Evidence, index: number): void {
  const where = `piece ${index + 1} of the evidence`;
  const fields = EVIDENCE_FIELDS.get(piece.kind);
  if (!fields) throw damage(`${where} has a wrong or missing "kind"`);
  checkFields(where, { ...piece }, { id: isId, kind: isText, ...fields });
  if (piece.kind === "price" && !readSighting(piece)) throw damage(`${where} has a message with no price`);
  if ("appearance" in piece && !isShuffledPair({ ...piece, appearance: piece.appearance ?? "" })) {
    throw damage(`${where} pairs an appearance and an identity that are not shuffled together`);
  }
}

/** Reads a notebook file, and refuses one that is damaged or from a later release. */
export function parseNotebook(text: string): Notebook {
  if (text.length > MAX_NOTEBOOK_BYTES)
    throw new InputError(`this is larger than the limit of ${MAX_NOTEBOOK_BYTES} bytes`);
  let file: unknown;
  try {
    file = JSON.parse(text.replace(/^\uFEFF/, ""));
  } catch {
    if (text.includes(FORMAT)) throw damage("it is not whole JSON");
  }
  const { format, formatVersion, ...fields } = isRecord(file) ? file : {};
  if (format !== FORMAT)
    throw new InputError("this is not a notebook; name one that Reckoner wrote, or a new file");
  if (typeof formatVersion === "number" && formatVersion > FORMAT_VERSION) {
    throw new InputError(
      `this notebook has format ${formatVersion}, and this release reads format ${FORMAT_VERSION}; update Reckoner`,
    );
  }
  if (formatVersion !== FORMAT_VERSION) throw damage('it has a wrong or missing "formatVersion"');
  checkFields("it", fields, NOTEBOOK_FIELDS);
  const notebook = fields as unknown as Notebook;
  const { evidence } = notebook;
  if (evidence.length > MOST_EVIDENCE) throw damage(`it has more than ${MOST_EVIDENCE} pieces of evidence`);
  evidence.forEach(checkEvidence);
  if (new Set(evidence.map(({ id }) => id)).size < evidence.length)
    throw damage("two pieces of evidence have one id");
  return notebook;
}

/** JSON, with one piece of evidence to a line. */
export function formatNotebook({ evidence, charisma, dungeonLevel, atHand }: Notebook): string {
  const head = JSON.stringify({
    format: FORMAT,
    formatVersion: FORMAT_VERSION,
    charisma,
    dungeonLevel,
    atHand,
  });
  const pieces = evidence.map((piece) => `\n  ${JSON.stringify(piece)}`);
  return `${head.slice(0, -1)},"evidence":[${pieces.join(",")}\n]}\n`;
}
