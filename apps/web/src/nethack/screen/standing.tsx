// Says whether the screen is in the notebook, going by what the notebook now holds.
import type { Evidence, Notebook } from "@reckoner/core-nethack";
import { listed, plural } from "@reckoner/text-io";
import type { JSX } from "preact";

function tally(evidence: readonly Evidence[]): string {
  const count = (wanted: Evidence["kind"]): number => evidence.filter(({ kind }) => kind === wanted).length;
  const [prices, discoveries] = [count("price"), count("discovery")];
  const others = evidence.length - prices - discoveries;
  const counts = [
    prices > 0 ? [plural(prices, "price")] : [],
    discoveries > 0 ? [plural(discoveries, "discovery", "discoveries")] : [],
    others > 0 ? [plural(others, "clue")] : [],
  ];
  return listed(counts.flat(), "and");
}

interface StandingProps {
  readonly notebook: Notebook;
  /** Undefined if the screen has not been added. */
  readonly evidence: readonly Evidence[] | undefined;
  readonly onAdd: () => void;
}

export function Standing({ notebook, evidence, onAdd }: StandingProps): JSX.Element {
  if (evidence?.length === 0) return <span class="hint">Nothing here for the notebook</span>;
  const held = evidence?.filter(({ id }) => notebook.evidence.some((piece) => piece.id === id)) ?? [];
  return (
    <>
      {held.length > 0 && (
        <a class="hint" href="#/nethack/notebook">
          ✓ In the notebook: {tally(held)}
        </a>
      )}
      {held.length !== evidence?.length && (
        <button class="small" onClick={onAdd}>
          {held.length > 0 ? "Add the rest" : "Add to the notebook"}
        </button>
      )}
    </>
  );
}
