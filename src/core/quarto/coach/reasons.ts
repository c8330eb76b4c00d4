/** The facts behind a hint that a person can see on the board. */
import { hasPiece, type Layout, liveThreats, type Position, safePieces, type Threat, threatsOf } from '../board.ts';
import { type Cell, sameCell } from '../cell.ts';
import type { Line } from '../rules.ts';
import { isPick } from '../state.ts';
import type { Advice } from './judge.ts';

export type Reason =
  | { readonly kind: 'completes'; readonly threat: Threat }
  | { readonly kind: 'blocks'; readonly line: Line }
  /** Pieces with a property that these lines share must not be given. */
  | { readonly kind: 'dangers'; readonly threats: readonly Threat[]; readonly safeLeft: number }
  /** Wherever the opponent places the next piece, every piece left to give back wins. */
  | { readonly kind: 'corners' };

function reasonToPlace(position: Position, cell: Cell, advice: Advice): Reason | undefined {
  const isHere = ({ gap }: Threat): boolean => sameCell(gap, cell);
  const threat = threatsOf(position).find(isHere);
  if (threat) return { kind: 'completes', threat };
  if (advice.outcome.value === 'win' && advice.outcome.placements === 2) return { kind: 'corners' };
  const line = liveThreats(position).find(isHere);
  return line && { kind: 'blocks', line };
}

export function reasonFor(layout: Layout, advice: Advice): Reason | undefined {
  const { step, outcome } = advice;
  if (!isPick(step)) return hasPiece(layout) ? reasonToPlace(layout, step, advice) : undefined;
  if (outcome.value === 'win' && outcome.placements === 1) return { kind: 'corners' };
  const threats = liveThreats(layout);
  return threats.length > 0 ? { kind: 'dangers', threats, safeLeft: safePieces(layout).length } : undefined;
}
