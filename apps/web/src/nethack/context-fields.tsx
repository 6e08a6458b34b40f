import { GAME_VERSIONS, type Context, type GameVersion } from "@reckoner/core-nethack";
import type { JSX } from "preact";
import { Choice, Toggle } from "../parts/fields.tsx";

type Options<Value> = readonly (readonly [Value | undefined, string])[];

const VERSIONS: Options<GameVersion> = GAME_VERSIONS.map((version) => [version, version]);
const CHARISMA: Options<number> = Array.from({ length: 23 }, (_, i) => [i + 3, String(i + 3)]);
const DUPE: Options<boolean> = [
  [undefined, "Not sure"],
  [false, "No"],
  [true, "Yes"],
];

export interface ContextProps {
  readonly context: Context;
  readonly setContext: (context: Context) => void;
}

/** What the player knows beside the price. `unset` names the choice of giving no Charisma or version. */
export function ContextFields({ context, setContext, unset }: ContextProps & { unset: string }): JSX.Element {
  const set = (change: Context): void => setContext({ ...context, ...change });
  return (
    <>
      <div class="fields">
        <Choice
          label="Charisma"
          value={context.charisma}
          options={[[undefined, unset], ...CHARISMA]}
          onChange={(charisma) => set({ charisma })}
        />
        <Choice
          label="Version"
          value={context.version}
          options={[[undefined, unset], ...VERSIONS]}
          onChange={(version) => set({ version })}
        />
        <Choice label="Dupe" value={context.dupe} options={DUPE} onChange={(dupe) => set({ dupe })} />
        <Toggle
          label="Angry shopkeeper"
          checked={context.angry ?? false}
          onChange={(angry) => set({ angry: angry || undefined })}
        />
      </div>
      <p class="hint">A dupe wears a dunce cap or a visible shirt, or is a Tourist below level 15.</p>
    </>
  );
}
