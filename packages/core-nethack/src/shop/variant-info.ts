// What an app needs to offer a variant: its name, and the questions that its prices raise.
import { editionOf, familyOf, type Variant } from "../editions/editions.ts";
import { parseVariant } from "./context.ts";
import { factValues, type FactValues } from "./variant-facts.ts";

export interface VariantInfo {
  readonly variant: Variant;
  /** As the game writes it: "Slash'EM". */
  readonly title: string;
  /** The release whose prices are followed. */
  readonly release: string;
  readonly facts: FactValues;
}

export function variantInfo(variant: Variant): VariantInfo {
  const name = parseVariant(variant);
  const edition = editionOf(familyOf(name));
  const facts = Object.entries(factValues(edition)).map(([fact, values]) => [fact, [...values]]);
  return {
    variant: name,
    title: edition.title,
    release: edition.release,
    facts: Object.fromEntries(facts) as FactValues,
  };
}
