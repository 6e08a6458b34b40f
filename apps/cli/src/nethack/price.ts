// `nethack price`: one typed price, or a chart.
import { lookUpPrice, priceChart, type Context, type PriceChart } from "@reckoner/core-nethack";
import { InputError } from "@reckoner/text-io";
import { printJson, printLines } from "../io/output.ts";
import { paint, table } from "../io/terminal.ts";
import { wrapList } from "./layout.ts";
import { askFor, describeConditions, describeItems } from "./price-report.ts";

export interface PriceFlags {
  readonly buy?: number;
  readonly sell?: number;
  readonly count?: number;
  readonly json?: boolean;
}

const BASE_WIDTH = 5;
/** With more columns of figures than this, the identities have no room beside them. */
const WIDEST_FIGURES = 52;

const headed = (...cells: string[]): string[] => cells.map((cell) => paint("bold", cell));

const figures = (prices: readonly number[] = []): string => prices.join("/") || "-";

/** For one Charisma and many figures, as where little is known of a variant's shop, each side takes its own lines. */
function listedChart({ rows }: PriceChart): string[] {
  const indent = " ".repeat(BASE_WIDTH + 2);
  const side = (name: string, prices: readonly number[] = []): string[] =>
    wrapList(indent + name, prices.length > 0 ? prices.map(String) : ["-"]);
  return rows.flatMap(({ cost, identities, buy, sell }) => [
    ...wrapList(`${cost}`.padStart(BASE_WIDTH).padEnd(indent.length), identities),
    ...side("buy   ", buy[0]),
    ...side("sell  ", sell),
  ]);
}

/** For one Charisma, each base price takes a line, and its identities stand beside it. */
function narrowChart({ charisma, rows }: PriceChart): string[] {
  // The last column pads each line to the same length.
  const [heading = "", ...leads] = table("rlll", [
    headed("Base", "Sell", `Ch ${charisma.join()}`),
    ...rows.map(({ cost, sell, buy }) => [`${cost}`, figures(sell), figures(buy[0]), "|"]),
  ]);
  return [heading, ...rows.flatMap((row, i) => wrapList(leads[i]?.slice(0, -1) ?? "", row.identities))];
}

/** For every Charisma, each figure takes a line of its own, so that the chart fits in 80 columns. */
function wideChart({ charisma, rows }: PriceChart): string[] {
  const blocks = rows.map(({ sell, buy }) => {
    const columns = [sell, ...buy];
    const height = Math.max(...columns.map((prices) => prices.length));
    return Array.from({ length: height }, (_, line) => columns.map((prices) => `${prices[line] ?? ""}`));
  });
  const titles = headed("Sell", ...charisma.map((band) => `Ch ${band}`));
  const [heading = "", ...lines] = table("r".repeat(titles.length), [titles, ...blocks.flat()]);
  const indent = " ".repeat(BASE_WIDTH + 2);
  return [
    `${paint("bold", "Base".padStart(BASE_WIDTH))}  ${heading}`,
    ...rows.flatMap(({ cost, identities }, i) => [
      ...wrapList(`${cost}`.padStart(BASE_WIDTH).padEnd(indent.length), identities),
      ...lines.splice(0, blocks[i]?.length).map((line) => indent + line),
    ]),
  ];
}

function chartLines(chart: PriceChart): string[] {
  if (chart.charisma.length > 1) return wideChart(chart);
  const isCrowded = chart.rows.some(
    ({ sell, buy }) => (figures(sell) + figures(buy[0])).length > WIDEST_FIGURES,
  );
  return isCrowded ? listedChart(chart) : narrowChart(chart);
}

function describeChart(chart: PriceChart, { charisma, dupe }: Context): string[] {
  return [
    describeConditions({
      versions: [chart.version],
      variant: chart.variant,
      charisma: charisma ?? null,
      dupe: dupe ?? null,
    }),
    "",
    ...chartLines(chart),
    ...askFor(chart.narrowedInVariantBy ?? []).flatMap((line) => ["", line]),
  ];
}

/** A label may end in a number too, as NR 9 does, so one is taken for a stray price only if the item is refused. */
function chartFor(item: string, context: Context): PriceChart {
  try {
    return priceChart(item, context);
  } catch (error) {
    const figure = /(?:^| )(\d+)$/.exec(item)?.[1];
    if (!(error instanceof InputError) || figure === undefined || !error.message.includes(item)) throw error;
    throw new InputError(`${error.message}. A price goes after a flag: --buy ${figure} or --sell ${figure}`);
  }
}

export function price(item: string, context: Context, { buy, sell, count, json }: PriceFlags): Promise<void> {
  if ((buy ?? sell) === undefined) {
    if (count !== undefined) {
      throw new InputError("a chart is for single items; give --count with --buy or --sell");
    }
    const chart = chartFor(item, context);
    return json ? printJson(chart) : printLines(describeChart(chart, context));
  }
  const found = lookUpPrice({ item, buy, sell, count }, context);
  return json ? printJson(found) : printLines(describeItems([found]));
}
