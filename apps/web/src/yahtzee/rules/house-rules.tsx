// The table's house rules, which are stored once and offered to every view.
import { formatRules, parseRules, type Rules } from "@reckoner/core-yahtzee";
import { createContext, type ComponentChildren, type JSX } from "preact";
import { useContext, useEffect, useRef, useState } from "preact/hooks";
import type { Parts } from "../../parts/work/part.ts";
import { useWork } from "../../parts/work/use-work.ts";

interface Stored {
  readonly rules: Rules | null;
}

const STORED: Parts<Stored> = {
  rules: {
    key: "yahtzee-house-rules",
    isPreference: true,
    initial: null,
    parse: (text) => (text === "" ? null : parseRules(text)),
    format: (rules) => (rules ? formatRules(rules) : ""),
  },
};

interface HouseRulesStore {
  /** Null until the form has been used. */
  readonly stored: Rules | null;
  /** A new object each time that the form is saved in this tab. */
  readonly saved?: { readonly rules: Rules } | undefined;
  readonly save: (rules: Rules) => void;
}

const Store = createContext<HouseRulesStore>({ stored: null, save: () => undefined });

export function HouseRulesProvider({ children }: { children: ComponentChildren }): JSX.Element {
  const work = useWork("yahtzee-house-rules", STORED);
  const [saved, setSaved] = useState<{ rules: Rules }>();

  function save(rules: Rules): void {
    setSaved({ rules });
    if (!rules.houseRules) return;
    work?.change("House rules", { rules });
    // No view shows this record, so one that cannot be read would otherwise stand in the way for good.
    if (work?.trouble?.kind === "unreadable") work.overwrite();
  }

  return (
    <Store.Provider value={{ stored: work?.state.rules ?? null, saved, save }}>{children}</Store.Provider>
  );
}

export function useHouseRules(): HouseRulesStore {
  return useContext(Store);
}

/** Lets a view that is out of sight take up the rules that were just saved in another. */
export function useRulesSavedElsewhere(isActive: boolean, takeUp: (rules: Rules) => void): void {
  const { saved } = useHouseRules();
  const seen = useRef(saved);
  useEffect(() => {
    if (saved && saved !== seen.current && !isActive) takeUp(saved.rules);
    seen.current = saved;
  }, [saved]);
}
