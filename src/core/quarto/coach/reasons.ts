/** The facts behind a hint that a person can see on the board. */
import { type Cell, type Line, openTriples, safePieces, sameCell, type Threat, threatsOf } from '../board.ts';
import type { Piece } from '../piece.ts';
import { isPick, type Turn } from '../turn.ts';
import type { Advice } from './judge.ts';

export type Reason =
  | { readonly kind: 'completes'; readonly threat: Threat }
  | { readonly kind: 'blocks'; readonly line: Line }
  /** Pieces with a property that these lines share must not be given. */
  | { readonly kind: 'dangers'; readonly threats: readonly Threat[]; readonly safeLeft: number }
  /** Wherever the opponent places the next piece, every piece left to give back wins. */
  | { readonly kind: 'corners' };

function reasonToPlace({ board }: Turn, piece: Piece, cell: Cell, advice: Advice): Reason | undefined {
  const isHere = ({ gap }: Threat): boolean => sameCell(gap, cell);
  const threat = threatsOf({ board, piece }).find(isHere);
  if (threat) return { kind: 'completes', threat };
  if (advice.outcome.value === 'win' && advice.outcome.placements === 2) return { kind: 'corners' };
  const line = openTriples(board).find(isHere);
  return line && { kind: 'blocks', line };
}

export function reasonFor(turn: Turn, advice: Advice): Reason | undefined {
  const { step, outcome } = advice;
  if (!isPick(step)) return turn.piece ? reasonToPlace(turn, turn.piece, step, advice) : undefined;
  if (outcome.value === 'win' && outcome.placements === 1) return { kind: 'corners' };
  const threats = openTriples(turn.board);
  return threats.length > 0 ? { kind: 'dangers', threats, safeLeft: safePieces(turn.board).length } : undefined;
}
