// Each player's chance to win, and advice for that chance.
import { InputError, checkOptions, plural, shownValue } from "@reckoner/text-io";
import { keptDice, positionOf, scorecardOf, type Game } from "../game/game.ts";
import { playerToMove, rulesOfMatch, type Match } from "../game/match.ts";
import { checkedCardState, type Position } from "../game/position.ts";
import { cardStateOf, checkedScorecard, type Scorecard } from "../game/scorecard.ts";
import { sumOf } from "../rules/dice.ts";
import { rulesOf } from "../rules/resolve-rules.ts";
import type { Card } from "../strategy/card-graph.ts";
import { adviseForChance, aimTurn, describePlan, type Aim } from "../strategy/chance-advice.ts";
import { createSolver, tablesOf, type Solver } from "../strategy/solver.ts";
import type { Tables } from "../strategy/tables.ts";
import { aimAtTarget, type ChanceOptions, type ChanceReport } from "../strategy/target-advice.ts";
import { ANY_NEED } from "../strategy/target-table.ts";
import { chanceToWin, finalReachOf, reachOf, winShares, type Runner } from "./final-scores.ts";

/** A position, with all that else matters for winning from it. */
export interface Contest {
  readonly position: Position;
  /** The player's points so far. */
  readonly total: number;
  /** Each rival's card, or final score. */
  readonly rivals: readonly (Scorecard | number)[];
}

export interface WinChances {
  /** For each player. They add up to 1, since players who tie share a win. */
  readonly chances: number[];
  readonly exact: boolean;
  /** What an estimate takes for granted, in a line. It is null for exact chances. */
  readonly assumes: string | null;
}

/** Its `chances` are the player's after the best action, and then each rival's. */
export interface WinReport extends WinChances, ChanceReport {}

const BEST_PLAY = "that everyone makes the best moves for the score that they turn out to need";
const BEST_PLAY_ALONE = "the best play from here on, as worked out for similar cards";

interface WinAim {
  readonly aim: Aim;
  readonly exact: boolean;
  /** The points that beat the rivals, if they have all finished. */
  readonly need?: number;
}

/** The rolls of a turn share one aim. */
const latestAims = new WeakMap<Tables, { readonly key: string; readonly aim: Aim }>();

function estimatedAim(tables: Tables, mover: Runner, rivals: readonly Runner[]): Aim {
  const shares = winShares(rivals.map((rival) => finalReachOf(tables, rival)));
  const known = new Map<Card, { readonly reach: number[]; readonly byGain: number[] }>();
  return (next, gain) => {
    const entry = known.get(next) ?? { reach: reachOf(tables, next), byGain: [] };
    known.set(next, entry);
    return (entry.byGain[gain] ??= chanceToWin(shares, mover.total + gain, entry.reach));
  };
}

export function aimToWin(
  tables: Tables,
  mover: Runner,
  rivals: readonly Runner[],
  isQuick: boolean = true,
): WinAim {
  if (rivals.length === 0) return { aim: () => 1, exact: true };
  if (rivals.every(({ card }) => tables.graph.openOn(card) === 0)) {
    const top = Math.max(...rivals.map(({ total }) => total));
    const leaders = rivals.filter(({ total }) => total === top).length;
    const need = top + 1 - mover.total;
    return { ...aimAtTarget(tables, mover.card, { need, shortByOne: 1 / (leaders + 1) }, isQuick), need };
  }
  const key = JSON.stringify([mover, rivals]);
  const latest = latestAims.get(tables);
  const aim = latest?.key === key ? latest.aim : estimatedAim(tables, mover, rivals);
  latestAims.set(tables, { key, aim });
  return { aim, exact: false };
}

/** Each runner's chance, as if all were between turns. */
function chancesBetweenTurns(tables: Tables, runners: readonly Runner[]): number[] {
  const reaches = runners.map((runner) => finalReachOf(tables, runner));
  return reaches.map((reach, seat) => chanceToWin(winShares(reaches.toSpliced(seat, 1)), 0, reach));
}

/** The mover's chance is known. The others share the rest as they stood before the turn. */
function withMover(
  tables: Tables,
  runners: readonly Runner[],
  seat: number,
  chance: number,
  way: WinAim,
): WinChances {
  const rivals = runners.toSpliced(seat, 1);
  const weights =
    way.need === undefined
      ? chancesBetweenTurns(tables, runners).toSpliced(seat, 1)
      : chancesBetweenTurns(tables, rivals);
  const sum = sumOf(weights);
  const own = Math.min(1, chance);
  const chances = weights.map((weight) => (1 - own) * (sum > 0 ? weight / sum : 1 / weights.length));
  const assumes = way.exact ? null : way.need === undefined ? BEST_PLAY : BEST_PLAY_ALONE;
  return { chances: chances.toSpliced(seat, 0, own), exact: way.exact, assumes };
}

export function runnerOf({ graph }: Tables, card: Scorecard): Runner {
  return { card: graph.cardOf(cardStateOf(card)), total: card.total };
}

/** The chance that the aim has in a game as it stands: before a roll, or after one. */
function chanceIn(tables: Tables, game: Game, card: Card, aim: Aim): number {
  const position = positionOf(game);
  if (position) return adviseForChance(tables, position, aim)[0]?.chance ?? 0;
  const turn = game.turns.find(({ filled }) => !filled);
  aimTurn(tables, card, aim);
  return (
    tables.player.weighKeeps([keptDice(game)], tables.rules.rerolls + 1 - (turn?.rolls.length ?? 0))[0] ?? 0
  );
}

/** Each player's chance to win, at any moment of a match. Pass a solver to reuse its tables. */
export function winChances(match: Match, solver: Solver = createSolver(rulesOfMatch(match))): WinChances {
  const tables = tablesOf(solver, rulesOfMatch(match));
  const runners = match.players.map(({ game }) => runnerOf(tables, checkedScorecard(scorecardOf(game))));
  const seat = playerToMove(match) ?? -1;
  const [mover, player] = [runners[seat], match.players[seat]];
  if (!mover || !player) return { chances: chancesBetweenTurns(tables, runners), exact: true, assumes: null };
  const way = aimToWin(tables, mover, runners.toSpliced(seat, 1));
  return withMover(tables, runners, seat, chanceIn(tables, player.game, mover.card, way.aim), way);
}

/** The contest of the player to move. There is none while dice are to be rolled, or once the match is over. */
export function contestOf(match: Match): Contest | undefined {
  const seat = playerToMove(match) ?? -1;
  const game = match.players[seat]?.game;
  const position = game && positionOf(game);
  if (!position) return undefined;
  const rivals = match.players.toSpliced(seat, 1).map((rival) => scorecardOf(rival.game));
  return { position, total: scorecardOf(game).total, rivals };
}

function checkScore(what: string, score: number): void {
  if (Number.isInteger(score) && score >= 0 && score < ANY_NEED) return;
  throw new InputError(`${what} must be a whole number from 0 to ${ANY_NEED - 1}, not ${shownValue(score)}`);
}

function checkedRunners(solver: Solver, contest: Contest): [Runner, ...Runner[]] {
  const tables = tablesOf(solver);
  checkOptions("the contest", contest, { position: "any", total: "any", rivals: "any" });
  const card = tables.graph.cardOf(checkedCardState(tables.rules, contest.position));
  checkScore("the total", contest.total);
  const given: unknown = contest.rivals;
  if (!Array.isArray(given)) throw new InputError(`the rivals must be a list, not ${shownValue(given)}`);
  const rivals = contest.rivals.map((rival): Runner => {
    if (typeof rival !== "number") return runnerOf(tablesOf(solver, rulesOf(rival)), checkedScorecard(rival));
    checkScore("a rival's final score", rival);
    return { card: 0, total: rival };
  });
  return [{ card, total: contest.total }, ...rivals];
}

/** How the race stands, as in "you need 31 more". */
function describeRace(
  tables: Tables,
  rivals: readonly Runner[],
  headingFor: number,
  { need }: WinAim,
): string {
  if (need !== undefined) return `you need ${need} more to win`;
  const best = Math.max(...rivals.map(({ card, total }) => total + tables.valueOf(card)));
  const lead = Math.round(headingFor - best);
  const rival = rivals.length > 1 ? "your best rival" : "your rival";
  if (lead === 0) return `you are heading for the same score as ${rival}`;
  return `you are heading for ${plural(Math.abs(lead), "point")} ${lead > 0 ? "more" : "fewer"} than ${rival}`;
}

/** Every legal action with its chance to win, best first. Where the chances tie, the best average decides. */
export function adviseToWin(contest: Contest, solver: Solver, options: ChanceOptions = {}): WinReport {
  const tables = tablesOf(solver);
  checkOptions("the options", options, { exact: "boolean" });
  const runners = checkedRunners(solver, contest);
  const [mover, ...rivals] = runners;
  const way = aimToWin(tables, mover, rivals, !options.exact);
  const advice = adviseForChance(tables, contest.position, way.aim);
  const plan = describePlan(tables, contest.position, way.aim, advice);
  const headingFor = mover.total + Math.max(...advice.map(({ expectedRemaining }) => expectedRemaining));
  return {
    ...withMover(tables, runners, 0, advice[0]?.chance ?? 0, way),
    advice,
    reason: plan && `${describeRace(tables, rivals, headingFor, way)}, so ${plan}`,
  };
}
