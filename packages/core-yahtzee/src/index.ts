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
export {
  MOST_PLAYERS,
  STRENGTHS,
  lastToMove,
  newMatch,
  playerToMove,
  stepMatch,
  type Match,
  type Player,
  type Seat,
  type Strength,
} from "./game/match.ts";
export type { CardPosition, Position } from "./game/position.ts";
export { correctScore } from "./game/correction.ts";
export { enterScore, gameFromScorecard, legalScores, type BoxScore } from "./game/score-entry.ts";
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
export type { CardFault } from "./judge/card-fault.ts";
export { hardGame } from "./judge/hard-games.ts";
export { TRAPS, type Trap } from "./judge/trap-names.ts";
export { GameScorer, LineScorer, scoreGames } from "./judge/score-stream.ts";
export { reviewGame, type Decision, type Review, type TurnReview } from "./review/game-review.ts";
export {
  reviewRecord,
  type RecordReview,
  type RecordReviewOptions,
  type ReviewedGame,
} from "./review/record-review.ts";
export type { GameResult, MistakeKind, MistakesOfKind, PlayerSummary } from "./review/summary.ts";
export { computerMove } from "./rivals/computer.ts";
export { reviewMatch, type MatchDecision, type MatchReview, type MatchTurn } from "./rivals/match-review.ts";
export {
  adviseToWin,
  contestOf,
  winChances,
  type Contest,
  type WinChances,
  type WinReport,
} from "./rivals/win-advice.ts";
export { boxNamed } from "./rules/box-names.ts";
export { DICE_IN_ROLL, parseRoll, type Dice } from "./rules/dice.ts";
export { HOUSE_RULES_LIMITS } from "./rules/house-rules.ts";
export {
  formatRules,
  parseRules,
  resolveRules,
  rulesOf,
  type RulesChoice,
  type RulesFields,
} from "./rules/resolve-rules.ts";
export { RULES_NAMES, type RulesName } from "./rules/rules-names.ts";
export {
  rulesNamed,
  type Box,
  type BoxName,
  type HouseRules,
  type Pattern,
  type Rules,
} from "./rules/rules.ts";
export { scoreDice } from "./rules/scoring.ts";
export {
  createSolver,
  type Action,
  type Advice,
  type Solver,
  type SolverOptions,
} from "./strategy/solver.ts";
export type { ChanceAdvice } from "./strategy/chance-advice.ts";
export type { Odds } from "./strategy/odds.ts";
export type { ChanceOptions, ChanceReport } from "./strategy/target-advice.ts";
export { formatChance } from "./text/chance-text.ts";
export type { RecordedGame } from "./record/record-builder.ts";
export { formatMatch, parseMatch } from "./record/match-record.ts";
export { formatGame, parseGame, parseRecord, type RecordOptions } from "./record/record.ts";
export type { ReadingOptions, RollsReader } from "./text/rolls-reader.ts";
export { parseScorecard } from "./text/typed-card.ts";
