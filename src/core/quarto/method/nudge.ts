/** The method's next step, where the solver agrees with it, and otherwise the solver's. */
import { hasPiece, type Layout, type Step, safePieces, threatsOf } from '../board.ts';
import type { Cell } from '../cell.ts';
import { bestStep } from '../coach/judge.ts';
import { solver } from '../engine/solver.ts';
import type { Outcome } from '../outcome.ts';
import { PIECES, type Piece } from '../piece.ts';
import type { Line } from '../rules.ts';
import { isPick, legalSteps } from '../state.ts';
import { chooseByRules, makesFork, type RuleName, type Shortlist } from './choice.ts';
import { PIECE_LESSONS } from './course.ts';
import { linesThrough } from './fit.ts';
import { keeps, playsToWin } from './proof.ts';
import { linesBehind } from './sight.ts';

/** With `any`, no rule tells the steps apart. With `calculation`, the rules miss the best step, or the game is lost. */
export type Ground = RuleName | 'complete' | 'any' | 'calculation';

export interface PieceNudge {
  readonly step: Step;
  readonly rule: Ground;
  /** With best play. The step keeps its value, but may be a slower win. */
  readonly outcome: Outcome;
  /** Where to look: lines, their cells, and before a pick a few pieces, the right one among them. */
  readonly lines: readonly Line[];
  readonly cells: readonly Cell[];
  readonly pieces: readonly Piece[];
}

type Lead = Pick<PieceNudge, 'step' | 'rule'>;

/** A rule's step that is not proved within this many nodes gives way to the solver's. */
const NODE_BUDGET = 100_000;
const PIECES_MARKED = 3;

/** The rules that look ahead are the easiest to overlook. Without them, the last word decides. */
function leadingRule({ best, siftings }: Shortlist): RuleName | 'any' {
  if (makesFork(best[0])) return 'fork';
  const atWork = siftings.filter(({ dropped }) => dropped.length > 0).map(({ rule }) => rule);
  if (atWork.includes('count')) return 'count';
  if (atWork.includes('ahead')) return 'ahead';
  return atWork.at(-1) ?? 'any';
}

function leadIn(layout: Layout): Lead {
  const { step, outcome } = bestStep(layout);
  if (hasPiece(layout) && threatsOf(layout).length > 0) return { step, rule: 'complete' };
  const calculated: Lead = { step, rule: 'calculation' };
  if (outcome.value === 'loss') return calculated;
  if (legalSteps(layout).length === 1) return { step, rule: 'any' };
  const choice = chooseByRules(layout, PIECE_LESSONS);
  const rule = leadingRule(choice);
  if (outcome.value === 'win' && (rule === 'any' || !playsToWin(rule))) return calculated;
  const [first] = choice.best;
  return keeps(first, outcome.value, solver.nodes + NODE_BUDGET) ? { step: first.step, rule } : calculated;
}

/** Where no line speaks for a placement, its row narrows the search. */
function linesToMark(layout: Layout, { step, rule }: Lead): readonly Line[] {
  const lines = rule === 'any' || rule === 'calculation' ? [] : linesBehind(rule, layout, step);
  if (lines.length > 0 || isPick(step)) return lines;
  return linesThrough(layout.rules, step).slice(0, 1);
}

/** In the tray's order, which does not give the right one away. Safe pieces make the better company. */
function piecesToMark(layout: Layout, give: Piece): Piece[] {
  const likeliestFirst = new Set<Step>([give, ...safePieces(layout), ...legalSteps(layout)]);
  const marked = [...likeliestFirst].slice(0, PIECES_MARKED);
  return PIECES.filter((piece) => marked.includes(piece));
}

/** The game must not be over. */
export function pieceNudge(state: Layout): PieceNudge {
  const lead = leadIn(state);
  const lines = linesToMark(state, lead);
  return {
    ...lead,
    outcome: bestStep(state).outcome,
    lines,
    cells: [...new Set(lines.flatMap(({ cells }) => cells))],
    pieces: isPick(lead.step) ? piecesToMark(state, lead.step) : [],
  };
}
