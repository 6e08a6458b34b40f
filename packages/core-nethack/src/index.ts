export { InputError, type InputWarning } from "@reckoner/text-io";
export type { Candidate } from "./candidate.ts";
export { priceChart, type ChartRow, type PriceChart } from "./chart.ts";
export type { Context } from "./context.ts";
export type { Diagnosis } from "./diagnosis.ts";
export { GAME_VERSIONS, type GameVersion } from "./game-version.ts";
export type { Identification, MissingFact } from "./identification.ts";
export { identifyScreen, inspectScreen, type Inspection } from "./inspection.ts";
export { ITEM_CLASSES, type ItemClass } from "./item.ts";
export { lookUpPrice, type TypedPrice } from "./look-up.ts";
export type { Direction, Remembered, Span } from "./quote.ts";
export { MAX_SCREEN_LENGTH } from "./rows.ts";
export { appraiseScroll, nameScroll, type ScrollAppraisal } from "./scroll-name.ts";
export {
  conclude,
  type Appearance,
  type Conclusions,
  type Conflict,
  type EvidenceNote,
} from "./conclusions.ts";
export type { Evidence, Fact } from "./evidence.ts";
export { parseFact } from "./fact.ts";
export { emptyNotebook, mergeNotebooks, noteScreen, retract, stateFact, type Notebook } from "./notebook.ts";
export { MAX_NOTEBOOK_BYTES, formatNotebook, parseNotebook } from "./notebook-file.ts";
export { inspectWithNotebook } from "./informed.ts";
