import { lookUpPrice, priceChart, type Context, type PriceChart } from "@reckoner/core-nethack";
import { InputError } from "@reckoner/text-io";
import { printJson, printLines } from "../io/output.ts";
import { paint, table } from "../io/terminal.ts";
import { describeConditions, describeItems, wrapList } from "./report.ts";

export interface PriceFlags {
  readonly buy?: number;
  readonly sell?: number;
  readonly count?: number;
  readonly json?: boolean;
}

function describeChart({ version, charisma, rows }: PriceChart, context: Context): string[] {
  const figures = (prices: readonly number[]): string => prices.join("/") || "-";
  const heading = ["Base", "Sell", ...charisma.map((band) => `Ch ${band}`)].map((cell) =>
    paint("bold", cell),
  );
  const prices = rows.map(({ cost, sell, buy }) => [`${cost}`, figures(sell), ...buy.map(figures)]);
  const width = Math.max("Base".length, ...rows.map(({ cost }) => `${cost}`.length));
  return [
    describeConditions({
      versions: [version],
      charisma: context.charisma ?? null,
      dupe: context.dupe ?? null,
    }),
    "",
    ...table("r".padEnd(heading.length, "l"), [heading, ...prices]),
    "",
    ...rows.flatMap(({ cost, identities }) => wrapList(`${cost}  `.padStart(width + 2), identities)),
  ];
}

export function price(item: string, context: Context, { buy, sell, count, json }: PriceFlags): Promise<void> {
  if ((buy ?? sell) === undefined) {
    if (count !== undefined)
      throw new InputError("a chart is for single items; give --count with --buy or --sell");
    const chart = priceChart(item, context);
    return json ? printJson(chart) : printLines(describeChart(chart, context));
  }
  const found = lookUpPrice({ item, buy, sell, count }, context);
  return json ? printJson(found) : printLines(describeItems([found]));
}
