import { ITEM_CLASSES, type Context } from "@reckoner/core-nethack";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Choice, TextField } from "../parts/fields.tsx";
import { Notice } from "../parts/notice.tsx";
import { sentence } from "../parts/outcome.ts";
import { Panel } from "../parts/panel.tsx";
import { useAnswer } from "../parts/use-answer.ts";
import { Chart } from "./chart.tsx";
import { ContextFields } from "./context-fields.tsx";
import { Item } from "./item.tsx";
import { jobs } from "./jobs.ts";

const CLASSES = ITEM_CLASSES.map((name) => [name, name] as const);
const DIRECTIONS = [
  ["buy", "asks"],
  ["sell", "offers"],
] as const;

/** What is set here is a question, not evidence, so it reaches neither the other views nor the notebook. */
export function PriceView({ active }: { active: boolean }): JSX.Element | null {
  const [itemClass, setClass] = useState<string>("scroll");
  const [look, setLook] = useState("");
  const [direction, setDirection] = useState<"buy" | "sell">("buy");
  const [price, setPrice] = useState("107");
  const [context, setContext] = useState<Context>({ charisma: 10 });

  const isFigure = /^\s*\d*\s*$/.test(price);
  const typed = {
    item: look.trim() || itemClass,
    [direction]: isFigure && price.trim() ? Number(price) : undefined,
  };
  const { answer } = useAnswer(
    () => (active ? jobs.lookUp(typed, context) : undefined),
    [active, typed.item, direction, price, context],
  );
  if (!active) return null;
  const { value, error } = answer ?? {};

  return (
    <div class="columns price">
      <div class="stack">
        <Panel title="Price">
          <div class="fields quote">
            <Choice
              label="Class"
              value={itemClass}
              options={CLASSES}
              onChange={(name) => {
                setClass(name);
                setLook("");
              }}
            />
            <TextField label="Or its look" placeholder="gray stone" value={look} onChange={setLook} />
            <Choice label="The shop" value={direction} options={DIRECTIONS} onChange={setDirection} />
            <TextField
              label="Zorkmids"
              inputMode="numeric"
              value={price}
              invalid={!isFigure}
              onChange={setPrice}
            />
          </div>
          <ContextFields context={context} setContext={setContext} unset="Any" />
          {!isFigure && <Notice kind="error">Give the price in digits, such as 107.</Notice>}
          {error && <Notice kind="error">{sentence(error.message)}</Notice>}
        </Panel>
        <p class="spoken" role="status">
          {value?.found && `Candidates: ${value.found.candidates.length}.`}
        </p>
        {value?.found && (
          <Panel title="Candidates">
            <Item found={value.found} />
          </Panel>
        )}
      </div>
      {value && <Chart {...value} />}
    </div>
  );
}
