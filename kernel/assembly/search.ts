/**
 * The search of the engine's minimax.ts, on vectors. It tries the same moves in the same order and
 * counts the same nodes, so a change to either must be made to both. The exports are the engine's `Searcher`.
 *
 * None of these gives a steady gain of more than about 4%: a table of known positions; tables for the
 * safe cells or the endgame's lanes; listing all moves before counting their replies; trying every piece
 * or cell in the endgame; a function of its own for the last plies; constants from memory; a build
 * for each of the rules.
 */
import { Board } from './board';
import { lastDefence, MOST_CELLS_LEFT } from './endgame';
import { closeList, LIST_BYTES, MOVE_BYTES, moveOf, NO_MOVE, smallestFrom } from './moves';
import { countSafeMoves, propertiesOf, safeCells } from './pieces';

/** This close to the horizon, trying a move costs less than ordering them would. */
const UNORDERED_PLIES = 4;

// Scratch space for each number of plies. It holds nothing between searches, so no answer depends on an earlier one.
const BOARDS = memory.data(16 * 16 * offsetof<Board>(), 16);
const LISTS = memory.data(16 * LIST_BYTES, 16);
const ROOT = changetype<Board>(memory.data(offsetof<Board>(), 16));
let visited = 0;

/** Where `listSafeMoves` leaves its moves. */
export const LISTED = LISTS;

@inline
function boardAfter(plies: i32, cell: i32): Board {
  return changetype<Board>(BOARDS + (16 * plies + cell) * offsetof<Board>());
}

/** Whether a move leaves no safe reply. */
@inline
function hasTrap(board: Board, unused: i32, hand: i32): bool {
  const next = boardAfter(2, 0);
  for (let cells = safeCells(board.danger(hand), unused); cells != 0; cells &= cells - 1) {
    const cell = ctz(cells);
    board.place(cell, propertiesOf(hand), next);
    for (let safe = board.safePieces(cell, hand, unused); safe != 0; safe &= safe - 1) {
      const piece = ctz(safe);
      if (safeCells(next.danger(piece), unused ^ (1 << piece)) == 0) return true;
    }
  }
  return false;
}

/** A move that reaches the mover's goal, three or four plies from the horizon, in the order of the cells. */
function firstGoodMove(board: Board, unused: i32, hand: i32, plies: i32): i32 {
  visited++;
  const next = boardAfter(plies, 0);
  // The replies are the defender's last moves, and each leaves one cell for every piece but the one given now.
  const isEndgame = plies == 4 && popcnt(unused) - 1 <= MOST_CELLS_LEFT;
  for (let cells = safeCells(board.danger(hand), unused); cells != 0; cells &= cells - 1) {
    const cell = ctz(cells);
    board.place(cell, propertiesOf(hand), next);
    for (let safe = board.safePieces(cell, hand, unused); safe != 0; safe &= safe - 1) {
      const piece = ctz(safe);
      const others = unused ^ (1 << piece);
      let isAnswered: bool;
      if (isEndgame) {
        visited++;
        isAnswered = lastDefence(next, others, piece) != NO_MOVE;
      } else if (plies == 3) {
        isAnswered = hasTrap(next, others, piece);
      } else {
        isAnswered = firstGoodMove(next, others, piece, plies - 1) != NO_MOVE;
      }
      if (!isAnswered) return moveOf(cell, piece);
    }
  }
  return NO_MOVE;
}

/**
 * Writes the safe moves to a list, each with the number of safe replies that it leaves, and gives their end.
 * With `stopsAtTrap`, the first move that leaves none is the whole list. The board after each cell is kept.
 */
@inline
function listMoves(board: Board, unused: i32, hand: i32, plies: i32, stopsAtTrap: bool): usize {
  const start = LISTS + plies * LIST_BYTES;
  let end = start;
  for (let cells = safeCells(board.danger(hand), unused); cells != 0; cells &= cells - 1) {
    const cell = ctz(cells);
    const next = boardAfter(plies, cell);
    board.place(cell, propertiesOf(hand), next);
    for (let safe = board.safePieces(cell, hand, unused); safe != 0; safe &= safe - 1) {
      const piece = ctz(safe);
      const replies = countSafeMoves(next.danger(piece), unused ^ (1 << piece));
      if (stopsAtTrap && replies == 0) {
        store<u16>(start, moveOf(cell, piece));
        return start + MOVE_BYTES;
      }
      store<u16>(end, (replies << 8) | moveOf(cell, piece));
      end += MOVE_BYTES;
    }
  }
  return end;
}

/** The same at any distance from the horizon, fewest replies first. The attacker moves when `plies` is even. */
function sharpestGoodMove(board: Board, unused: i32, hand: i32, plies: i32): i32 {
  visited++;
  const start = LISTS + plies * LIST_BYTES;
  const end = listMoves(board, unused, hand, plies, true);
  closeList(end);
  let move = NO_MOVE;
  for (let tried = start; tried < end; tried += MOVE_BYTES) {
    move = smallestFrom(move + 1, start, end);
    if (move >> 8 == 0 || plies == 1) return move;
    // Only a trap would have won in time.
    if (plies == 2) break;
    const next = boardAfter(plies, move & 15);
    const piece = (move >> 4) & 15;
    const others = unused ^ (1 << piece);
    const reply =
      plies - 1 > UNORDERED_PLIES
        ? sharpestGoodMove(next, others, piece, plies - 1)
        : firstGoodMove(next, others, piece, plies - 1);
    if (reply == NO_MOVE) return move;
  }
  return NO_MOVE;
}

export function goodMove(a: i32, b: i32, c: i32, d: i32, e: i32, empty: i32, unused: i32, hand: i32, plies: i32): i32 {
  ROOT.unpack(a, b, c, d, e, empty);
  return plies == 3 ? firstGoodMove(ROOT, unused, hand, plies) : sharpestGoodMove(ROOT, unused, hand, plies);
}

/** Gives the number of moves. */
export function listSafeMoves(a: i32, b: i32, c: i32, d: i32, e: i32, empty: i32, unused: i32, hand: i32): i32 {
  ROOT.unpack(a, b, c, d, e, empty);
  return <i32>(listMoves(ROOT, unused, hand, 0, false) - LISTED) / MOVE_BYTES;
}

export function takeVisited(): i32 {
  const count = visited;
  visited = 0;
  return count;
}
