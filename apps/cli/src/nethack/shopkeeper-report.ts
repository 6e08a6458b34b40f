// Draws what a notebook says of shopkeepers' races, in a variant where prices turn on them.
import { formatPercent, type Conclusions, type Shopkeeper } from "@reckoner/core-nethack";
import { printable } from "@reckoner/text-io";
import { paint } from "../io/terminal.ts";
import { wrapList } from "./layout.ts";
import { notebookCommand } from "./notebook-hint.ts";

const MOST_RACES = 4;

function describeShopkeeper({ title, races }: Shopkeeper): string[] {
  const shares = races.map(({ race, probability }) => `${formatPercent(probability)} ${race}`);
  const rest = shares.length > MOST_RACES + 1 ? shares.splice(MOST_RACES) : [];
  return wrapList(
    `  ${printable(title)}: `,
    rest.length > 0 ? [...shares, `and ${rest.length} more`] : shares,
  );
}

export function describeQuestion({ question }: Conclusions): string[] {
  return question ? [paint("cyan", `To narrow things most: ${printable(question)}`)] : [];
}

/** Each shopkeeper's likeliest races, and the question that is most worth answering. */
export function describeShopkeepers(conclusions: Conclusions, path: string | undefined): string[] {
  const { shopkeepers = [], question } = conclusions;
  if (shopkeepers.length === 0) return [];
  return [
    "Shopkeepers:",
    ...shopkeepers.flatMap(describeShopkeeper),
    ...describeQuestion(conclusions),
    ...(question && path !== undefined ? [`To say: ${notebookCommand("state", path, "WHO is RACE")}`] : []),
  ];
}
