// The Review view: a typed, pasted or opened record, which may be a score sheet, a match or several games.
import { formatRules, type RecordReview } from "@reckoner/core-yahtzee";
import type { JSX } from "preact";
import EXAMPLE from "../../../../../examples/yahtzee-game.txt?raw";
import { Editor } from "../../parts/editor.tsx";
import { Choice } from "../../parts/fields.tsx";
import { usePage } from "../../parts/pager.tsx";
import { Panel } from "../../parts/panel.tsx";
import { useAnswer } from "../../parts/use-answer.ts";
import { useWhile } from "../../parts/use-while.ts";
import { jobs } from "../jobs.ts";
import { useTableProgress } from "../progress.tsx";
import { RuledWorkspace, TextRulesField, ruledTextParts, type RuledTextProps } from "../rules/ruled-text.tsx";
import { MatchReviewPanel } from "./match-review.tsx";
import { GameReview, PlayedCard } from "./review.tsx";
import { Summary } from "./summary.tsx";
import "./review.css";

const RECORD = ruledTextParts("yahtzee-record", "yahtzee");

export function RecordView({ active }: { active: boolean }): JSX.Element {
  return <RuledWorkspace active={active} parts={RECORD} what="record" View={RecordEditor} />;
}

function RecordEditor({ work }: RuledTextProps): JSX.Element {
  const { text: own, rules } = work.state;
  const text = own ?? EXAMPLE;
  const progress = useTableProgress();
  const { answer, fresh } = useAnswer(
    () => (text.trim() === "" ? undefined : jobs.reviewText(text, formatRules(rules))),
    [text, rules],
  );
  const review = answer?.value?.review;
  return (
    <>
      <Editor
        title="Record"
        hint="Write one turn a line, or paste a score sheet with its header row. For a match, start each turn with a name and a colon."
        rows={8}
        text={text}
        isExample={own === null}
        typingReplacesExample
        onChange={(text, edit) => work.change(edit, { text })}
        error={answer?.error}
        warnings={answer?.value?.warnings}
      >
        <div class="fields">
          <TextRulesField work={work} />
          <p class="hint">A record that states its rules is reviewed under those.</p>
        </div>
        <div role="status">{progress || (!fresh && <p class="hint">Reviewing…</p>)}</div>
      </Editor>
      {review && (
        <div class="stack reviewed" aria-busy={!fresh}>
          <Reviewed review={review} />
        </div>
      )}
    </>
  );
}

/** The games as a whole if there are several, and then one game of one player at a time. */
function Reviewed({ review: { games, summaries } }: { review: RecordReview }): JSX.Element | null {
  const { shown, start, pager, reveal } = usePage(games, 1, "game", games.length);
  const [wanted, setWanted] = useWhile<string>(games.length);
  const [game] = shown;
  const player = game?.reviews.find(({ name }) => name === wanted) ?? game?.reviews[0];
  if (!game || !player) return null;

  function show(number: number, name: string): void {
    reveal(number - 1);
    setWanted(name);
  }

  const names = game.reviews.map(({ name }) => [name, name] as const);
  return (
    <>
      {games.length > 1 && (
        <div class="columns">
          {summaries.map((summary) => (
            <Summary key={summary.name} summary={summary} onShow={(number) => show(number, summary.name)} />
          ))}
        </div>
      )}
      {pager && (
        <Panel title={`Game ${start + 1}`} actions={pager}>
          {!game.match && player.name !== "" && <p>{player.name}</p>}
        </Panel>
      )}
      {game.match && (
        <>
          <MatchReviewPanel review={game.match} />
          <div class="fields">
            <Choice label="Luck and mistakes of" value={player.name} options={names} onChange={setWanted} />
          </div>
        </>
      )}
      <GameReview review={player.review} progress={false} scorecard={<PlayedCard review={player.review} />} />
    </>
  );
}
