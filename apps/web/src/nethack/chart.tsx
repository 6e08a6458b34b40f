import type { Identification, PriceChart } from "@reckoner/core-nethack";
import type { JSX } from "preact";
import { Panel } from "../parts/panel.tsx";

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

/** A class's prices, with the rows that fit marked, and the price in them. */
export function Chart({ chart, found }: { chart: PriceChart; found?: Identification }): JSX.Element {
  const candidates = new Set(found?.candidates.map(({ identity }) => identity));
  return (
    <Panel title="Price chart">
      <p class="hint">NetHack {chart.version}, for one item with no enchantment.</p>
      <div class="scroller" role="group" aria-label="Prices" tabIndex={0}>
        <table class="chart">
          <thead>
            <tr>
              <th class="figure">Base price</th>
              {chart.charisma.map((band) => (
                <th key={band}>Asks at Ch {band}</th>
              ))}
              <th>Offers</th>
              <th>Items</th>
            </tr>
          </thead>
          <tbody>
            {chart.rows.map(({ cost, identities, buy, sell }) => {
              const fits = identities.some((identity) => candidates.has(identity));
              const marked = (side: string): number | null =>
                fits && found?.direction === side ? found.price : null;
              return (
                <tr key={identities.join()} class={fits ? "fits" : undefined}>
                  <th scope="row" class="figure">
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
