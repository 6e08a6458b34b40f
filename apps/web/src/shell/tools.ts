// The table of tools and their views.
import type { ComponentType } from "preact";

export interface Tool {
  readonly id: string;
  readonly name: string;
  readonly headline: string;
  readonly summary: string;
  /** The first is the one that the tool opens on. */
  readonly views: readonly { readonly id: string; readonly name: string }[];
  readonly load: () => Promise<ComponentType<{ view: string }>>;
}

export const TOOLS: readonly Tool[] = [
  {
    id: "nethack",
    name: "NetHack",
    headline: "What is that scroll?",
    summary: "Paste a screen from your game, and see what each unknown item can be.",
    views: [
      { id: "screen", name: "Screen" },
      { id: "price", name: "Price" },
      { id: "notebook", name: "Notebook" },
    ],
    load: async () => (await import("../nethack/nethack.tsx")).Nethack,
  },
  {
    id: "garden",
    name: "Garden",
    headline: "Weed the bed, pay the bill",
    summary: "Count, find and clear the shapes in any text grid, and check a gardener’s work.",
    views: [
      { id: "tidy", name: "Tidy" },
      { id: "find", name: "Find" },
      { id: "audit", name: "Audit" },
    ],
    load: async () => (await import("../garden/garden.tsx")).Garden,
  },
  {
    id: "yahtzee",
    name: "Yahtzee",
    headline: "Luck, or a mistake?",
    summary: "Keep score for a table, play with perfect advice, or review your game.",
    views: [
      { id: "play", name: "Play" },
      { id: "review", name: "Review" },
      { id: "best", name: "Best card" },
    ],
    load: async () => (await import("../yahtzee/yahtzee.tsx")).Yahtzee,
  },
];
