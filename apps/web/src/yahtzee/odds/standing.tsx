// Where a final score stands among those of whole games that are played for the best average.
import { formatChance, formatRules, newGame, rulesOf, type Scorecard } from "@reckoner/core-yahtzee";
import type { JSX } from "preact";
import { useLongJob } from "../use-long-job.ts";
import { chanceOfAtLeast } from "./odds-chart.tsx";

export function Standing({ card }: { card: Scorecard }): JSX.Element | null {
  const rules = rulesOf(card);
  const { total } = card;
  const { answer, fresh } = useLongJob((jobs) => jobs.odds(newGame(rules)), [formatRules(rules)]);
  if (fresh && answer?.error) return null;
  const odds = fresh ? answer?.value : undefined;
  return (
    <p role="status" aria-busy={!odds}>
      A score of {total} is better than {odds ? formatChance(1 - chanceOfAtLeast(odds, total), 0) : "…"} of
      perfect games.
    </p>
  );
}
