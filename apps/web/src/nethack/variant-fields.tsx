// The choice of a variant, and the facts that its prices turn on.
import {
  VARIANTS,
  variantInfo,
  type Variant,
  type VariantFact,
  type VariantFacts,
} from "@reckoner/core-nethack";
import type { JSX } from "preact";
import { Choice } from "../parts/fields.tsx";

const LABELS: Readonly<Record<VariantFact, string>> = {
  shopkeeperRace: "Shopkeeper",
  race: "Your race",
  intelligence: "Intelligence",
  role: "Your role",
  blackMarket: "Black market",
};

const TITLES = VARIANTS.map((variant) => [variant, variantInfo(variant).title] as const);

type FactValue = NonNullable<VariantFacts[VariantFact]>;

const nameOf = (value: FactValue): string => (value === true ? "Yes" : value === false ? "No" : `${value}`);

interface VariantChoiceProps {
  readonly variant: Variant | undefined;
  /** The name of the choice of giving none. */
  readonly unset: string;
  readonly onChange: (variant: Variant | undefined) => void;
}

export function VariantChoice({ variant, unset, onChange }: VariantChoiceProps): JSX.Element {
  return (
    <Choice label="Game" value={variant} options={[[undefined, unset], ...TITLES]} onChange={onChange} />
  );
}

interface FactFieldsProps {
  readonly variant: Variant;
  readonly facts: VariantFacts;
  /** The name of the choice of leaving a fact open. */
  readonly unset: string;
  readonly onChange: (label: string, change: VariantFacts) => void;
}

/** A field for each fact that bears on this variant's prices. */
export function FactFields({ variant, facts, unset, onChange }: FactFieldsProps): JSX.Element {
  const asked = Object.entries(variantInfo(variant).facts) as [VariantFact, readonly FactValue[]][];
  return (
    <>
      {asked.map(([fact, values]) => (
        <Choice
          key={fact}
          label={LABELS[fact]}
          value={facts[fact]}
          options={[[undefined, unset], ...values.map((value) => [value, nameOf(value)] as const)]}
          onChange={(value) => onChange(LABELS[fact], { [fact]: value })}
        />
      ))}
    </>
  );
}
