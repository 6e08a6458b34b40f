// How much a result favours the identities that usually give it over those that need an unseen cause.
import type { Edition } from "../editions/editions.ts";
import type { UseResult } from "./item-test.ts";
import { testNamed } from "./item-tests.ts";

/** A rough chance of such a cause: an empty wand, a power that the hero has already, a monster out of sight. */
const UNSEEN_CAUSE = 0.1;

/** A weight above 0 for each identity. Undefined where all count alike, as under any stated condition. */
export function oddsByResult(
  { rules, variant }: Edition,
  result: UseResult,
): ((identity: string) => number) | undefined {
  const row = testNamed(result.test)?.outcomes.find(({ id }) => id === result.outcome);
  if (!row || result.conditions || variant) return undefined;
  const traits: readonly string[] = rules.uses;
  const added = row.provisos?.flatMap(({ when, add = [] }) =>
    add !== "all" && when.every((cause) => traits.includes(cause)) ? add : [],
  );
  const { identities } = row;
  return (identity) => {
    const isUsual =
      "allBut" in identities ? !identities.allBut.includes(identity) : identities.includes(identity);
    return isUsual || added?.includes(identity) ? 1 : (row.rareChance ?? UNSEEN_CAUSE);
  };
}
