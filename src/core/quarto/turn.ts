import {
  type Cell,
  isOver,
  type Move,
  type PieceBoard,
  pieceAt,
  piecesDown,
  unusedPieces,
  withPiece,
} from './board.ts';
import type { Piece } from './piece.ts';

/** With two people at the keyboard, `you` is player 1 and `computer` is player 2. */
export type Side = 'you' | 'computer';

/** `side` acts next: it places `piece` if there is one, and picks otherwise. */
export interface Turn {
  readonly board: PieceBoard;
  readonly piece: Piece | null;
  readonly side: Side;
}

/** A pick or a placement: half a move. */
export type Step = Piece | Cell;

export function isPick(step: Step): step is Piece {
  return typeof step === 'string';
}

export function stepsOf({ place, give }: Move): Step[] {
  return give ? [place, give] : [place];
}

function otherSide(side: Side): Side {
  return side === 'you' ? 'computer' : 'you';
}

/** Move N is the Nth placement, with the pick that follows it. */
export function moveNumber({ board, piece }: Turn): number {
  return piecesDown(board) + (piece ? 1 : 0);
}

/** The pieces that are neither on the board nor in hand. */
export function piecesLeft({ board, piece }: Pick<Turn, 'board' | 'piece'>): Piece[] {
  return unusedPieces(board).filter((unused) => unused !== piece);
}

/** Undefined if the rules forbid the step. A placer keeps the turn, so a winner is the last `side`. */
export function turnAfter({ board, piece, side }: Turn, step: Step): Turn | undefined {
  if (isOver(board)) return undefined;
  if (isPick(step)) {
    const isLegal = piece === null && unusedPieces(board).includes(step);
    return isLegal ? { board, piece: step, side: otherSide(side) } : undefined;
  }
  const isLegal = piece !== null && pieceAt(board, step) === null;
  return isLegal ? { board: withPiece(board, step, piece), piece: null, side } : undefined;
}
