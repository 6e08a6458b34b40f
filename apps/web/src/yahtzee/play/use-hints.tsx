// Asks for the best moves: for a target if there is one, else for the win if there are rivals, else for the average.
import { contestOf, type Contest, type Match, type RulesFields } from "@reckoner/core-yahtzee";
import type { JSX } from "preact";
import { useAnswer } from "../../parts/use-answer.ts";
import { useWhile } from "../../parts/use-while.ts";
import { jobs } from "../jobs.ts";
import { computerToMove, recordOf } from "../match/seats.ts";
import { ExactChances } from "./exact-chances.tsx";
import { forAverage, forChance, type Hints } from "./hint-list.ts";

export interface Hinting {
  /** Undefined while there are no dice to advise on, or the hints are on their way. */
  readonly hints: Hints | undefined;
  readonly isBusy: boolean;
  /** Offers exact chances in place of a target's estimates, or shows how far they have got. */
  readonly exactControl: JSX.Element | undefined;
}

async function quickHints(rules: RulesFields, contest: Contest, target: number | null): Promise<Hints> {
  const { position, total, rivals } = contest;
  const report = target === null ? undefined : await jobs.adviseForTarget(rules, position, target - total);
  if (report?.value) return forChance("target", contest, report.value);
  if (rivals.length > 0) return forChance("win", contest, await jobs.adviseToWin(rules, contest));
  return forAverage(contest, await jobs.advise(rules, position));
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
