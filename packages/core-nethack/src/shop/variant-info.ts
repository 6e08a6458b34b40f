// What an app needs to offer a variant: its name, and the questions that its prices raise.
import { editionOf, familyOf, type Variant } from "../editions/editions.ts";
import { parseVariant } from "./context.ts";
import { factValues, type FactValues } from "./variant-facts.ts";

export interface VariantInfo {
  /** As the game writes it: "Slash'EM". */
  readonly title: string;
  readonly facts: FactValues;
}

export function variantInfo(variant: Variant): VariantInfo {
  const edition = editionOf(familyOf(parseVariant(variant)));
  const facts = Object.entries(factValues(edition)).map(([fact, values]) => [fact, [...values]]);
  return { title: edition.title, facts: Object.fromEntries(facts) as FactValues };
}
