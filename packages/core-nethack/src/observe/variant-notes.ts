// What one screen tells a notebook of the game's variant, and of the facts that a variant's prices turn on.
import { editionOf } from "../editions/editions.ts";
import { OPENING_SCREEN } from "../editions/variant-clue.ts";
import type { RaceEvidence, Sighting, SightingFacts } from "../notebook/evidence.ts";
import { withEvidence, type Notebook } from "../notebook/notebook.ts";
import { addRace, addVariant, addVariantClue, rereadInVariant } from "../notebook/variant-evidence.ts";
import { isBilled } from "../shop/quote.ts";
import { factsFor } from "../shop/variant-facts.ts";
import { hasGameEvidence } from "./same-game.ts";
import type { Observation, Shown } from "./observation.ts";

/** The last shopkeeper whom the screen names. */
function lastMet({ happenings, variant }: Observation): string | undefined {
  const names = happenings.map((each) =>
    each.kind === "greeting"
      ? each.shopkeeper
      : each.kind === "price" && each.age === "new"
        ? each.quote.shopkeeper
        : undefined,
  );
  return names.findLast(Boolean) ?? [...(variant?.shopkeepers.keys() ?? [])].at(-1);
}

function withRaces(notebook: Notebook, observation: Observation): Notebook {
  const { context, family, happenings, variant } = observation;
  const { dungeonLevel } = notebook;
  const told = factsFor(editionOf(family), context);
  const priced = happenings.filter((each) => each.kind === "price");
  const seller = priced.map(({ quote }) => quote.shopkeeper).findLast(Boolean);
  const ofShopkeeper = { of: "shopkeeper", dungeonLevel } as const;
  const races: (Omit<RaceEvidence, "id" | "kind" | "race"> & { race: string | undefined })[] = [
    { source: "player", of: "hero", race: told.race },
    { source: "game", of: "hero", race: variant?.facts.race },
    {
      source: "player",
      ...ofShopkeeper,
      shopkeeper: seller,
      race: priced.length > 0 ? told.shopkeeperRace : undefined,
    },
    ...Array.from(variant?.shopkeepers ?? [], ([shopkeeper, race]) => ({
      source: "game" as const,
      ...ofShopkeeper,
      shopkeeper,
      race,
    })),
  ];
  let { evidence } = notebook;
  for (const { race, ...whose } of races)
    if (race !== undefined) evidence = addRace(evidence, { ...whose, race });
  const shopkeeper = lastMet(observation) ?? notebook.shopkeeper;
  const changed = withEvidence(notebook, evidence);
  return shopkeeper === notebook.shopkeeper ? changed : { ...changed, shopkeeper };
}

/** Adds the variant that the player gave, the clues, and the races. `notebook` has the screen's status already. */
export function withVariant(notebook: Notebook, observation: Observation): Notebook {
  const { context, variant, family } = observation;
  if (!variant) return notebook;
  const stated = context.variant ? addVariant(notebook.evidence, context.variant) : notebook.evidence;
  // In a game under way, an opening screen is that of the next game, whose greeting will say the same.
  const clues = variant.clues.filter(({ sign }) => sign !== OPENING_SCREEN || !hasGameEvidence(notebook));
  const changed = withEvidence(notebook, rereadInVariant(clues.reduce(addVariantClue, stated)));
  return editionOf(family).rules.racialPrices ? withRaces(changed, observation) : changed;
}

/** What held in a variant when a price was set. An old price may be from another Intelligence, or another place. */
export function variantCircumstances(
  { quote, age }: Shown,
  { context, family, variant, before, status }: Observation,
  notebook: Notebook,
  earlier: Sighting | undefined,
): SightingFacts {
  if (family.variant === undefined) return {};
  const told = factsFor(editionOf(family), context);
  const isChanging = before?.intelligence !== undefined && before.intelligence !== status.intelligence;
  const isOld = age !== "new" || isBilled(quote) || isChanging;
  const { role, intelligence, blackMarket } = variant?.facts ?? {};
  return {
    role:
      role ?? told.role ?? earlier?.role ?? factsFor(editionOf(family), { role: notebook.hero?.role }).role,
    intelligence: earlier?.intelligence ?? (isOld ? undefined : (intelligence ?? told.intelligence)),
    blackMarket:
      age === "history" ? earlier?.blackMarket : (blackMarket ?? told.blackMarket ?? earlier?.blackMarket),
    shopkeeperRace: told.shopkeeperRace ?? earlier?.shopkeeperRace,
    shop: earlier?.shop ?? (age === "new" ? notebook.shopkeeper : undefined),
  };
}
