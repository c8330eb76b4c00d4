import { SET_SIZE } from '../../src/core/quarto/engine/bits.ts';
import { BOOK_DEPTH, type Book } from '../../src/core/quarto/engine/book.ts';
import { holdingMove, type SafeMove, safeMoves, winningMove } from '../../src/core/quarto/engine/search.ts';
import { Solver } from '../../src/core/quarto/engine/solver.ts';
import { canonical, leastImage, PIECE_KEYS } from '../../src/core/quarto/engine/symmetry.ts';
import { afterPlacing, type Position, positionAfter } from '../../src/core/quarto/rules/board.ts';
import { beforePlacing, bestOf, DRAW, opposite, type Solution, winIn } from '../../src/core/quarto/rules/outcome.ts';
import { CELLS, type Rules } from '../../src/core/quarto/rules/pieces.ts';

const searcher = new Solver(() => new Map());

/**
 * What is known of each class one piece beyond the book. Most of the work is in those proofs and
 * each is needed about five times, so all workers share the bits.
 */
export interface Proofs {
  /** The sets of occupied cells that keys have. */
  readonly shapes: readonly number[];
  /** For each class and question two bits: whether it was asked, and the answer. */
  readonly bits: Int32Array;
}

const QUESTIONS = ['holds', 'wins'] as const;
/** With BOOK_DEPTH pieces down, no side places more often than this. */
const LONGEST_WIN = (CELLS.length - BOOK_DEPTH) / 2;

type Question = (typeof QUESTIONS)[number];

export function createProofs(rules: Rules): Proofs {
  const isLeast = (set: number): boolean =>
    leastImage(
      [...CELLS.keys()].filter((cell) => set & (1 << cell)),
      rules,
    ).occupied === set;
  const shapes = [...SET_SIZE.keys()].filter((set) => SET_SIZE[set] === BOOK_DEPTH + 1 && isLeast(set));
  return { shapes, bits: new Int32Array(new SharedArrayBuffer((shapes.length * PIECE_KEYS) / 2)) };
}

function slotOf(question: Question, position: Position, { shapes }: Proofs): [word: number, shift: number] {
  const { key } = canonical(position);
  const index = shapes.indexOf(Math.floor(key / PIECE_KEYS)) * PIECE_KEYS + (key % PIECE_KEYS);
  return [index >> 3, 4 * (index & 7) + 2 * QUESTIONS.indexOf(question)];
}

function answer(question: Question, position: Position, proofs: Proofs, search: () => boolean): boolean {
  const [word, shift] = slotOf(question, position, proofs);
  const known = Atomics.load(proofs.bits, word) >> shift;
  if (known & 1) return (known & 2) !== 0;
  const isSo = search();
  Atomics.or(proofs.bits, word, (isSo ? 3 : 1) << shift);
  return isSo;
}

/** A move that holds proves more than its own position: any piece on the board after it could have been the last. */
function searchForHold(position: Position, proofs: Proofs): boolean {
  const move = holdingMove(position, LONGEST_WIN);
  if (!move) return false;
  const { board, rules } = afterPlacing(position, move.place);
  for (const [row, col] of CELLS) {
    const piece = board[row][col];
    if (!piece) continue;
    const [word, shift] = slotOf('holds', { board: board.with(row, board[row].with(col, null)), rules, piece }, proofs);
    Atomics.or(proofs.bits, word, 3 << shift);
  }
  return true;
}

/** From a move that is known to win, downward, because the longest searches are the dear ones. */
function shortened(position: Position, move: SafeMove, placements: number): Solution {
  const quicker = winningMove(position, placements - 1);
  return quicker ? shortened(position, quicker, placements - 1) : { ...winIn(placements), ...move };
}

/** Solves a position of the book's last level. It is a draw if no move wins and one does not lose. */
export function proveBySearch(position: Position, proofs: Proofs): Solution {
  const options = safeMoves(position).map((move) => ({ move, next: positionAfter(position, move.place, move.give) }));
  const winning = options.find(({ next }) => !answer('holds', next, proofs, () => searchForHold(next, proofs)));
  if (winning) return shortened(position, winning.move, LONGEST_WIN);
  const drawing = options.find(({ next }) => !answer('wins', next, proofs, () => searcher.canWin(next)));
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
