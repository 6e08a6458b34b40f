// What a variant's prices turn on, from the screen and from the player. What the screen shows comes first.
import type { InputWarning } from "@reckoner/text-io";
import { editionOf } from "../editions/editions.ts";
import type { ScreenReading } from "../screen/screen.ts";
import { shopkeepersShown, shownFacts } from "../screen/read-any-variant.ts";
import type { Context } from "../shop/context.ts";
import type { Quote } from "../shop/quote.ts";
import { VARIANT_FACTS, checkFacts, type VariantFact, type VariantFacts } from "../shop/variant-facts.ts";

interface ScreenFacts {
  of(quote: Quote): VariantFacts;
  readonly warnings: readonly InputWarning[];
}

const NO_FACTS: ScreenFacts = { of: () => ({}), warnings: [] };

export function screenFacts(reading: ScreenReading, context: Context): ScreenFacts {
  if (reading.family.variant === undefined) return NO_FACTS;
  const edition = editionOf(reading.family);
  const told = checkFacts(edition, context);
  const shown = shownFacts(reading, reading.status, edition);
  const shopkeepers = shopkeepersShown(reading, edition);
  const differs = (fact: VariantFact): boolean =>
    shown[fact] !== undefined && (told[fact] ?? shown[fact]) !== shown[fact];
  return {
    of({ shopkeeper = "" }) {
      const named =
        shopkeeper === edition.rules.impartialShopkeeper?.name ? shopkeeper : shopkeepers.get(shopkeeper);
      return { ...told, ...shown, shopkeeperRace: named ?? told.shopkeeperRace };
    },
    warnings: VARIANT_FACTS.filter(differs).map((fact) => ({
      message: `the screen shows that ${fact} is ${shown[fact]}, so that is used`,
    })),
  };
}
