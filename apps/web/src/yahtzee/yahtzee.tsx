// The Yahtzee tool: its views.
import type { JSX } from "preact";
import { BestCardView } from "./best/best-card.tsx";
import { PlayView } from "./play/play.tsx";
import "./yahtzee.css";

export function Yahtzee({ view }: { view: string }): JSX.Element {
  return (
    <>
      <PlayView active={view === "play"} />
      <BestCardView active={view === "best"} />
    </>
  );
}
