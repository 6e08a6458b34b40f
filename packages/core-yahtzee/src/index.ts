export { InputError, type Chunk, type InputWarning, type Place } from "@reckoner/text-io";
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
} from "./game/game.ts";
export type { Position } from "./game/position.ts";
export { positionOn, type CardBox, type Scorecard } from "./game/scorecard.ts";
export {
  bestCard,
  formatCard,
  type BestCard,
  type FilledBox,
  type ScoringOptions,
} from "./hindsight/best-card.ts";
export {
  Judge,
  checkAnswers,
  type AnswerFault,
  type JudgeInput,
  type JudgeOptions,
  type Verdict,
} from "./judge/judge.ts";
export { GameScorer, LineScorer, scoreGames } from "./judge/score-stream.ts";
export { reviewGame, type Decision, type Review, type TurnReview } from "./review.ts";
export { boxNamed } from "./rules/box-names.ts";
export { parseRoll, type Dice } from "./rules/dice.ts";
export {
  RULES_NAMES,
  rulesNamed,
  type Box,
  type BoxName,
  type Rules,
  type RulesName,
} from "./rules/rules.ts";
export {
  createSolver,
  type Action,
  type Advice,
  type Solver,
  type SolverOptions,
} from "./strategy/solver.ts";
export { formatGame, parseGame, type RecordOptions } from "./text/record.ts";
export type { ReadingOptions } from "./text/rolls-reader.ts";
export { parseScorecard } from "./text/typed-card.ts";
