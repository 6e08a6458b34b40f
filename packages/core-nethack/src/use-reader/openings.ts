// The sentences that begin a use. An outcome counts only after one of these, which keeps out the spells, traps and
// fountains that give the same words. A group named `item`, `label` or `colour` tells which item it is.
import { memoized } from "../support/cache.ts";
import type { Parts } from "../uses/item-tests.ts";
import {
  APPLYING,
  DRINKING,
  DROPPING_IN_SINK,
  ENGRAVING,
  KICKING,
  POURING,
  READING,
  READS,
  READS_BLIND,
  WEARING,
  WRITES_WITH,
  ZAPPING,
  byMonster,
  dipping,
  scriptFor,
  type Script,
} from "./scripts.ts";

interface Opening {
  readonly says: RegExp;
  /** Words in `says` for which a recording must be looked at. */
  readonly cue?: string;
  /** All are followed, until one of them takes a sentence. */
  readonly scripts: readonly Script[];
}

const ASKING = "What do you want to";

const prompt = (verb: string, script: Script): Opening => ({
  says: new RegExp(String.raw`^${ASKING} (?:${verb})\?$`),
  cue: ASKING,
  scripts: [script],
});

/** Not the hero, and not an item's name, which may hold any words. */
const MONSTER = String.raw`^(?!You )(?:(?! called | named ).)+?`;
const monster = (verb: string): RegExp => new RegExp(`${MONSTER} ${verb} (?<item>.+)!$`);

/** A thing's article or count, and the words that may follow. A name that is cut short starts with "the". */
const SOME = String.raw`(?:an?|\d+) (?:(?:blessed|uncursed|cursed|greased|very|thoroughly|rusty|corroded|burnt|rotted|\w+proof|[+-]\d+) )*`;
const MISSILES = String.raw`(?:[+-]\d+ )?(?:(?:elven|orcish|silver|runed|crude|bamboo|crossbow) )?(?:dart|arrow|bolt)s?`;
const HELD = String.raw`(?: \([a-z ;]+\))?`;
const dipInto = (thing: string): string => `dip ${SOME}${thing}${HELD} into`;

const BREATHING = scriptFor("vapor");

/** The first that fits a sentence is taken. */
const OPENINGS: readonly Opening[] = [
  prompt("write with", ENGRAVING),
  prompt("zap", ZAPPING),
  prompt("read", READING),
  prompt("drink", DRINKING),
  prompt("put on|wear", WEARING),
  prompt("use or apply", APPLYING),
  prompt("rub", scriptFor("rub-lamp")),
  prompt("rub on the stones?", scriptFor("rub-stone")),
  prompt(dipInto("unicorn horn"), dipping("dip-horn")),
  prompt(dipInto("amethyst(?: stone)?s?"), dipping("dip-amethyst")),
  prompt(dipInto(`poisoned (?:[a-z]+ )*?${MISSILES}`), dipping("dip-poisoned-darts")),
  prompt(dipInto(MISSILES), dipping("dip-darts")),
  prompt("dip (?:.+ )?into", dipping("dip")),

  // From 3.7, the inventory leads to a menu of what can be done with one item. It may have been dismissed, so
  // the `chosen` item is only as certain as one letter at a prompt.
  {
    says: /^Do what with (?<chosen>the .+)\?$/,
    cue: "Do what with",
    scripts: [ZAPPING, ENGRAVING, READING, DRINKING, WEARING, APPLYING],
  },
  // The repeat key passes over the prompt.
  { says: WRITES_WITH, cue: "You write in|You add to", scripts: [ENGRAVING] },
  {
    says: /^This .+ is a wand of |^The engraving on /,
    cue: "is a wand of|engraving on",
    scripts: [ENGRAVING],
  },
  { says: READS, cue: "read the scroll", scripts: [READING] },
  { says: READS_BLIND, cue: "the formula on", scripts: [READING] },

  { says: /^You drop (?<item>.+) down the drain\.$/, cue: "down the drain", scripts: [DROPPING_IN_SINK] },
  {
    says: /^You pour (?:one of )?the (?<item>.+) down the drain\.$/,
    cue: "down the drain",
    scripts: [POURING],
  },
  {
    says: /^Some (?<colour>.+) liquid flows from the faucet\.$/,
    cue: "liquid flows",
    scripts: [scriptFor("quaff")],
  },
  { says: /^The scrolls? turns? to dust as you pick /, cue: "to dust", scripts: [scriptFor("pick-up")] },
  { says: /^You kick (?<item>a gray stone)\.$/, cue: "You kick a gray", scripts: [KICKING] },
  {
    says: /^(?:The|An?) (?<item>(?:[a-z-]+ )+potion|potion called .+) (?:evaporates\.|shatters!)$/,
    cue: "evaporates|shatters",
    scripts: [BREATHING],
  },

  { says: monster("hurls"), cue: "hurls", scripts: [byMonster("monster-throw"), BREATHING] },
  { says: monster("drinks"), cue: "drinks", scripts: [byMonster("monster-quaff")] },
  { says: monster("reads"), cue: "reads", scripts: [byMonster("monster-read")] },
  {
    says: /^You hear [\w' -]+? (?:reading (?<item>a scroll .+)|(?:attempting to )?incant (?<label>.+))\.$/,
    cue: "reading a|incant",
    scripts: [byMonster("monster-read", { steps: [{ says: /^You hear /, condition: "unseen" }] })],
  },
  {
    says: monster(String.raw`zaps \w+sel(?:f|ves) with`),
    cue: "zaps",
    scripts: [byMonster("monster-zap-self")],
  },
  { says: monster("zaps"), cue: "zaps", scripts: [byMonster("monster-zap", { isAnimated: true })] },
];

/** A pasted screen may start in the middle of a use, at a sentence that only that test has. */
const OPENINGS_OF_PASTE: readonly Opening[] = [
  ...OPENINGS,
  { says: /^The (?:bugs|engraving|wand unsuccessfully)|riddled|^A few ice/, scripts: [ENGRAVING] },
  { says: /\b(?:sink|faucets?|flow|drain|regurgitated|water's force)\b/, scripts: [scriptFor("sink")] },
  { says: / (?:potion.* (?:clears|turns)|coating)\b/, scripts: [scriptFor("dip")] },
  { says: /^You produce |^(?:The|Your) (?:flute|harp) /, scripts: [scriptFor("apply")] },
  { says: /scritch/, scripts: [scriptFor("rub-stone")] },
];

export const OPENING_CUES = OPENINGS.flatMap(({ cue }) => cue ?? []);

/** The uses that a sentence may begin, with its named parts. */
interface Opened {
  readonly scripts: readonly Script[];
  readonly parts: Parts;
}

function openedAmong(openings: readonly Opening[], text: string): Opened {
  const opening = openings.find(({ says }) => says.test(text));
  return { scripts: opening?.scripts ?? [], parts: opening?.says.exec(text)?.groups ?? {} };
}

const openedInGame = memoized((text) => openedAmong(OPENINGS, text));

export function openedBy(text: string, isPasted: boolean): Opened {
  return isPasted ? openedAmong(OPENINGS_OF_PASTE, text) : openedInGame(text);
}
