// `yahtzee check`: judges a program's answers against its games.
import { Judge, type AnswerFault, type JudgeInput, type Verdict } from "@reckoner/core-yahtzee";
import { ByteWriter, InputError, plural, printable } from "@reckoner/text-io";
import { EXIT_VERDICT_NO, blaming } from "../io/diagnostics.ts";
import { withInput, type Input } from "../io/input.ts";
import { print } from "../io/output.ts";
import { paint } from "../io/terminal.ts";
import { JsonList } from "./json-list.ts";
import { loadRules } from "./load-rules.ts";
import type { ScoreFlags } from "./score.ts";

export type CheckFlags = Omit<ScoreFlags, "explain">;

const PIECE_BYTES = 1 << 13;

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

/** Pieces are kept small, since every few bytes of answers may cause a whole line of output. */
async function* piecesOf(input: Input): AsyncGenerator<Uint8Array, undefined> {
  for await (const chunk of input.chunks()) {
    for (let at = 0; at < chunk.length; at += PIECE_BYTES) yield chunk.subarray(at, at + PIECE_BYTES);
  }
}

async function judgeInputs(inputs: Record<JudgeInput, Input>, flags: CheckFlags): Promise<void> {
  const json = flags.json ? new JsonList("faults") : undefined;
  const answersName = printable(inputs.answers.name);
  const output = new ByteWriter();
  const otherReading = `${flags.fiveIsFullHouse ? "without" : "with"} --five-is-full-house`;
  const counts = { faults: 0, rightOtherwise: 0 };
  function onFault(fault: AnswerFault): void {
    counts.faults++;
    if (fault.acceptedWith) counts.rightOtherwise++;
    const hint = fault.acceptedWith ? ` (right ${otherReading})` : "";
    process.exitCode = EXIT_VERDICT_NO;
    output.writeText(
      json ? json.item(fault) : `${answersName}:${fault.line}: game ${fault.game}: ${fault.message}${hint}\n`,
    );
  }
  const judge = new Judge(onFault, {
    ...flags,
    rules: await loadRules(flags.rules),
    stopAtBlank: flags.stopAtBlank ?? inputs.games.typed,
    onWarning: (warning, input) => inputs[input].warn(warning),
  });

  const streams = { games: piecesOf(inputs.games), answers: piecesOf(inputs.answers) };
  try {
    for (let input = judge.wants; input; input = judge.wants) {
      await blaming(inputs[input].name, async () => {
        const { value } = await streams[input].next();
        if (value) judge.push(input, value);
        else judge.end(input);
      });
      if (output.length > 0) await print(output.take());
    }
  } catch (error) {
    if (json) await print(new TextDecoder().decode(output.take()) + json.abandon(error));
    throw error;
  } finally {
    await Promise.all(Object.values(streams).map((stream) => stream.return(undefined)));
  }
  if (json) return print(json.end(judge.verdict));
  if (counts.rightOtherwise > 0) {
    const share =
      counts.rightOtherwise === counts.faults
        ? "every wrong answer"
        : `${counts.rightOtherwise} of the wrong answers`;
    await print(`${share} would be right ${otherReading}\n`);
  }
  await print(summary(judge.verdict));
}

function summary({ accepted, games, right }: Verdict): string {
  const word = accepted ? paint("green", "accepted") : paint("red", "wrong answer");
  return `${word}: ${right} of ${plural(games, "game")} right\n`;
}
