// The choice of a rule set, and the way to the form for house rules.
import { RULES_NAMES, formatRules, rulesNamed, type Rules } from "@reckoner/core-yahtzee";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Choice } from "../../parts/fields.tsx";
import { useHouseRules } from "./house-rules.tsx";
import { RulesForm } from "./rules-form.tsx";

interface RulesFieldProps {
  readonly rules: Rules;
  readonly onChange: (rules: Rules) => void;
}

type Option = readonly [Rules, string];

/** The built-in sets, the stored house rules, and those in use if they are others again, as an opened game's may be. */
function optionsFor(inUse: Rules, stored: Rules | null): Option[] {
  const options: Option[] = RULES_NAMES.map(rulesNamed).map((rules) => [rules, rules.label]);
  if (stored) options.push([stored, "Your house rules"]);
  const index = options.findIndex(([rules]) => formatRules(rules) === formatRules(inUse));
  const option = options[index];
  return option ? options.with(index, [inUse, option[1]]) : [...options, [inUse, inUse.label]];
}

export function RulesField({ rules, onChange }: RulesFieldProps): JSX.Element {
  const { stored, save } = useHouseRules();
  const [isEditing, setEditing] = useState(false);

  function use(chosen: Rules): void {
    save(chosen);
    if (formatRules(chosen) !== formatRules(rules)) onChange(chosen);
  }

  return (
    <>
      <Choice label="Rules" value={rules} options={optionsFor(rules, stored)} onChange={onChange} />
      <button aria-haspopup="dialog" onClick={() => setEditing(true)}>
        House rules…
      </button>
      {isEditing && (
        <RulesForm
          initial={rules.houseRules ? rules : (stored ?? rules)}
          onUse={use}
          onClose={() => setEditing(false)}
        />
      )}
    </>
  );
}
