// The price chart of a class.
import { describeGame } from "@reckoner/core-nethack";
import type { JSX } from "preact";
import { Panel } from "../../parts/panel.tsx";
import { NarrowingHint } from "../item.tsx";
import type { LookedUp, Question } from "./question.ts";

function Figures({ prices, marked }: { prices: readonly number[]; marked: number | null }): JSX.Element {
  return (
    <td class="figures">
      {prices.map((price, i) => [
        i > 0 && " ",
        price === marked ? <mark>{price}</mark> : <span>{price}</span>,
      ])}
    </td>
  );
}

function Key({ isDupeUnknown }: { isDupeUnknown: boolean }): JSX.Element {
  return (
    <dl class="chart-key hint">
      <dt>Asks</dt>
      <dd>
        <ol>
          <li>The usual price</li>
          <li>A third more: one unknown item in four{isDupeUnknown && ", or a dupe"}</li>
          {isDupeUnknown && <li>Both of those markups</li>}
        </ol>
      </dd>
      <dt>Offers</dt>
      <dd>
        <ol>
          <li>The usual offer</li>
          <li>A quarter less: one time in four</li>
          {isDupeUnknown && <li>The usual offer to a dupe</li>}
          {isDupeUnknown && <li>A quarter less than that</li>}
        </ol>
      </dd>
    </dl>
  );
}

/** A class's prices, with the rows that fit marked, and the price in them. */
export function Chart({ chart, found, question }: LookedUp & { question: Question }): JSX.Element {
  // An item's base price can differ between versions.
  const inVersion = found?.candidates.filter(({ versions }) => versions.includes(chart.version));
  const candidates = new Set(inVersion?.map(({ identity }) => identity));
  // A variant has markups of its own, and glass is priced as the gems that it looks like.
  const hasKey = !chart.variant && question.itemClass !== "gem";
  return (
    <Panel title="Price chart">
      <p class="hint">
        {describeGame({ ...chart, versions: [chart.version] })}, for one item with no enchantment. A cell
        lists the different figures that you may meet{hasKey ? ", in this order:" : "."}
      </p>
      {hasKey && <Key isDupeUnknown={question.context.dupe === undefined} />}
      <NarrowingHint facts={chart.narrowedInVariantBy ?? []} />
      <div class="scroller" role="group" aria-label="Prices" tabIndex={0}>
        <table
          class={chart.charisma.length > 1 ? "chart every-charisma" : "chart"}
          data-variant={chart.variant}
        >
          <thead>
            <tr>
              <th rowSpan={2} class="figure cost">
                Base price
              </th>
              <th colSpan={chart.charisma.length}>Asks at Charisma</th>
              <th rowSpan={2}>Offers</th>
              <th rowSpan={2}>Items</th>
            </tr>
            <tr>
              {chart.charisma.map((band) => (
                <th key={band} class="band">
                  {band}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {chart.rows.map(({ cost, identities, buy, sell }) => {
              const fits = identities.some((identity) => candidates.has(identity));
              const marked = (side: string): number | null =>
                fits && found?.direction === side && found.price !== null
                  ? found.price / (found.count ?? 1)
                  : null;
              return (
                <tr key={identities.join()} class={fits ? "fits" : undefined}>
                  <th scope="row" class="figure cost">
                    {fits && (
                      <span role="img" aria-label="fits">
                        ▸{" "}
                      </span>
                    )}
                    {cost}
                  </th>
                  {buy.map((prices, band) => (
                    <Figures key={band} prices={prices} marked={marked("buy")} />
                  ))}
                  <Figures prices={sell} marked={marked("sell")} />
                  <td class="identities">{identities.join(", ")}</td>
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
    </Panel>
  );
}
