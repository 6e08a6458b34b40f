// Findings that wait for the player to say which item they were about.
import type { Edition } from "../editions/editions.ts";
import { nameOfLook } from "../names/shown-look.ts";
import { eitherOf } from "../notebook/evidence-text.ts";
import { isTypeAlone, type Evidence } from "../notebook/evidence.ts";
import { cached } from "../support/cache.ts";
import { groupBy } from "../support/collection.ts";
import { describeResult, identitiesOf } from "../uses/item-tests.ts";
import type { Appearance } from "./appearance.ts";

/** Past this many, a result in words says more than a list of identities. */
const MOST_NAMED = 3;

/** A result that teaches nothing until `confirmFinding` says which item gave it. */
export interface OpenFinding {
  readonly id: string;
  /** "some wand (zapped: a sleep ray) was sleep: the oak wand or the tin wand?" */
  readonly question: string;
  /** The items that it may have been, as a player would say them. Empty if the pack is not known. */
  readonly items: readonly string[];
}

/** Newest first. A finding is left out once an item that is known well enough would explain it. */
export function openFindings(
  evidence: readonly Evidence[],
  appearances: readonly Appearance[],
  editions: readonly Edition[],
): OpenFinding[] {
  const findings = evidence.filter((piece) => piece.kind === "finding");
  if (findings.length === 0 || editions.some(({ variant }) => variant)) return [];
  const types = groupBy(
    appearances.filter(({ object }) => object === null),
    (entry) => `${entry.class} ${entry.appearance}`,
  );
  const known = new Set([
    ...evidence.filter(isTypeAlone).map((piece) => `${piece.class} ${piece.identity}`),
    ...[...types.values()]
      .flat()
      .flatMap((entry) =>
        entry.candidates.length === 1 ? `${entry.class} ${entry.candidates[0]?.identity}` : [],
      ),
  ]);
  const meanings = new Map<string, string[]>();
  return findings.toReversed().flatMap((finding) => {
    const words = describeResult(finding);
    const identities = cached(meanings, `${finding.test} ${words}`, () => {
      const meant = editions.map((edition) => identitiesOf(edition, finding));
      return meant.includes(undefined) ? [] : [...new Set(meant.flatMap((own) => own ?? []))];
    });
    if (identities.every((identity) => known.has(`${finding.class} ${identity}`))) return [];
    const fitsOf = (appearance: string): boolean[] | undefined =>
      types
        .get(`${finding.class} ${appearance}`)?.[0]
        ?.candidates.map(({ identity }) => identities.includes(identity));
    const looks = finding.looks.filter((appearance) => fitsOf(appearance)?.includes(true) ?? true);
    if (looks.some((appearance) => fitsOf(appearance)?.every(Boolean))) return [];
    const items = looks.map((appearance) => nameOfLook(finding.class, appearance));
    const meaning = identities.length <= MOST_NAMED ? ` was ${eitherOf(identities)}` : "";
    const choice = items.length > 0 ? eitherOf(items.map((item) => `the ${item}`)) : "which one";
    return { id: finding.id, question: `some ${finding.class} (${words})${meaning}: ${choice}?`, items };
  });
}
