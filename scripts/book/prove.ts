import { type Position, positionAfter } from '../../src/core/quarto/board.ts';
import { CELLS } from '../../src/core/quarto/cell.ts';
import { SET_SIZE } from '../../src/core/quarto/engine/bits.ts';
import { BOOK_DEPTH, type Book } from '../../src/core/quarto/engine/book.ts';
import { safeMoves } from '../../src/core/quarto/engine/search.ts';
import { Solver } from '../../src/core/quarto/engine/solver.ts';
import { canonical, leastImage, PIECE_KEYS } from '../../src/core/quarto/engine/symmetry.ts';
import { beforePlacing, bestOf, DRAW, opposite, type Solution } from '../../src/core/quarto/outcome.ts';

const searcher = new Solver(() => new Map());

/** The sets of occupied cells that keys have, one piece beyond the book. */
const SHAPES = [...SET_SIZE.keys()].filter(
  (set) =>
    SET_SIZE[set] === BOOK_DEPTH + 1 &&
    leastImage([...CELLS.keys()].filter((cell) => set & (1 << cell))).occupied === set,
);

/**
 * One bit for each class one piece beyond the book: set once it is proven not lost. Most of the
 * work is in those proofs and each is needed about five times, so all workers share the bits.
 */
export function createProofs(): Int32Array {
  return new Int32Array(new SharedArrayBuffer((SHAPES.length * PIECE_KEYS) / 8));
}

function holds(position: Position, proofs: Int32Array): boolean {
  const { key } = canonical(position);
  const index = SHAPES.indexOf(Math.floor(key / PIECE_KEYS)) * PIECE_KEYS + (key % PIECE_KEYS);
  const bit = 1 << (index & 31);
  if (Atomics.load(proofs, index >> 5) & bit) return true;
  if (!searcher.canHold(position)) return false;
  Atomics.or(proofs, index >> 5, bit);
  return true;
}

/** Solves a position of the book's last level. It is a draw if no move wins and one does not lose. */
export function proveBySearch(position: Position, proofs: Int32Array): Solution {
  const options = safeMoves(position).map((move) => ({ move, next: positionAfter(position, move.place, move.give) }));
  const drawing =
    options.every(({ next }) => holds(next, proofs)) && options.find(({ next }) => !searcher.canWin(next));
  return drawing ? { ...DRAW, ...drawing.move } : searcher.solve(position);
}

/** Solves an earlier position, from a book that has the level after it. */
export function proveFromBook(position: Position, book: Book): Solution {
  const solver = new Solver(() => book);
  return bestOf(
    safeMoves(position).map((move) => ({
      ...beforePlacing(opposite(solver.solve(positionAfter(position, move.place, move.give)))),
      ...move,
    })),
  );
}
