// The Price view. What is set here is a question, not evidence, so it reaches neither the other views nor the notebook.
import { ITEM_CLASSES } from "@reckoner/core-nethack";
import type { JSX } from "preact";
import * as v from "valibot";
import { Choice, TextField } from "../../parts/fields.tsx";
import { Notice } from "../../parts/notice.tsx";
import { sentence } from "../../parts/outcome.ts";
import { Panel } from "../../parts/panel.tsx";
import { useAnswer } from "../../parts/use-answer.ts";
import { jsonPart } from "../../parts/work/part.ts";
import { useWork } from "../../parts/work/use-work.ts";
import type { Work } from "../../parts/work/work.ts";
import { Workspace } from "../../parts/work/workspace.tsx";
import { ContextFields } from "../context-fields.tsx";
import { Item } from "../item.tsx";
import { jobs } from "../jobs.ts";
import { CONTEXT } from "../stored.ts";
import { Chart } from "./chart.tsx";
import type { Question } from "./question.ts";

const CLASSES = ITEM_CLASSES.map((name) => [name, name] as const);
const DIRECTIONS = [
  ["buy", "asks"],
  ["sell", "offers"],
] as const;
const EXAMPLE: Question = {
  itemClass: "scroll",
  look: "",
  direction: "buy",
  price: "107",
  count: "1",
  context: { charisma: 10 },
};

const QUESTION = v.object({
  itemClass: v.picklist(ITEM_CLASSES),
  look: v.string(),
  direction: v.picklist(["buy", "sell"]),
  price: v.string(),
  count: v.string(),
  context: CONTEXT,
});
const PARTS = { question: jsonPart<Question | null>("nethack-price", v.nullable(QUESTION), null) };

export function PriceView({ active }: { active: boolean }): JSX.Element | null {
  const work = useWork("nethack-price", PARTS);
  if (!active || !work) return null;
  return (
    <Workspace work={work} what="price">
      <PriceForm work={work} />
    </Workspace>
  );
}

function PriceForm({ work }: { work: Work<{ question: Question | null }> }): JSX.Element {
  const question = work.state.question ?? EXAMPLE;
  const isExample = question === EXAMPLE;
  const { answer, fresh } = useAnswer(() => jobs.lookUp(question), [question]);
  const { value, error } = answer ?? {};
  const set = (label: string, change: Partial<Question>): void =>
    work.change({ label, group: label }, (old) => ({
      question: { ...(old.question ?? EXAMPLE), ...change },
    }));

  return (
    <div class="columns price">
      <div class="stack">
        <Panel title="Price" isExample={isExample}>
          <ContextFields
            context={question.context}
            setContext={(context, label) => set(label, { context })}
            unset="Any"
            noVariant="NetHack"
          >
            <Choice
              label="Class"
              value={question.itemClass}
              options={CLASSES}
              onChange={(itemClass) => set("Set the class", { itemClass })}
            />
            <TextField
              label="Look"
              placeholder="any"
              value={question.look}
              onChange={(look) => set("Type the look", { look })}
            />
            <TextField
              label="How many"
              inputMode="numeric"
              value={question.count}
              onChange={(count) => set("Type the count", { count })}
            />
            <Choice
              label="The shop"
              value={question.direction}
              options={DIRECTIONS}
              onChange={(direction) => set("Set who pays", { direction })}
            />
            <TextField
              label={/^\s*1?\s*$/.test(question.count) ? "Zorkmids" : "Zorkmids in all"}
              inputMode="numeric"
              value={question.price}
              onChange={(price) => set("Type the price", { price })}
            />
          </ContextFields>
          {error && <Notice kind="error">{sentence(error.message)}</Notice>}
        </Panel>
        <p class="spoken" role="status" aria-busy={!fresh}>
          {value?.found && `Candidates: ${value.found.candidates.length}.`}
        </p>
        {value?.found && (
          <Panel title="Candidates" busy={!fresh} isExample={isExample}>
            <Item found={value.found} />
          </Panel>
        )}
      </div>
      {value && <Chart {...value} question={question} />}
    </div>
  );
}
