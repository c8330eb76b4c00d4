/** What a step would do, as far as can be seen without looking ahead. */
import { afterPlacing, liveThreats, type Position, safePieces, type Threat, threatsOf } from '../board.ts';
import { type Cell, sameCell } from '../cell.ts';
import type { Piece } from '../piece.ts';
import { passesThrough } from './fit.ts';

export interface PlacementPreview {
  /** If there is any, the game is over, and the other lists are empty. */
  readonly completes: readonly Threat[];
  readonly blocks: readonly Threat[];
  readonly opens: readonly Threat[];
  /** The pieces that are then safe to give. */
  readonly safe: readonly Piece[];
}

/** The cell must be empty. */
export function previewPlacement(position: Position, cell: Cell): PlacementPreview {
  const isHere = ({ gap }: Threat): boolean => sameCell(gap, cell);
  const completes = threatsOf(position).filter(isHere);
  if (completes.length > 0) return { completes, blocks: [], opens: [], safe: [] };
  const placed = afterPlacing(position, cell);
  return {
    completes,
    blocks: liveThreats(position).filter(isHere),
    opens: liveThreats(placed).filter((threat) => passesThrough(threat, cell)),
    safe: safePieces(placed),
  };
}
