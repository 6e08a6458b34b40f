export { InputError, type Chunk, type InputWarning, type Place } from "@reckoner/text-io";
export { parseRoll, type Dice } from "./dice.ts";
export { RULES_NAMES, rulesNamed, type Box, type BoxName, type Rules, type RulesName } from "./rules.ts";
export { bestCard, formatCard, type BestCard, type FilledBox, type ScoringOptions } from "./best-card.ts";
export {
  Judge,
  checkAnswers,
  type AnswerFault,
  type JudgeInput,
  type JudgeOptions,
  type Verdict,
} from "./judge.ts";
export type { ReadingOptions } from "./rolls.ts";
export { GameScorer, LineScorer, scoreGames } from "./score.ts";
export {
  applyMove,
  enterDice,
  isOver,
  legalMoves,
  newGame,
  positionOf,
  rollDice,
  scorecardOf,
  undo,
  type Game,
  type LegalMove,
  type Move,
  type Turn,
} from "./game.ts";
export { boxNamed } from "./box-names.ts";
export type { Position } from "./position.ts";
export { formatGame, parseGame, type RecordOptions } from "./record.ts";
export { reviewGame, type Decision, type Review, type TurnReview } from "./review.ts";
export { positionOn, type CardBox, type Scorecard } from "./scorecard.ts";
export { createSolver, type Action, type Advice, type Solver, type SolverOptions } from "./solver.ts";
export { parseScorecard } from "./typed-card.ts";
