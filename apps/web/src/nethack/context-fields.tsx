// What the player knows beside the price.
import {
  GAME_VERSIONS,
  LEAST_CHARISMA,
  MOST_CHARISMA,
  type Context,
  type GameVersion,
  type Variant,
} from "@reckoner/core-nethack";
import type { ComponentChildren, JSX } from "preact";
import { Choice, Toggle } from "../parts/fields.tsx";
import { FactFields, VariantChoice } from "./variant-fields.tsx";

type Options<Value> = readonly (readonly [Value | undefined, string])[];

const VERSIONS: Options<GameVersion> = GAME_VERSIONS.map((version) => [version, version]);
const CHARISMA: Options<number> = Array.from({ length: MOST_CHARISMA - LEAST_CHARISMA + 1 }, (_, i) => [
  LEAST_CHARISMA + i,
  String(LEAST_CHARISMA + i),
]);
const DUPE: Options<boolean> = [
  [undefined, "Not sure"],
  [false, "No"],
  [true, "Yes"],
];

interface ContextProps {
  readonly context: Context;
  /** `label` names the change, for Undo. */
  readonly setContext: (context: Context, label: string) => void;
  /** The name of the choice of giving no Charisma or version. */
  readonly unset: string;
  /** The same for the variant. */
  readonly noVariant: string;
  /** The variant that the screens show, if any. */
  readonly shownVariant?: Variant | undefined;
  /** Fields that go before these, in the same grid. */
  readonly children?: ComponentChildren;
}

export function ContextFields(props: ContextProps): JSX.Element {
  const { context, setContext, unset, noVariant, shownVariant, children } = props;
  const variant = context.variant ?? shownVariant;
  const set = (name: string, change: Context): void => setContext({ ...context, ...change }, `Set ${name}`);
  return (
    <>
      <div class="fields even">
        {children}
        <Choice
          label="Charisma"
          value={context.charisma}
          options={[[undefined, unset], ...CHARISMA]}
          onChange={(charisma) => set("Charisma", { charisma })}
        />
        <VariantChoice
          variant={context.variant}
          unset={noVariant}
          onChange={(chosen) => set("Game", { variant: chosen })}
        />
        {variant === undefined && (
          <Choice
            label="Version"
            value={context.version}
            options={[[undefined, unset], ...VERSIONS]}
            onChange={(version) => set("Version", { version })}
          />
        )}
        <Choice label="Dupe" value={context.dupe} options={DUPE} onChange={(dupe) => set("Dupe", { dupe })} />
        {variant && <FactFields variant={variant} facts={context} unset={unset} onChange={set} />}
      </div>
      <div class="row">
        <Toggle
          label="Angry shopkeeper"
          checked={context.angry ?? false}
          onChange={(angry) => set("Angry", { angry: angry || undefined })}
        />
        <details class="hint">
          <summary>What is a dupe?</summary>One who wears a dunce cap or a visible shirt, or is a Tourist
          below level 15.
        </details>
      </div>
    </>
  );
}
