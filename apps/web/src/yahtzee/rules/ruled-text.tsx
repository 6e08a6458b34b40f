// A text and the rules under which it is read, stored and undone together. Best card and Review each work on one.
import { formatRules, parseRules, rulesNamed, type Rules, type RulesName } from "@reckoner/core-yahtzee";
import type { JSX } from "preact";
import { textPart, type Parts } from "../../parts/work/part.ts";
import { useWork } from "../../parts/work/use-work.ts";
import type { Work } from "../../parts/work/work.ts";
import { Workspace } from "../../parts/work/workspace.tsx";
import { useRulesSavedElsewhere } from "./house-rules.tsx";
import { RulesField } from "./rules-field.tsx";

export interface RuledText {
  /** Null while an example stands in. */
  readonly text: string | null;
  readonly rules: Rules;
}

export interface RuledTextProps {
  readonly work: Work<RuledText>;
}

/** The text is stored under `key`, and its rules beside it. */
export function ruledTextParts(key: string, usual: RulesName): Parts<RuledText> {
  return {
    text: textPart(key),
    rules: { key: `${key}-rules`, initial: rulesNamed(usual), parse: parseRules, format: formatRules },
  };
}

function changeRules(work: Work<RuledText>, rules: Rules): void {
  work.change("Change the rules", { rules });
}

interface RuledWorkspaceProps {
  readonly active: boolean;
  readonly parts: Parts<RuledText>;
  /** What messages call the text. */
  readonly what: string;
  readonly View: (props: RuledTextProps) => JSX.Element;
}

export function RuledWorkspace({ active, parts, what, View }: RuledWorkspaceProps): JSX.Element | null {
  const work = useWork(parts.text.key, parts);
  useRulesSavedElsewhere(active, (rules) => work && changeRules(work, rules));
  if (!active || !work) return null;
  return (
    <Workspace work={work} what={what}>
      <View work={work} />
    </Workspace>
  );
}

export function TextRulesField({ work }: RuledTextProps): JSX.Element {
  return <RulesField rules={work.state.rules} onChange={(rules) => changeRules(work, rules)} />;
}
