// The main entry: screens, prices, notebooks and advice.
export { InputError, type InputWarning } from "@reckoner/text-io";
export { testChoices, type Advice, type GameInPlay, type TestChoice } from "./advice/advice.ts";
export type { TestAdvice } from "./advice/best-test.ts";
export { whichCouldBe, type CouldBe } from "./advice/could-be.ts";
export type { Harm } from "./advice/harm.ts";
export type { Chance, OpenItem } from "./advice/open-item.ts";
export type { Appearance } from "./deduction/appearance.ts";
export { conclude, type Conclusions } from "./deduction/conclusions.ts";
export type { Conflict } from "./deduction/conflict.ts";
export type { OpenFinding } from "./deduction/findings.ts";
export type { PricedObject } from "./deduction/priced-objects.ts";
export type { Shopkeeper } from "./deduction/shopkeeper-races.ts";
export { GAME_VERSIONS, VARIANTS, type GameVersion, type Variant } from "./editions/editions.ts";
export type { VariantClue } from "./editions/variant-clue.ts";
export type { Candidate } from "./identify/candidate.ts";
export { priceChart, type ChartRow, type PriceChart } from "./identify/chart.ts";
export type { Diagnosis } from "./identify/diagnosis.ts";
export type { Identification, MissingFact } from "./identify/identification.ts";
export { identifyScreen, inspectScreen, type Inspection } from "./identify/inspect-screen.ts";
export { appraiseScroll, nameScroll, type ScrollAppraisal } from "./identify/scroll-name.ts";
export { describeGame, fittingVersions, formatPercent } from "./identify/summary.ts";
export { lookUpPrice, type TypedPrice } from "./identify/typed-price.ts";
export { ITEM_CLASSES, type ItemClass } from "./items/item.ts";
export type {
  Anger,
  Discovery,
  Evidence,
  EvidenceNote,
  Fact,
  LessonEvidence,
  OwnName,
  RaceEvidence,
  Sighting,
  SightingFacts,
  StatedFact,
  StatedVariant,
  VariantEvidence,
  VersionClue,
} from "./notebook/evidence.ts";
export { parseFact } from "./notebook/fact.ts";
export { confirmFinding, stateResult, stateSentence } from "./notebook/lessons.ts";
export { MAX_NOTEBOOK_BYTES, formatNotebook, parseNotebook } from "./notebook/file-format.ts";
export {
  emptyNotebook,
  mergeNotebooks,
  undoScreen,
  retract,
  stateFact,
  type Hero,
  type Notebook,
  type NotedScreen,
} from "./notebook/notebook.ts";
export { stateGame, statedGame, type StatedGame } from "./notebook/stated-game.ts";
export { hasGameEvidence, isFromRecording } from "./observe/same-game.ts";
export { noteScreen, otherGameWarning, type NoteOptions } from "./observe/note-screen.ts";
export { evidenceOnScreen } from "./observe/evidence-on-screen.ts";
export type { Reason, ReasonPart } from "./pricing/reason.ts";
export { inspectWithAdvice, type AdvisedInspection } from "./screen-advice/inspect-with-advice.ts";
export { inspectWithNotebook, type NotebookInspection } from "./screen-advice/inspect-with-notebook.ts";
export type { Screen } from "./screen/byte-grid.ts";
export { MAX_SCREEN_LENGTH } from "./screen/rows.ts";
export { parseGameVersion, type Context } from "./shop/context.ts";
export { LEAST_CHARISMA, MOST_CHARISMA } from "./shop/price-formula.ts";
export type { Direction, Remembered, Span } from "./shop/quote.ts";
export type { FactValues, VariantFact, VariantFacts } from "./shop/variant-facts.ts";
export { variantInfo, type VariantInfo } from "./shop/variant-info.ts";
export type { Condition, TestId, UseResult } from "./uses/item-test.ts";
export type { Carried, Finding, LookResult, ObjectResult, TestResult } from "./uses/lesson.ts";
