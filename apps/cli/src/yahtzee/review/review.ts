// `yahtzee review`: reads a record, reviews each game in it, and sums up if there are several.
import {
  parseRecord,
  reviewRecord,
  type RecordReview,
  type ReviewedGame,
  type Rules,
  type Solver,
} from "@reckoner/core-yahtzee";
import { printable } from "@reckoner/text-io";
import { withInput } from "../../io/input.ts";
import { printJson, printLines } from "../../io/output.ts";
import { paint } from "../../io/terminal.ts";
import { solverWithProgress } from "../actions.ts";
import { loadRules } from "../load-rules.ts";
import { standingLine } from "../odds.ts";
import { paragraphs, reviewLines } from "./game-lines.ts";
import { matchReviewLines } from "./match-lines.ts";
import { summaryLines } from "./summary-lines.ts";

export interface ReviewFlags {
  readonly rules?: string;
  readonly json?: boolean;
}

const MAX_RECORD_BYTES = 1_000_000;

function gameJson({ reviews, match }: ReviewedGame): unknown {
  return match ? { ...match, reviews } : reviews[0]?.review;
}

function gameLines({ reviews, match }: ReviewedGame): string[] {
  if (!match) return reviews.flatMap(({ review }) => reviewLines(review));
  return paragraphs([
    ...reviews.map(({ name, review }) => [paint("underline", printable(name)), ...reviewLines(review)]),
    matchReviewLines(match),
  ]);
}

function printSeveral({ games, summaries }: RecordReview, { json }: ReviewFlags): Promise<void> {
  if (json) return printJson({ games: games.map(gameJson), summaries });
  return printLines(
    paragraphs([
      ...games.map((game, index) => [paint(["bold", "underline"], `Game ${index + 1}`), ...gameLines(game)]),
      ...summaries.map(summaryLines),
    ]),
  );
}

export async function review(file: string | undefined, flags: ReviewFlags): Promise<void> {
  const rules = flags.rules === undefined ? undefined : await loadRules(flags.rules);
  const what = "Type one turn a line, such as 11346 keep 11 roll 11156 ones";
  return withInput(file, what, async (input) => {
    const games = parseRecord(await input.text(MAX_RECORD_BYTES), { rules, onWarning: input.warn });
    let solver: Solver | undefined;
    const reviewed = reviewRecord(games, {
      solverFor: (rules: Rules) => (solver = solverWithProgress(rules)),
    });
    const [game, second] = reviewed.games;
    if (!game || second) return printSeveral(reviewed, flags);
    if (flags.json) return printJson(gameJson(game));
    await printLines(gameLines(game));
    // Where a final score stands takes some seconds to work out, so the rest is printed first.
    const alone = game.match ? undefined : game.reviews[0]?.review;
    if (solver && alone?.finished) await printLines(["", standingLine(alone.finalScore, solver)]);
  });
}
