import { GameScorer, formatCard, rulesNamed, type BestCard, type RulesName } from "@reckoner/core-yahtzee";
import { ByteWriter } from "@reckoner/text-io";
import { withInput } from "../io/input.ts";
import { print } from "../io/output.ts";
import { paint } from "../io/terminal.ts";
import { scorecardLines } from "./scorecard.ts";

export interface ScoreFlags {
  readonly rules: RulesName;
  readonly fiveIsFullHouse?: boolean;
  readonly stopAtBlank?: boolean;
  readonly explain?: boolean;
  readonly json?: boolean;
}

/** The text for the card of game number `game`. */
type Layout = (card: BestCard, game: number) => string;

const asLine: Layout = (card) => `${formatCard(card)}\n`;
const asJson: Layout = (card, game) => `${game === 1 ? '{"games":[' : ","}\n${JSON.stringify(card)}`;
const asScorecard: Layout = (card, game) =>
  `${game === 1 ? "" : "\n"}${paint("bold", `Game ${game}`)}\n${scorecardLines(card).join("\n")}\n`;

export function score(file: string | undefined, flags: ScoreFlags): Promise<void> {
  const layout = flags.json ? asJson : flags.explain ? asScorecard : asLine;
  const what = `Type ${rulesNamed(flags.rules).boxes.length} rolls a game, one a line, such as 1 3 3 4 6. End with a blank line, or finish`;
  return withInput(file, what, async (input) => {
    const output = new ByteWriter();
    let games = 0;
    const scorer = new GameScorer((card) => output.writeText(layout(card, ++games)), {
      ...flags,
      stopAtBlank: flags.stopAtBlank ?? input.typed,
      onWarning: input.warn,
    });
    try {
      for await (const chunk of input.chunks()) {
        scorer.push(chunk);
        await print(output.take());
        if (scorer.stopped) break;
      }
      scorer.end();
      if (flags.json) output.writeText("\n]}\n");
    } finally {
      // The games before a fault are printed, however the input was cut into chunks.
      await print(output.take());
    }
  });
}
