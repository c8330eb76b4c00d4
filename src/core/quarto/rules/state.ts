/** The piece game, one step at a time. */

import { GAME_OVER, otherSeat, type Rejection, type Seat } from '../../play/round.ts';
import { fail, ok, type Result, unwrap } from '../../result.ts';
import {
  emptyCells,
  isOver,
  type Layout,
  type Move,
  pieceAt,
  piecesDown,
  piecesLeft,
  type Step,
  withPiece,
} from './board.ts';
import { faultOf, formatCell } from './notation.ts';
import type { Cell, Piece } from './pieces.ts';

/** `seat` acts next. A placer goes on to pick, so at the end `seat` has made the last placement. */
export interface PieceState extends Layout {
  readonly seat: Seat;
}

export function isPick(step: Step): step is Piece {
  return typeof step === 'string';
}

export function placementsIn(steps: readonly Step[]): Cell[] {
  return steps.filter((step): step is Cell => !isPick(step));
}

export function sameStep(step: Step, other: Step | undefined): boolean {
  return String(step) === String(other);
}

export function stepsOf({ place, give }: Move): Step[] {
  return give ? [place, give] : [place];
}

/** Move N is the Nth placement, with the pick that follows it. */
export function moveNumber({ board, piece }: Layout): number {
  return piecesDown(board) + (piece ? 1 : 0);
}

export function legalSteps(layout: Layout): Step[] {
  return layout.piece ? emptyCells(layout.board) : piecesLeft(layout);
}

function refusal(cause: string, advice: string): Rejection {
  return { ...fail(`${cause}; ${advice}`), cause };
}

function pick(state: PieceState, piece: Piece): Result<PieceState> {
  if (state.piece) {
    return fail(`first place ${state.piece}: type a row and a column, such as ${freeCell(state)}`);
  }
  const fault = faultOf({ ...state, piece });
  if (fault) return refusal(fault, `pick an unused piece, such as ${piecesLeft(state)[0]}`);
  return ok({ ...state, piece, seat: otherSeat(state.seat) });
}

function place(state: PieceState, cell: Cell): Result<PieceState> {
  const { board, piece } = state;
  if (!piece) return fail(`it is your turn to pick, not to place; type a piece, such as ${piecesLeft(state)[0]}`);
  const occupant = pieceAt(board, cell);
  if (!occupant) return ok({ ...state, board: withPiece(board, cell, piece), piece: null });
  return refusal(`${formatCell(cell)} is taken by ${occupant}`, `choose a cell marked E, such as ${freeCell(state)}`);
}

function freeCell({ board }: Layout): string {
  return formatCell(emptyCells(board)[0]);
}

/** The one check of legality. Its refusals are worded for the player who tried the step. */
export function applyStep(state: PieceState, step: Step): Result<PieceState> {
  if (isOver(state)) return fail(GAME_OVER);
  return isPick(step) ? pick(state, step) : place(state, step);
}

/** For a step that is known to be legal. */
export function stateAfter(state: PieceState, step: Step): PieceState {
  return unwrap(applyStep(state, step));
}
