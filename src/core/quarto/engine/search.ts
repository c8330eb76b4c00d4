/**
 * Alpha-beta with the narrowest window there is. Every search asks one yes-or-no question:
 * can the attacker force a win before a given horizon, or does the defender hold?
 *
 * Only safe moves are searched, those that give a piece which cannot win at once. So the tree
 * needs no test for a win: the side that is left without a safe move has lost.
 *
 * The words `rows`, `columns` and `diagonals` are drawn in bits.ts. They travel as separate
 * arguments, and placing a piece is spelt out where it happens, so that no node allocates.
 */
import type { Position } from '../board.ts';
import { CELLS, type Cell } from '../cell.ts';
import { PIECES, type Piece } from '../piece.ts';
import * as bits from './bits.ts';

// Local bindings, because some loaders turn each use of an import into a getter call.
const { GAPS, PIECES_WITHOUT, PROPERTIES, SET_SIZE, THROUGH, fold, pack, select, threatened } = bits;

export interface SafeMove {
  readonly place: Cell;
  readonly give: Piece;
}

/** Inside the search a move is `replies << 8 | piece << 4 | cell`, so the smallest comes first. */
const NO_MOVE = -1;
const MOVES_PER_PLY = 256;

// Scratch space. It holds nothing between searches, so no answer depends on an earlier one.
const moveStack = new Int32Array(17 * MOVES_PER_PLY);
const safeAfterReply = new Int32Array(16);
const pairsAtReply = new Int32Array(16);

function lowest(set: number): number {
  return 31 - Math.clz32(set & -set);
}

/**
 * Writes the safe moves to the stack from `start`, each with the number of safe replies that it
 * leaves, and returns where they end. With `stopAtWin`, a move that leaves none is listed alone.
 */
function listMoves(
  rows: number,
  columns: number,
  diagonals: number,
  empty: number,
  unused: number,
  hand: number,
  start: number,
  stopAtWin: boolean,
): number {
  const properties = PROPERTIES[hand];
  let end = start;
  for (let cells = empty; cells !== 0; cells &= cells - 1) {
    const cell = lowest(cells);
    const left = empty ^ (1 << cell);
    const gaps = GAPS[left];
    const newRows = rows & (properties | ~THROUGH[4 * cell]);
    const newColumns = columns & (properties | ~THROUGH[4 * cell + 1]);
    const newDiagonals = diagonals & (properties | ~THROUGH[4 * cell + 2]);

    // A piece is safe if it shares nothing with the lines that hold three.
    const rowTriples = select(newRows, gaps, 0);
    const columnTriples = select(newColumns, gaps, 1);
    const diagonalTriples = select(newDiagonals, gaps, 2);
    let safe = PIECES_WITHOUT[fold(rowTriples | columnTriples | diagonalTriples)] & unused;
    if (safe === 0) continue;

    // A reply fills the triples through its cell and turns the pairs there into triples.
    // Which lines those are does not depend on the piece, so it is worked out once for all.
    const rowPairs = select(newRows, gaps, 3);
    const columnPairs = select(newColumns, gaps, 4);
    const diagonalPairs = select(newDiagonals, gaps, 5);
    let replyCells = 0;
    for (let rest = left; rest !== 0; rest &= rest - 1) {
      const at = 4 * lowest(rest);
      const row = THROUGH[at];
      const column = THROUGH[at + 1];
      const diagonal = THROUGH[at + 2];
      const triples = (rowTriples & ~row) | (columnTriples & ~column) | (diagonalTriples & ~diagonal);
      safeAfterReply[replyCells] = PIECES_WITHOUT[fold(triples)] & unused;
      pairsAtReply[replyCells++] = fold((rowPairs & row) | (columnPairs & column) | (diagonalPairs & diagonal));
    }

    for (; safe !== 0; safe &= safe - 1) {
      const piece = lowest(safe);
      const given = PROPERTIES[piece];
      const others = ~(1 << piece);
      let replies = 0;
      for (let reply = 0; reply < replyCells; reply++) {
        replies += SET_SIZE[safeAfterReply[reply] & PIECES_WITHOUT[pairsAtReply[reply] & given] & others];
      }
      const move = (replies << 8) | (piece << 4) | cell;
      if (replies === 0 && stopAtWin) {
        moveStack[start] = move;
        return start + 1;
      }
      moveStack[end++] = move;
    }
  }
  return end;
}

/** The attacker's last chance: a move that leaves the defender no safe reply. */
function finalTrap(
  rows: number,
  columns: number,
  diagonals: number,
  empty: number,
  unused: number,
  hand: number,
): number {
  // A piece that fits no live line is safe for good, and the attacker can give away only one.
  if (SET_SIZE[PIECES_WITHOUT[fold(rows | columns | diagonals)] & unused] > 1) return NO_MOVE;
  const end = listMoves(rows, columns, diagonals, empty, unused, hand, 0, true);
  return end > 0 && moveStack[0] >> 8 === 0 ? moveStack[0] : NO_MOVE;
}

/** Takes the move with the fewest replies out of a range. Most nodes need one, so sorting is waste. */
function takeSharpest(start: number, end: number): number {
  let best = start;
  for (let index = start + 1; index < end; index++) {
    if (moveStack[index] < moveStack[best]) best = index;
  }
  const move = moveStack[best];
  moveStack[best] = moveStack[start];
  return move;
}

function unpackMove(move: number): SafeMove {
  return { place: CELLS[move & 15], give: PIECES[(move >> 4) & 15] };
}

/** The moves that give no winning piece, those that leave the fewest safe replies first. */
export function safeMoves(position: Position): SafeMove[] {
  const { rows, columns, diagonals, empty, unused, hand } = pack(position);
  const end = listMoves(rows, columns, diagonals, empty, unused, hand, 0, false);
  return Array.from(moveStack.subarray(0, end).sort(), unpackMove);
}

/** Both questions need a position with two or more empty cells, whose piece cannot win at once. */
export class Search {
  /** Positions visited so far. Budgets count these, so that play is the same on every machine. */
  nodes = 0;

  /** A move that forces a win within so many of the mover's placements. */
  winningMove(position: Position, placements: number): SafeMove | undefined {
    return this.ask(position, 2 * (placements - 1));
  }

  /** A move after which the opponent cannot force a win within so many placements. */
  holdingMove(position: Position, placements: number): SafeMove | undefined {
    return this.ask(position, 2 * placements - 1);
  }

  private ask(position: Position, plies: number): SafeMove | undefined {
    const { rows, columns, diagonals, empty, unused, hand } = pack(position);
    const count = SET_SIZE[empty];
    // How many cells are empty just before the attacker's last placement.
    let horizon = count - plies;
    while (horizon < 1) horizon += 2;
    if (horizon === count) return undefined;
    const move = this.goodMove(rows, columns, diagonals, empty, unused, hand, count - horizon);
    return move === NO_MOVE ? undefined : unpackMove(move);
  }

  /** A move that reaches the mover's goal. The attacker moves when `plies` to the horizon is even. */
  private goodMove(
    rows: number,
    columns: number,
    diagonals: number,
    empty: number,
    unused: number,
    hand: number,
    plies: number,
  ): number {
    this.nodes++;
    if (plies === 2) return finalTrap(rows, columns, diagonals, empty, unused, hand);
    if (plies === 3) return this.finalDefence(rows, columns, diagonals, empty, unused, hand);
    const properties = PROPERTIES[hand];
    const start = plies * MOVES_PER_PLY;
    const end = listMoves(rows, columns, diagonals, empty, unused, hand, start, true);
    for (let next = start; next < end; next++) {
      const move = takeSharpest(next, end);
      if (move >> 8 === 0 || plies === 1) return move;
      const cell = move & 15;
      const piece = (move >> 4) & 15;
      const reply = this.goodMove(
        rows & (properties | ~THROUGH[4 * cell]),
        columns & (properties | ~THROUGH[4 * cell + 1]),
        diagonals & (properties | ~THROUGH[4 * cell + 2]),
        empty ^ (1 << cell),
        unused ^ (1 << piece),
        piece,
        plies - 1,
      );
      if (reply === NO_MOVE) return move;
    }
    return NO_MOVE;
  }

  /** The defender's last real choice. Trying a move here costs less than ordering them would. */
  private finalDefence(
    rows: number,
    columns: number,
    diagonals: number,
    empty: number,
    unused: number,
    hand: number,
  ): number {
    const properties = PROPERTIES[hand];
    for (let cells = empty; cells !== 0; cells &= cells - 1) {
      const cell = lowest(cells);
      const left = empty ^ (1 << cell);
      const newRows = rows & (properties | ~THROUGH[4 * cell]);
      const newColumns = columns & (properties | ~THROUGH[4 * cell + 1]);
      const newDiagonals = diagonals & (properties | ~THROUGH[4 * cell + 2]);
      let safe = PIECES_WITHOUT[threatened(newRows, newColumns, newDiagonals, left)] & unused;
      for (; safe !== 0; safe &= safe - 1) {
        const piece = lowest(safe);
        this.nodes++;
        const trap = finalTrap(newRows, newColumns, newDiagonals, left, unused ^ (1 << piece), piece);
        if (trap === NO_MOVE) return (piece << 4) | cell;
      }
    }
    return NO_MOVE;
  }
}
