// Works out a target's exact chances, with its progress and a way to stop.
import type { Contest, RulesFields } from "@reckoner/core-yahtzee";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Notice } from "../../parts/notice.tsx";
import { sentence } from "../../parts/outcome.ts";
import { Progress } from "../progress.tsx";
import { useLongJob } from "../use-long-job.ts";
import { forChance, type Hints } from "./hint-list.ts";

interface ExactProps {
  readonly rules: RulesFields;
  /** Undefined while there is no estimate to improve on. */
  readonly contest: Contest | undefined;
  readonly target: number;
  /** Names the position. */
  readonly record: string;
  readonly onHints: (hints: Hints) => void;
  readonly onStop: () => void;
}

/** While it is on the page it works out each estimate exactly. Only the first takes long, since its table is kept. */
export function ExactChances({
  rules,
  contest,
  target,
  record,
  onHints,
  onStop,
}: ExactProps): JSX.Element | null {
  const { answer, fresh, share } = useLongJob(
    (jobs) =>
      contest && jobs.adviseForTarget(rules, contest.position, target - contest.total, { exact: true }),
    [record, target, contest !== undefined],
  );
  const outcome = fresh ? answer : undefined;
  useEffect(() => {
    if (contest && outcome?.value) onHints(forChance("target", contest, outcome.value));
  }, [outcome]);
  if (outcome?.error) return <Notice kind="error">{sentence(outcome.error.message)}</Notice>;
  if (fresh || (!contest && share === 1)) return null;
  return (
    <div class="exact">
      <Progress what="the exact chances" share={share < 1 ? share : 0} />
      <button class="small" onClick={onStop}>
        Stop
      </button>
    </div>
  );
}
