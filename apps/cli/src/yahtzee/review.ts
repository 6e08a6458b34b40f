// `yahtzee review`: reads a record, reviews each game in it, and sums up if there are several.
import {
  formatRules,
  parseRecord,
  reviewGame,
  reviewMatch,
  rulesOf,
  summarizeReviews,
  type RecordedGame,
  type Review,
  type Solver,
} from "@reckoner/core-yahtzee";
import { printable } from "@reckoner/text-io";
import { withInput } from "../io/input.ts";
import { printJson, printLines } from "../io/output.ts";
import { paint } from "../io/terminal.ts";
import { solverWithProgress } from "./actions.ts";
import { loadRules } from "./load-rules.ts";
import { matchReviewLines } from "./match-review.ts";
import { standingLine } from "./odds.ts";
import { paragraphs, reviewLines } from "./review-lines.ts";
import { summaryLines, type NumberedReview } from "./summary-lines.ts";

export interface ReviewFlags {
  readonly rules?: string;
  readonly json?: boolean;
}

/** What is said of one game of the record. */
interface Report {
  readonly reviews: readonly { readonly name: string; readonly review: Review }[];
  readonly json: object;
  readonly lines: () => string[];
  /** Where a lone player's final score stands, which takes some seconds to work out. */
  readonly standing?: (() => string) | undefined;
}

const MAX_RECORD_BYTES = 1_000_000;

function reportOn(recorded: RecordedGame, solver: Solver): Report {
  const reviews = recorded.players.map(({ name, game }) => ({ name, review: reviewGame(game, solver) }));
  const [only] = reviews;
  if (only && reviews.length === 1) {
    const { review } = only;
    const standing = review.finished ? () => standingLine(review.finalScore, solver) : undefined;
    return { reviews, json: review, lines: () => reviewLines(review), standing };
  }
  const match = reviewMatch(recorded, solver);
  const lines = (): string[] =>
    paragraphs([
      ...reviews.map(({ name, review }) => [paint("underline", printable(name)), ...reviewLines(review)]),
      matchReviewLines(match),
    ]);
  return { reviews, json: { ...match, reviews }, lines };
}

/** A table is large, so the games are taken rule set by rule set, and one solver is held at a time. */
function reportsOn(games: readonly RecordedGame[]): Report[] {
  const reports: Report[] = [];
  const keys = games.map((game) => formatRules(rulesOf(game)));
  for (const key of new Set(keys)) {
    let solver: Solver | undefined;
    games.forEach((game, index) => {
      if (keys[index] === key)
        reports[index] = reportOn(game, (solver ??= solverWithProgress(rulesOf(game))));
    });
  }
  return reports;
}

function reviewsByPlayer(reports: readonly Report[]): { name: string; games: NumberedReview[] }[] {
  const players = new Map<string, { name: string; games: NumberedReview[] }>();
  reports.forEach(({ reviews }, index) => {
    for (const { name, review } of reviews) {
      const player = players.get(name.toLowerCase()) ?? { name, games: [] };
      players.set(name.toLowerCase(), player);
      player.games.push({ number: index + 1, review });
    }
  });
  return [...players.values()];
}

function printSeveral(reports: readonly Report[], { json }: ReviewFlags): Promise<void> {
  const players = reviewsByPlayer(reports).map((player) => ({
    ...player,
    summary: summarizeReviews(player.games.map(({ review }) => review)),
  }));
  if (json) {
    const summaries = players.map(({ name, summary }) => ({ name, ...summary }));
    return printJson({ games: reports.map((report) => report.json), summaries });
  }
  return printLines(
    paragraphs([
      ...reports.map(({ lines }, index) => [paint(["bold", "underline"], `Game ${index + 1}`), ...lines()]),
      ...players.map(({ name, games, summary }) => summaryLines(name, games, summary)),
    ]),
  );
}

export async function review(file: string | undefined, flags: ReviewFlags): Promise<void> {
  const rules = flags.rules === undefined ? undefined : await loadRules(flags.rules);
  const what = "Type one turn a line, such as 11346 keep 11 roll 11156 ones";
  return withInput(file, what, async (input) => {
    const reports = reportsOn(
      parseRecord(await input.text(MAX_RECORD_BYTES), { rules, onWarning: input.warn }),
    );
    const [only] = reports;
    if (!only || reports.length > 1) return printSeveral(reports, flags);
    if (flags.json) return printJson(only.json);
    await printLines(only.lines());
    if (only.standing) await printLines(["", only.standing()]);
  });
}
