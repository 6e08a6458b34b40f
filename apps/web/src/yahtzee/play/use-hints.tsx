// Asks for the best moves: for a target if there is one, else for the win if there are rivals, else for the average.
import {
  contestOf,
  type Action,
  type Advice,
  type ChanceReport,
  type Contest,
  type Match,
  type RulesFields,
} from "@reckoner/core-yahtzee";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Notice } from "../../parts/notice.tsx";
import { sentence } from "../../parts/outcome.ts";
import { useAnswer } from "../../parts/use-answer.ts";
import { useWhile } from "../../parts/use-while.ts";
import { jobs } from "../jobs.ts";
import { computerToMove, recordOf } from "../match/seats.ts";
import { Progress } from "../progress.tsx";
import { useLongJob } from "../use-long-job.ts";

export interface Hint {
  readonly action: Action;
  readonly expectedScore: number;
  /** The chance of the target or of the win, if the hints are for one. */
  readonly chance?: number;
  /** How far it falls short of the best move, in that chance or else in points. */
  readonly loss: number;
}

export interface Hints {
  readonly aim: "average" | "target" | "win";
  /** Every legal move, best first. */
  readonly moves: readonly Hint[];
  readonly exact: boolean;
  readonly reason?: string | null;
  readonly assumes?: string | null;
}

export interface Hinting {
  /** Undefined while there are no dice to advise on, or the hints are on their way. */
  readonly hints: Hints | undefined;
  readonly isBusy: boolean;
  /** Offers exact chances in place of a target's estimates, or shows how far they have got. */
  readonly exactControl: JSX.Element | undefined;
}

function forAverage({ total }: Contest, advice: readonly Advice[]): Hints {
  const moves = advice.map(({ action, expectedRemaining, loss }) => ({
    action,
    expectedScore: total + expectedRemaining,
    loss,
  }));
  return { aim: "average", moves, exact: true };
}

function forChance(aim: Hints["aim"], { total }: Contest, { advice, ...report }: ChanceReport): Hints {
  const moves = advice.map(({ action, expectedRemaining, chance }) => ({
    action,
    expectedScore: total + expectedRemaining,
    chance,
    loss: (advice[0]?.chance ?? 0) - chance,
  }));
  return { ...report, aim, moves };
}

async function quickHints(rules: RulesFields, contest: Contest, target: number | null): Promise<Hints> {
  const { position, total, rivals } = contest;
  const report = target === null ? undefined : await jobs.adviseForTarget(rules, position, target - total);
  if (report?.value) return forChance("target", contest, report.value);
  if (rivals.length > 0) return forChance("win", contest, await jobs.adviseToWin(rules, contest));
  return forAverage(contest, await jobs.advise(rules, position));
}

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
function ExactChances({ rules, contest, target, record, onHints, onStop }: ExactProps): JSX.Element | null {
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

export function useHints(match: Match, target: number | null, isOn: boolean): Hinting {
  const record = recordOf(match);
  const contest = isOn && !computerToMove(match) ? contestOf(match) : undefined;
  const quick = useAnswer(() => contest && quickHints(match, contest, target), [record, target, isOn]);
  const [wantsExact, setWantsExact] = useWhile<boolean>(target);
  const [exact, setExact] = useWhile<Hints>(`${target ?? ""} ${record}`);
  const quickAnswer = quick.fresh ? quick.answer : undefined;
  const isEstimate = quickAnswer?.aim === "target" && !quickAnswer.exact;

  function exactControl(): JSX.Element | undefined {
    if (wantsExact && target !== null) {
      return (
        <ExactChances
          rules={match}
          contest={isEstimate ? contest : undefined}
          target={target}
          record={record}
          onHints={setExact}
          onStop={() => setWantsExact(false)}
        />
      );
    }
    if (!isEstimate || exact) return undefined;
    return (
      <p class="hint">
        These chances are estimates.{" "}
        <button class="link" onClick={() => setWantsExact(true)}>
          Work out the exact ones
        </button>
        , which can take a minute and much of a phone’s memory.
      </p>
    );
  }

  return { hints: contest && (exact ?? quickAnswer), isBusy: !quick.fresh, exactControl: exactControl() };
}
