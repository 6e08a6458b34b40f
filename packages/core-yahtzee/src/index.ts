export { InputError, type Chunk, type InputWarning, type Place } from "@reckoner/text-io";
export { parseRoll, type Dice } from "./dice.ts";
export { RULES_NAMES, rulesNamed, type Box, type BoxName, type Rules, type RulesName } from "./rules.ts";
export { bestCard, formatCard, type BestCard, type FilledBox, type ScoringOptions } from "./best-card.ts";
export type { ReadingOptions } from "./rolls.ts";
export { GameScorer, scoreGames } from "./score.ts";
