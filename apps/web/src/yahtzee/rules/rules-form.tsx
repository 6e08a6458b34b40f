// The form for house rules, in a dialog.
import { HOUSE_RULES_LIMITS, RULES_NAMES, parseRules, rulesNamed, type Rules } from "@reckoner/core-yahtzee";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { Dialog } from "../../parts/dialog.tsx";
import { Choice, NumberField, Toggle } from "../../parts/fields.tsx";
import { OpenButton, download, readText } from "../../parts/files.tsx";
import { Notice } from "../../parts/notice.tsx";
import { attempt, sentence } from "../../parts/outcome.ts";
import { useWhile } from "../../parts/use-while.ts";
import { draftOf, playsYahtzeeBox, rulesFrom, type BoxDraft, type NumberName } from "./draft.ts";
import "./rules.css";

const BASES = RULES_NAMES.map((name) => [name, rulesNamed(name).label] as const);
const JOKERS = [
  ["forced", "Forced"],
  ["free", "Free"],
  ["none", "None"],
] as const;
const PAYOUTS = [
  ["fixed", "Points:"],
  ["all", "All dice"],
  ["matched", "Its dice"],
] as const;

interface RulesFormProps {
  readonly initial: Rules;
  readonly onUse: (rules: Rules) => void;
  readonly onClose: () => void;
}

export function RulesForm({ initial, onUse, onClose }: RulesFormProps): JSX.Element {
  const form = useRef<HTMLFormElement>(null);
  const [draft, setDraft] = useState(() => draftOf(initial));
  const [refusal, setRefusal] = useWhile<string>(draft);

  /** The rules on the form, or else nothing, and the form says why. */
  function checked(): Rules | undefined {
    if (!form.current?.reportValidity()) return undefined;
    const { value, error } = attempt(() => rulesFrom(draft));
    setRefusal(error?.message);
    return value;
  }

  function submit(event: Event): void {
    event.preventDefault();
    const rules = checked();
    if (!rules) return;
    onClose();
    onUse(rules);
  }

  function saveFile(): void {
    const rules = checked();
    if (!rules) return;
    download("house-rules.json", `${JSON.stringify(rules.houseRules ?? { extends: rules.name }, null, 2)}\n`);
  }

  async function openFile(file: File): Promise<void> {
    const text = await readText(file);
    const { value, error } = text.error ? text : attempt(() => parseRules(text.value));
    if (value) setDraft(draftOf(value));
    else setRefusal(`${file.name}: ${error.message}`);
  }

  const numberField = (name: NumberName, label: string): JSX.Element => (
    <NumberField
      label={label}
      value={draft[name]}
      limits={HOUSE_RULES_LIMITS[name]}
      onChange={(typed) => setDraft({ ...draft, [name]: typed })}
    />
  );

  return (
    <Dialog title="House rules" onClose={onClose}>
      <form class="rules-form" ref={form} onSubmit={submit}>
        <Choice
          label="Start from"
          value={draft.base}
          options={BASES}
          onChange={(name) => setDraft(draftOf(rulesNamed(name)))}
        />
        <div class="fields even">
          {numberField("rerolls", "Rerolls")}
          {numberField("upperBonus", "Upper bonus")}
          {numberField("upperTarget", "Upper target")}
          {playsYahtzeeBox(draft) && (
            <>
              {numberField("yahtzeeBonus", "Yahtzee bonus")}
              <Choice
                label="Joker"
                value={draft.joker}
                options={JOKERS}
                onChange={(joker) => setDraft({ ...draft, joker })}
              />
            </>
          )}
        </div>
        <fieldset>
          <legend class="hint">
            The lower boxes, and what they pay. “Its dice” are those that make the box.
          </legend>
          {draft.boxes.map((box, index) => (
            <BoxRow
              key={box.name}
              box={box}
              onChange={(changed) => setDraft({ ...draft, boxes: draft.boxes.with(index, changed) })}
            />
          ))}
        </fieldset>
        {refusal !== undefined && <Notice kind="error">{sentence(refusal)}</Notice>}
        <div class="row">
          <OpenButton label="Open rules file" onFile={(file) => void openFile(file)} />
          <button type="button" class="small" onClick={saveFile}>
            Save rules file
          </button>
        </div>
        <div class="row verdict">
          <button class="primary">Use these rules</button>
          <button type="button" onClick={onClose}>
            Cancel
          </button>
        </div>
      </form>
    </Dialog>
  );
}

function BoxRow({ box, onChange }: { box: BoxDraft; onChange: (box: BoxDraft) => void }): JSX.Element {
  return (
    <div class="box-row">
      <Toggle
        label={box.label}
        checked={box.isPlayed}
        onChange={(isPlayed) => onChange({ ...box, isPlayed })}
      />
      {box.isPlayed && (
        <Choice
          label={`${box.label} pays`}
          value={box.pays}
          options={PAYOUTS}
          onChange={(pays) => onChange({ ...box, pays })}
        />
      )}
      {box.isPlayed && box.pays === "fixed" && (
        <NumberField
          label={`${box.label} points`}
          value={box.points}
          limits={HOUSE_RULES_LIMITS.pays}
          onChange={(points) => onChange({ ...box, points })}
        />
      )}
    </div>
  );
}
