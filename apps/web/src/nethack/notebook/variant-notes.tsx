// What the notebook says of the game's variant: its warnings, and the shopkeepers' races where prices turn on them.
import { formatPercent, variantInfo, type Conclusions, type Shopkeeper } from "@reckoner/core-nethack";
import type { JSX } from "preact";
import { Choice } from "../../parts/fields.tsx";
import { Notice } from "../../parts/notice.tsx";
import { sentence } from "../../parts/outcome.ts";
import { usePage } from "../../parts/pager.tsx";
import { Panel } from "../../parts/panel.tsx";
import { contextOf, setContext, stateRace } from "../steps.ts";
import type { GameProps } from "../stored.ts";
import { VariantChoice } from "../variant-fields.tsx";

const SHOPKEEPERS_ON_A_PAGE = 8;

export function VariantNotices({ warnings = [], question }: Conclusions): JSX.Element {
  return (
    <>
      {warnings.map((warning) => (
        <Notice key={warning} kind="warning">
          {sentence(warning)}
        </Notice>
      ))}
      {question && <Notice kind="tip">{sentence(`to narrow things most: ${question}`)}</Notice>}
    </>
  );
}

interface RaceChoiceProps {
  readonly shopkeeper: Shopkeeper;
  readonly allRaces: readonly string[];
  readonly onChange: (race: string) => void;
}

/** The races that the prices allow come first, with their chances. */
function RaceChoice({ shopkeeper: { title, races }, allRaces, onChange }: RaceChoiceProps): JSX.Element {
  const [first] = races;
  const isKnown = races.length === 1;
  const likely = races.map(
    ({ race, probability }) => [race, `${race}, ${formatPercent(probability)}`] as const,
  );
  const others = allRaces.filter((race) => !races.some((own) => own.race === race));
  return (
    <Choice
      label={title}
      value={isKnown ? first?.race : undefined}
      options={[
        ...(isKnown ? [] : [[undefined, `Unsure (${likely[0]?.[1] ?? ""})`] as const]),
        ...likely,
        ...others.map((race) => [race, race] as const),
      ]}
      onChange={(race) => race !== undefined && onChange(race)}
    />
  );
}

export function VariantPanel({ work, conclusions }: GameProps & { conclusions: Conclusions }): JSX.Element {
  const { variant, shopkeepers = [] } = conclusions;
  const { race: heroRaces, shopkeeperRace: allRaces = [] } = variant ? variantInfo(variant).facts : {};
  const { shown, pager } = usePage(shopkeepers, SHOPKEEPERS_ON_A_PAGE, "shopkeepers");
  const stated = contextOf(work.state);
  const set = (label: string, change: typeof stated): void =>
    work.change(label, (game) => setContext(game, { ...contextOf(game), ...change }));
  return (
    <Panel title="Variant">
      <div class="fields">
        <VariantChoice
          variant={stated.variant}
          unset="As seen"
          onChange={(chosen) => set("Set the game", { variant: chosen })}
        />
        {heroRaces && (
          <Choice
            label="Your race"
            value={stated.race}
            options={[[undefined, "As seen"], ...heroRaces.map((race) => [race, race] as const)]}
            onChange={(race) => set("Set your race", { race })}
          />
        )}
        {shown.map((shopkeeper, i) => (
          <RaceChoice
            key={i}
            shopkeeper={shopkeeper}
            allRaces={allRaces}
            onChange={(race) => work.change("Set a race", (game) => stateRace(game, shopkeeper, race))}
          />
        ))}
      </div>
      {pager}
    </Panel>
  );
}
