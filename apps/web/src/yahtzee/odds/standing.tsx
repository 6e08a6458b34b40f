// Where a final score stands among those of whole games that are played for the best average.
import {
  formatChance,
  formatRules,
  newGame,
  rulesOf,
  type Odds,
  type Rules,
  type Scorecard,
} from "@reckoner/core-yahtzee";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Outcome } from "../../parts/outcome.ts";
import { useLongJob } from "../use-long-job.ts";
import { chanceOfAtLeast } from "./odds-chart.tsx";

/** By the text of their rules. Each takes seconds to work out. */
const wholeGameOdds = new Map<string, Outcome<Odds>>();

/** Stands in for the sentence, and holds a worker, until the odds are known. */
function Pending({ rules, onKnown }: { rules: Rules; onKnown: (odds: Outcome<Odds>) => void }): JSX.Element {
  const { answer } = useLongJob((jobs) => jobs.odds(newGame(rules)), []);
  useEffect(() => answer && onKnown(answer), [answer]);
  return (
    <span class="muted" aria-busy>
      Working out where this score stands…
    </span>
  );
}

export function Standing({ card }: { card: Scorecard }): JSX.Element | null {
  const rules = rulesOf(card);
  const key = formatRules(rules);
  const [, setLastKnown] = useState<Outcome<Odds>>();
  const odds = wholeGameOdds.get(key);
  if (odds?.error) return null;

  function remember(known: Outcome<Odds>): void {
    wholeGameOdds.set(key, known);
    // A change of state draws the sentence.
    setLastKnown(known);
  }

  return (
    <p role="status">
      {odds ? (
        `A score of ${card.total} is better than ${formatChance(1 - chanceOfAtLeast(odds.value, card.total), 0)} of perfect games.`
      ) : (
        <Pending key={key} rules={rules} onKnown={remember} />
      )}
    </p>
  );
}
