// `yahtzee score`: the best card for each game, as a line, a scorecard or JSON.
import { GameScorer, LineScorer, formatRules, rulesOf, type BestCard } from "@reckoner/core-yahtzee";
import { ByteWriter } from "@reckoner/text-io";
import { withInput } from "../io/input.ts";
import { print } from "../io/output.ts";
import { paint } from "../io/terminal.ts";
import { JsonList } from "./json-list.ts";
import { loadRules } from "./load-rules.ts";
import { scorecardLines } from "./scorecard.ts";

export interface ScoreFlags {
  readonly rules: string;
  readonly fiveIsFullHouse?: boolean;
  readonly stopAtBlank?: boolean;
  readonly explain?: boolean;
  readonly json?: boolean;
}

function rulesLine(card: BestCard, { fiveIsFullHouse }: ScoreFlags): string {
  const rules = rulesOf(card);
  const reading = `five alike is ${fiveIsFullHouse ? "also" : "not"} a full house`;
  const exception = !fiveIsFullHouse && rules.joker !== "none" ? ", except as a joker" : "";
  const hasFullHouse = rules.boxes.some(({ name }) => name === "fullHouse");
  return `Rules: ${rules.label} (${formatRules(rules)})${hasFullHouse ? `; ${reading}${exception}` : ""}`;
}

function explained(card: BestCard, game: number, flags: ScoreFlags): string {
  const lead = game === 1 ? `${rulesLine(card, flags)}\n` : "";
  return `${lead}\n${paint("bold", `Game ${game}`)}\n${scorecardLines(card).join("\n")}\n`;
}

export async function score(file: string | undefined, flags: ScoreFlags): Promise<void> {
  const rules = await loadRules(flags.rules);
  const what = `Type ${rules.boxes.length} rolls a game, one a line, such as 13346`;
  return withInput(file, what, async (input) => {
    const options = { ...flags, rules, stopAtBlank: flags.stopAtBlank ?? input.typed, onWarning: input.warn };
    const json = flags.json ? new JsonList("games") : undefined;
    const cards = new ByteWriter();
    let games = 0;
    const onCard = (card: BestCard): void =>
      cards.writeText(json ? json.item(card) : explained(card, ++games, flags));
    const scorer = json || flags.explain ? new GameScorer(onCard, options) : new LineScorer(options);
    const output = scorer instanceof LineScorer ? scorer : cards;
    try {
      for await (const chunk of input.chunks()) {
        scorer.push(chunk);
        await print(output.take());
        if (scorer.stopped) break;
      }
      scorer.end();
      if (json) cards.writeText(json.end());
    } catch (error) {
      if (json) cards.writeText(json.abandon(error));
      throw error;
    } finally {
      // The games before a fault are printed, however the input was cut into chunks.
      await print(output.take());
    }
  });
}
