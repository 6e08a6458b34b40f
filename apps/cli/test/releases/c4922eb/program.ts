// Calls everything that release c4922eb exported, as a program written against it would. Keep it as it is.
import * as garden from "@reckoner/core-garden";
import * as nethack from "@reckoner/core-nethack";
import * as recording from "@reckoner/core-nethack/recording";
import * as yahtzee from "@reckoner/core-yahtzee";
import * as textIo from "@reckoner/text-io";
import { readFileSync } from "node:fs";

const example = (name: string) => readFileSync(`examples/${name}`, "utf8");
const results: Record<string, unknown> = {};

const context: nethack.Context = { version: "3.6", charisma: 12, dupe: false, angry: false };
const shop = example("nethack-shop.txt");
const noted: nethack.Notebook = nethack.noteScreen(nethack.emptyNotebook(), shop);
const fact: nethack.Fact = nethack.parseFact("KIRJE is not light");
const stated = nethack.stateFact(noted, fact);
const version: nethack.GameVersion = nethack.priceChart("wand", context).version;
let watched = nethack.emptyNotebook();
const spectator = new recording.Spectator({
  format: "terminal",
  onScreen: (note) => (watched = note(watched)),
});
await spectator.write(Buffer.from("\x1b[HYou see here a tin wand (for sale, 500 zorkmids).\x1b[9;9H"));
spectator.settle();
results.nethack = {
  constants: [nethack.GAME_VERSIONS, nethack.ITEM_CLASSES, version],
  name: [nethack.nameScroll(example("nethack-2.in")), nethack.appraiseScroll(example("nethack-3.in"))],
  identify: nethack.identifyScreen(example("nethack-bill.txt"), {
    ...context,
    note: "mine",
  } as nethack.Context),
  inspect: nethack.inspectScreen(example("nethack-offer.txt")),
  lookUp: nethack.lookUpPrice({ item: "potion", buy: 600, count: 3 }, context),
  chart: nethack.priceChart("ring", context),
  fact: [fact.class, fact.appearance, fact.identity.length, fact.holds],
  withNotebook: nethack.inspectWithNotebook(stated, shop),
  conclusions: nethack.conclude(nethack.parseNotebook(nethack.formatNotebook(stated))),
  retracted: nethack.retract(stated, stated.evidence.at(-1)?.id ?? ""),
  merged: nethack.mergeNotebooks(noted, stated),
  watched,
  replayed: await recording.replayRecording(readFileSync("examples/nethack-game.ttyrec"), {
    encoding: "utf-8",
  }),
};

const job = example("garden-1.in");
const tidied: garden.TidyReport & garden.Beds = garden.tidy(job, { mirror: true, items: true, hints: true });
const faults: garden.Fault[] = [];
let rows = "";
results.garden = {
  tidied,
  invoice: garden.formatInvoice(tidied.invoice),
  head: garden.formatJobHead(tidied),
  rewritten: garden.withCatalogue(job, tidied.catalogue.slice(1)),
  census: [garden.census(job, { strict: true }), await garden.censusStream([job.slice(0, 9), job.slice(9)])],
  audit: garden.audit(job, example("garden-1.after")),
  audited: await garden.auditStream([job], [example("garden-1.after")], (fault) => faults.push(fault)),
  faults,
  streamed: await garden.tidyStream(
    [Buffer.from(job)],
    (bytes) => void (rows += Buffer.from(bytes).toString()),
  ),
  rows,
  error: new garden.AuditInputError("after", "wrong", { line: 2 }) instanceof garden.InputError,
};

const games = example("yahtzee-1.in");
const game: yahtzee.Game = yahtzee.parseGame(example("yahtzee-game.txt"));
const rules: yahtzee.RulesName = game.rules;
const solver: yahtzee.Solver = yahtzee.createSolver(rules, { onProgress: () => undefined });
const rolled = yahtzee.enterDice(yahtzee.newGame("yatzy"), yahtzee.parseRoll("6 6 6 1 2"));
const kept = yahtzee.rollDice(yahtzee.applyMove(rolled, { keep: [6, 6, 6] }), () => 0.5);
const cards: yahtzee.BestCard[] = [];
const scorer = new yahtzee.GameScorer((card) => cards.push(card), { fiveIsFullHouse: true });
const lineScorer = new yahtzee.LineScorer({ rules: "yahtzee" });
for (const reader of [scorer, lineScorer]) {
  reader.push(games);
  reader.end();
}
const judge = new yahtzee.Judge(() => undefined);
judge.push("games", games);
judge.end("games");
judge.push("answers", example("yahtzee-1.out"));
judge.end("answers");
const card = yahtzee.parseScorecard("sixes=18 fh=25 yahtzee=0", "yahtzee");
results.yahtzee = {
  rules: yahtzee.RULES_NAMES.slice(0, 5).map(yahtzee.rulesNamed),
  box: yahtzee.boxNamed(yahtzee.rulesNamed("yatzy"), "two pairs"),
  best: yahtzee.formatCard(
    yahtzee.bestCard(
      Array.from({ length: 13 }, () => [6, 6, 6, 6, 6]),
      { rules: "yahtzee" },
    ),
  ),
  scored: [cards, yahtzee.scoreGames(games), Buffer.from(lineScorer.take()).toString()],
  judged: [judge.verdict, yahtzee.checkAnswers(games, example("yahtzee-1.wrong"))],
  game: [game, yahtzee.formatGame(game), yahtzee.isOver(game), yahtzee.scorecardOf(game)],
  moves: [kept, yahtzee.undo(kept), yahtzee.legalMoves(rolled), yahtzee.positionOf(kept)],
  advice: [solver.rules, solver.expectedScore, solver.advise(yahtzee.positionOn(card, [2, 2, 3, 5, 5], 1))],
  review: yahtzee.reviewGame(game, solver),
};

const lines: string[] = [];
const splitter = new textIo.LineSplitter(80, (bytes, start, end) => {
  lines.push(textIo.decodeText(bytes.subarray(start, end)));
});
const writer = new textIo.ByteWriter();
writer.writeText("one\r\ntwo");
splitter.push(writer.take());
splitter.end();
results.textIo = [
  lines,
  textIo.splitFields("a b"),
  textIo.plural(2, "roll"),
  textIo.quoted("a"),
  textIo.printable("\x1b"),
];

console.log(
  JSON.stringify(results, (_, value: unknown) => (typeof value === "bigint" ? `${value}n` : value)),
);
