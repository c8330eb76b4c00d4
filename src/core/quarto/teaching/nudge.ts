/** The method's next step, where the solver agrees with it, and otherwise the solver's with a clue from its proof. */

import { current } from '../../play/round.ts';
import { finish } from '../../work.ts';
import { bestStep, outcomeAfter } from '../analysis/judge.ts';
import { bestLine, keeps, movesOfProof } from '../analysis/proof.ts';
import { StepFacts } from '../method/facts.ts';
import type { PieceLesson } from '../method/lessons.ts';
import { countWorth, type Decision, decide, type Reason, reasonOf } from '../method/method.ts';
import { piecesLeft, type Step, type Threat } from '../rules/board.ts';
import type { QuartoRound } from '../rules/game.ts';
import type { Outcome } from '../rules/outcome.ts';
import { type Line, linesThrough, PIECES, type Piece, passesThrough } from '../rules/pieces.ts';
import { isPick, type PieceState, stateAfter } from '../rules/state.ts';
import { asAsked } from './tasks.ts';

/**
 * The winning placement `opens` lines, or the safe pieces `run out`. Or best play after `step` ends in a fork on
 * these lines: for a game that is `won` or `lost`, or in a draw because the method's `usual loses`.
 */
export type Clue =
  | { readonly kind: 'opens' | 'run out' }
  | { readonly kind: 'won' | 'lost' | 'usual loses'; readonly lines: readonly Threat[]; readonly step: Step };

export interface PieceNudge {
  readonly facts: StepFacts;
  readonly reason: Reason;
  /** It takes the reason's place where the method misses the best step, or the game is lost. */
  readonly clue?: Clue;
  readonly outcome: Outcome;
  /** Where to look: lines, and before a pick a few pieces, the right one among them. */
  readonly lines: readonly Line[];
  readonly pieces: readonly Piece[];
}

const MOST_PIECES_NAMED = 3;

/** Whether the method's step is right, and for its own reason: spoiling and giving find a win only by luck. */
export function isExplained(state: PieceState, decision: Decision = decide(state)): boolean {
  if (decision.wins || piecesLeft(state).length === 0) return true;
  const [step] = decision.steps;
  const { value, placements } = bestStep(state).outcome;
  if (value !== 'win') return value === 'draw' && keeps(state, step, value);
  const reason = reasonOf(decision);
  const findsWins = reason === 'count' ? countWorth(decision.chosen) > 0 : ['safe', 'block', 'ahead'].includes(reason);
  return findsWins && keeps(state, step, value) && outcomeAfter(state, step).placements === placements;
}

/** The lines that speak for a step under a rule. There may be none. */
function linesBehind(reason: Reason, facts: StepFacts): readonly Line[] {
  if (isPick(facts.step)) return reason === 'give' ? facts.matching(2) : facts.open;
  if (reason === 'complete') return facts.completes;
  if (reason === 'block') return facts.blocks;
  return reason === 'spoil' ? facts.spoiling : [...facts.blocks, ...facts.open];
}

function whereToLook({ layout, step, safe }: StepFacts, lines: readonly Line[]): Pick<PieceNudge, 'lines' | 'pieces'> {
  if (isPick(step)) {
    // Safe pieces are the likelier candidates, and the tray's order does not give the right one away.
    const named = [...new Set([step, ...safe, ...piecesLeft(layout)])].slice(0, MOST_PIECES_NAMED);
    return { lines, pieces: PIECES.filter((piece) => named.includes(piece)) };
  }
  // Only lines through the cell can lead to it. Where none of those speaks for it, its row narrows the search.
  const through = lines.filter((line) => passesThrough(line, step));
  return { lines: through.length > 0 ? through : linesThrough(layout.rules, step).slice(0, 1), pieces: [] };
}

function nudgeByRule(reason: Reason, facts: StepFacts, outcome: Outcome): PieceNudge {
  return { facts, reason, outcome, ...whereToLook(facts, linesBehind(reason, facts)) };
}

function clueFor(state: PieceState, facts: StepFacts, { value }: Outcome, usual: Step): Clue {
  if (value === 'win' && facts.opens.length > 0) return { kind: 'opens' };
  if (value === 'win' && !isPick(facts.step) && facts.safe.length <= MOST_PIECES_NAMED) return { kind: 'run out' };
  const step = value === 'draw' ? usual : facts.step;
  const proof = movesOfProof(state, [step, ...finish(bestLine(stateAfter(state, step)))]);
  const kind = ({ win: 'won', loss: 'lost', draw: 'usual loses' } as const)[value];
  return { kind, step, lines: proof.at(-2)?.binding ?? [] };
}

/** The game must not be over. */
export function pieceNudge(state: PieceState): PieceNudge {
  const { step, outcome } = bestStep(state);
  const decision = decide(state);
  if (isExplained(state, decision)) return nudgeByRule(reasonOf(decision), decision.chosen, outcome);
  const facts = new StepFacts(state, step);
  const clue = clueFor(state, facts, outcome, decision.steps[0]);
  return { facts, reason: 'any', clue, outcome, ...whereToLook(facts, clue.kind === 'opens' ? facts.opens : []) };
}

/** A lesson's rule is about the first step. After it, only a fork asks for more than a safe piece. */
export function taskNudge(lesson: PieceLesson, round: QuartoRound): PieceNudge {
  const state = current(round);
  const { chosen, options } = decide(state);
  const rights = asAsked(lesson, options);
  const facts = rights.includes(chosen) ? chosen : rights[0];
  const reason = round.steps.length === 0 || lesson === 'fork' ? lesson : 'safe';
  return nudgeByRule(reason, facts, outcomeAfter(state, facts.step));
}
