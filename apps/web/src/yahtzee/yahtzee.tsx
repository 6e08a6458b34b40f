import type { JSX } from "preact";
import { BestCardView } from "./best-card.tsx";
import { PlayView } from "./play.tsx";
import "./yahtzee.css";

export function Yahtzee({ view }: { view: string }): JSX.Element {
  return (
    <>
      <div hidden={view !== "play"}>
        <PlayView />
      </div>
      <div hidden={view !== "best"}>
        <BestCardView />
      </div>
    </>
  );
}
