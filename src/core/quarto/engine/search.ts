/** The questions that the search answers, and the one place that chooses what runs it. */
import {
  afterGiving,
  hasPiece,
  type Layout,
  type Position,
  positionAfter,
  type Step,
  safePieces,
} from '../rules/board.ts';
import { CELLS, type Cell, PIECES, type Piece } from '../rules/pieces.ts';
import { NO_MOVE, pack, SET_SIZE, type Searcher } from './bits.ts';
import { loadKernel } from './kernel.ts';
import { loadMinimax } from './minimax.ts';

export interface SafeMove {
  readonly place: Cell;
  readonly give: Piece;
}

export interface Search {
  /** The moves that give no winning piece, those that leave the fewest safe replies first. */
  safeMoves(position: Position): SafeMove[];
  /** A move that forces a win within so many placements. Two cells or more must be empty, and the piece must not win at once. */
  winningMove(position: Position, placements: number): SafeMove | undefined;
  /** A move after which the opponent cannot force a win within so many placements, on the same terms. */
  holdingMove(position: Position, placements: number): SafeMove | undefined;
  /** How many positions were visited since the last call. Budgets count these, so that play is the same on every machine. */
  takeVisited(): number;
}

function unpackMove(move: number): SafeMove {
  return { place: CELLS[move & 15], give: PIECES[(move >> 4) & 15] };
}

function ask(searcher: Searcher, position: Position, plies: number): SafeMove | undefined {
  const packed = pack(position);
  const count = SET_SIZE[packed[5]];
  // How many cells are empty just before the attacker's last placement.
  let horizon = count - plies;
  while (horizon < 1) horizon += 2;
  if (horizon === count) return undefined;
  const move = searcher.goodMove(packed, count - horizon);
  return move === NO_MOVE ? undefined : unpackMove(move);
}

/** The searcher is loaded by the first question. */
export function searchBy(load: () => Searcher): Search {
  let loaded: Searcher | undefined;
  const searcher = (): Searcher => {
    loaded ??= load();
    return loaded;
  };
  return {
    safeMoves: (position) => Array.from(searcher().safeMoves(pack(position)).sort(), unpackMove),
    winningMove: (position, placements) => ask(searcher(), position, 2 * (placements - 1)),
    holdingMove: (position, placements) => ask(searcher(), position, 2 * placements - 1),
    takeVisited: () => loaded?.takeVisited() ?? 0,
  };
}

export const fastestSearch: Search = searchBy(() => loadKernel() ?? loadMinimax());
export const { safeMoves, winningMove, holdingMove } = fastestSearch;

/** A placement with its pick, or a bare pick, and the position that it hands to the opponent. */
export interface Turn {
  readonly steps: readonly Step[];
  readonly next: Position;
}

/** The turns that give no winning piece. The piece in hand must not win at once. */
export function safeTurns(layout: Layout): Turn[] {
  if (!hasPiece(layout)) return safePieces(layout).map((give) => ({ steps: [give], next: afterGiving(layout, give) }));
  const moves = safeMoves(layout);
  return moves.map(({ place, give }) => ({ steps: [place, give], next: positionAfter(layout, place, give) }));
}
