import { Judge, type AnswerFault, type JudgeInput, type Verdict } from "@reckoner/core-yahtzee";
import { InputError, plural, printable } from "@reckoner/text-io";
import { EXIT_VERDICT_NO, blaming } from "../io/diagnostics.ts";
import { withInput, type Input } from "../io/input.ts";
import { print, printLines } from "../io/output.ts";
import { paint } from "../io/terminal.ts";
import type { ScoreFlags } from "./score.ts";

export type CheckFlags = Omit<ScoreFlags, "explain">;

export function check(gamesFile: string, answersFile: string | undefined, flags: CheckFlags): Promise<void> {
  if (gamesFile === "-" && (answersFile ?? "-") === "-") {
    throw new InputError(
      "the games and the answers cannot both come from standard input; name a file for one",
    );
  }
  return withInput(gamesFile, "Type the games, one roll a line", (games) =>
    withInput(answersFile, "Type the answers, one card a line", (answers) =>
      judgeInputs({ games, answers }, flags),
    ),
  );
}

async function* chunksOf(input: Input): AsyncGenerator<Uint8Array, undefined> {
  yield* input.chunks();
}

async function judgeInputs(inputs: Record<JudgeInput, Input>, flags: CheckFlags): Promise<void> {
  const pending: string[] = [];
  let faults = 0;
  function onFault(fault: AnswerFault): void {
    process.exitCode = EXIT_VERDICT_NO;
    pending.push(
      flags.json
        ? `${faults++ === 0 ? '{"faults":[' : ","}${printable(JSON.stringify(fault))}`
        : `${printable(inputs.answers.name)}:${fault.line}: game ${fault.game}: ${fault.message}\n`,
    );
  }
  const judge = new Judge(onFault, {
    ...flags,
    stopAtBlank: flags.stopAtBlank ?? inputs.games.typed,
    onWarning: (warning, input) => inputs[input].warn(warning),
  });

  const streams = { games: chunksOf(inputs.games), answers: chunksOf(inputs.answers) };
  try {
    for (let input = judge.wants; input; input = judge.wants) {
      await blaming(inputs[input].name, async () => {
        const { value } = await streams[input].next();
        if (value) judge.push(input, value);
        else judge.end(input);
      });
      await print(pending.splice(0).join(""));
    }
  } finally {
    await Promise.all(Object.values(streams).map((stream) => stream.return(undefined)));
  }
  const closing = `${faults === 0 ? '{"faults":[' : ""}],${JSON.stringify(judge.verdict).slice(1)}`;
  await printLines([flags.json ? closing : summary(judge.verdict)]);
}

function summary({ accepted, games, right }: Verdict): string {
  const word = accepted ? paint("green", "accepted") : paint("red", "wrong answer");
  return `${word}: ${right} of ${plural(games, "game")} right`;
}
