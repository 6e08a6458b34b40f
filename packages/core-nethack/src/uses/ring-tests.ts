// What a ring shows when it is dropped on a sink [dosinkring]. Hallucination changes the words for water, flies and air.
import { sign, unusual, type TestRow } from "./item-test.ts";

/** The rings whose sign a blind hero misses. */
const NEED_SIGHT = [
  "adornment",
  "regeneration",
  "invisibility",
  "free action",
  "see invisible",
  "stealth",
  "fire resistance",
  "cold resistance",
  "protection from shape changers",
  "protection",
  "warning",
  "teleport control",
  "polymorph control",
];

export const SINK_TRANSFORMS = /^The sink transforms into /;

export const SINK: TestRow = {
  id: "sink",
  classes: ["ring"],
  action: "drop it down a sink",
  done: "dropped down a sink",
  verbs: /sink|sunk|drain/,
  safety: "uses it up",
  outcomes: [
    sign("searching", "you thought it got lost, but there it is", /^You thought .+ got lost in the sink, /),
    sign("slow digestion", "the ring is regurgitated", /^The ring is regurgitated!$/),
    sign("levitation", "the sink quivers upward", /^The sink quivers upward for a moment\.$/),
    sign("poison resistance", "you smell rotten fruit", /^You smell rotten /),
    sign("aggravate monster", "flies buzz angrily", /^Several .+ buzz angrily around the sink\.$/),
    sign("shock resistance", "static electricity", /^Static electricity surrounds the sink\.$/),
    sign("conflict", "loud noises from the drain", /^You hear loud noises coming from the drain\.$/),
    sign("sustain ability", "the water flow seems fixed", /^The .+ flow seems fixed\.$/),
    sign("gain strength", "the water flow seems stronger or weaker", / flow seems (?:strong|weak)er now\.$/),
    sign(
      "gain constitution",
      "the water flow seems greater or lesser",
      / flow seems (?:great|less)er now\.$/,
    ),
    sign(
      "increase accuracy",
      "the water flow hits or misses the drain",
      / flow (?:hits|misses) the drain\.$/,
    ),
    sign("increase damage", "the water's force seems greater or smaller", / force seems \w+er now\.$/),
    unusual(sign("hunger", "an item vanishes from the sink", /^Suddenly, .+ vanish(?:es)? from the sink!$/)),
    sign("adornment", "the faucets flash", /^The faucets flash brightly for a moment\.$/),
    sign("fire resistance", "the hot water faucet flashes", /^The hot .+ faucet flashes brightly /),
    sign("cold resistance", "the cold water faucet flashes", /^The cold .+ faucet flashes brightly /),
    sign("regeneration", "the sink looks as good as new", /^The sink looks as good as new\.$/),
    sign("invisibility", "you don't see anything happen", /^You don't see anything happen to the sink\.$/),
    sign("free action", "the ring slides right down", /^You see the ring slide right down the drain!$/),
    sign("see invisible", "you see some air", /^You see some (?:air|oxygen molecules) in the sink\.$/),
    sign("stealth", "the sink blends into the floor", /^The sink seems to blend into the floor /),
    sign(
      "protection from shape changers",
      "the sink looks unlike a fountain",
      /^The sink looks nothing like a fountain/,
    ),
    sign("teleport control", "the sink is beamed aboard", /^The sink looks like it is being beamed aboard /),
    sign(
      "polymorph control",
      "the sink looks like a geyser",
      /^The sink momentarily looks like a regularly /,
    ),
    sign("teleportation", "the sink momentarily vanishes", /^The sink momentarily vanishes\.$/),
    sign(
      "polymorph",
      "the sink transforms, or looks like a fountain",
      SINK_TRANSFORMS,
      /^The sink momentarily looks like a fountain\.$/,
    ),
    {
      id: "vanishes",
      seen: "the sink vanishes",
      says: [/^The sink vanishes\.$/],
      identities: ["teleportation"],
      rarely: ["polymorph"],
      isUnusual: true,
    },
    {
      ...sign("protection", "the sink glows silver or black", /^The sink glows (?:silver|black) for a /),
      provisos: [{ when: ["hallucinating"], add: ["warning"] }],
    },
    {
      ...sign("warning", "the sink glows white", /^The sink glows white for a moment\.$/),
      provisos: [{ when: ["hallucinating"], add: ["protection"] }],
    },
    {
      id: "glows",
      seen: "the sink glows",
      says: [/^The sink glows .+ for a moment\.$/],
      identities: ["protection", "warning"],
      isUnusual: true,
    },
    {
      id: "bounces",
      seen: "the ring bounces down the drainpipe",
      says: [/^You hear the ring bouncing down the drainpipe\.$/],
      identities: ["hunger"],
      provisos: [
        { when: ["blind"], add: NEED_SIGHT },
        { when: ["blind", "sink-changes-unfelt"], add: ["teleportation", "polymorph"] },
      ],
      isUnusual: true,
    },
    {
      id: "nothing",
      seen: "no message of its own",
      identities: ["hunger"],
      provisos: [
        { when: ["deaf"], add: ["conflict"] },
        { when: ["blind"], add: "all" },
        { when: ["skipped"], add: "all" },
      ],
    },
  ],
};
