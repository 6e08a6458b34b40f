// The review of a record's text.
import {
  parseRecord,
  parseRules,
  reviewRecord,
  type InputWarning,
  type RecordReview,
  type Rules,
  type Solver,
} from "@reckoner/core-yahtzee";
import { attempt, type Outcome } from "../../parts/outcome.ts";

export type ReviewedText = Outcome<{ readonly review: RecordReview; readonly warnings: InputWarning[] }>;

/** `rules`, as `formatRules` writes them, are for the games that state none. */
export function reviewText(text: string, rules: string, solverFor: (rules: Rules) => Solver): ReviewedText {
  return attempt(() => {
    const warnings: InputWarning[] = [];
    const games = parseRecord(text, {
      defaultRules: parseRules(rules),
      onWarning: (warning) => warnings.push(warning),
    });
    return { review: reviewRecord(games, { solverFor }), warnings };
  });
}
