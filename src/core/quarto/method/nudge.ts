/** The method's next step, where the solver agrees with it, and otherwise the solver's with a clue from its proof. */
import { type Layout, piecesLeft, type Step, safePieces } from '../board.ts';
import { bestStep, outcomeAfter } from '../coach/judge.ts';
import type { Outcome } from '../outcome.ts';
import { PIECES, type Piece } from '../piece.ts';
import type { Line } from '../rules.ts';
import { isPick, legalSteps, type PieceState } from '../state.ts';
import { chosenIn, type Decision, decide, type Ground, groundOf } from './choice.ts';
import { type Clue, clueFor } from './clue.ts';
import { linesBehind } from './evidence.ts';
import { linesThrough, passesThrough } from './fit.ts';
import { countWorth } from './merits.ts';
import { keeps } from './proof.ts';

export interface PieceNudge {
  readonly step: Step;
  readonly rule: Ground;
  /** It takes the rule's place where the method misses the best step, or the game is lost. */
  readonly clue?: Clue;
  readonly outcome: Outcome;
  /** Where to look: lines, and before a pick a few pieces, the right one among them. */
  readonly lines: readonly Line[];
  readonly pieces: readonly Piece[];
}

const PIECES_MARKED = 3;

/** Whether the method's step is right, and for its own reason: spoiling and giving find a win only by luck. */
export function isExplained(state: PieceState, decision: Decision = decide(state)): boolean {
  if (decision.wins || piecesLeft(state).length === 0) return true;
  const [step] = decision.steps;
  const { value, placements } = bestStep(state).outcome;
  if (value !== 'win') return value === 'draw' && keeps(state, step, value);
  const rule = groundOf(decision);
  if (rule === 'count' ? countWorth(chosenIn(decision)) < 1 : !['safe', 'block', 'ahead'].includes(rule)) return false;
  return keeps(state, step, value) && outcomeAfter(state, step).placements === placements;
}

/** In the tray's order, which does not give the right one away. Safe pieces make the better company. */
function piecesToMark(layout: Layout, give: Piece): Piece[] {
  const likeliestFirst = new Set<Step>([give, ...safePieces(layout), ...legalSteps(layout)]);
  const marked = [...likeliestFirst].slice(0, PIECES_MARKED);
  return PIECES.filter((piece) => marked.includes(piece));
}

/** Only lines through the cell can lead to it. Where none of those speaks for it, its row narrows the search. */
export function pointingAt(
  layout: Layout,
  step: Step,
  lines: readonly Line[],
): Pick<PieceNudge, 'step' | 'lines' | 'pieces'> {
  if (isPick(step)) return { step, lines, pieces: piecesToMark(layout, step) };
  const through = lines.filter((line) => passesThrough(line, step));
  return { step, lines: through.length > 0 ? through : linesThrough(layout.rules, step).slice(0, 1), pieces: [] };
}

/** The game must not be over. */
export function pieceNudge(state: PieceState): PieceNudge {
  const best = bestStep(state);
  const { outcome } = best;
  const decision = decide(state);
  const [usual] = decision.steps;
  if (isExplained(state, decision)) {
    const rule = groundOf(decision);
    return { ...pointingAt(state, usual, linesBehind(rule, state, usual)), rule, outcome };
  }
  const clue = clueFor(state, best, usual);
  return { ...pointingAt(state, best.step, clue.kind === 'opens' ? clue.lines : []), rule: 'any', clue, outcome };
}
