// The Yahtzee tool: its views.
import type { JSX } from "preact";
import { BestCardView } from "./best/best-card.tsx";
import { PlayView } from "./play/play.tsx";
import { RecordView } from "./review/record-view.tsx";
import { HouseRulesProvider } from "./rules/house-rules.tsx";
import "./yahtzee.css";
import "./match/match.css";
import "./odds/odds.css";

export function Yahtzee({ view }: { view: string }): JSX.Element {
  return (
    <HouseRulesProvider>
      <PlayView active={view === "play"} />
      <RecordView active={view === "review"} />
      <BestCardView active={view === "best"} />
    </HouseRulesProvider>
  );
}
