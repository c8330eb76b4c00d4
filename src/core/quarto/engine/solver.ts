import type { RulesName } from '../../names.ts';
import {
  afterGiving,
  emptyCells,
  hasPiece,
  type Layout,
  type Move,
  type Position,
  piecesDown,
  piecesLeft,
  type RuledBoard,
  threatsOf,
  unusedPieces,
} from '../rules/board.ts';
import { bestOf, DRAW, lossIn, type Outcome, opposite, type Solution, winIn } from '../rules/outcome.ts';
import type { Cell, Piece, Rules } from '../rules/pieces.ts';
import { winsAtOnce } from './bits.ts';
import { BOOK_DEPTH, type Book, lookUp, parseBook } from './book.ts';
import { BOOK_TEXT as SQUARES_TEXT } from './books/squares.ts';
import { BOOK_TEXT as STANDARD_TEXT } from './books/standard.ts';
import { fastestSearch, type Search } from './search.ts';

/** The outcome for the side that must pick, and a piece that attains it. */
export type PickSolution = Outcome & { readonly give: Piece };

/** No side places more often than this. */
const WHOLE_GAME = 8;
/** What one question costs before its search starts, in nodes, so that budgets cover it too. */
const QUESTION_COST = 40;

/** Exact answers about legal, unfinished positions: from the book in the opening, else by search. */
export class Solver {
  private readonly book: (rules: Rules) => Book;
  private readonly search: Search;
  private work = 0;

  constructor(book: (rules: Rules) => Book, search: Search = fastestSearch) {
    this.book = book;
    this.search = search;
  }

  /** The work done so far. */
  get nodes(): number {
    this.work += this.search.takeVisited();
    return this.work;
  }

  /** Whether the side that must place can force a win, within so many of its placements. */
  canWin(position: Position, placements: number = WHOLE_GAME): boolean {
    const known = this.known(position);
    if (known) return known.value === 'win' && known.placements <= placements;
    return this.search.winningMove(position, placements) !== undefined;
  }

  /** Whether the side that must place can keep from losing. */
  canHold(position: Position): boolean {
    const known = this.known(position);
    return known ? known.value !== 'loss' : this.search.holdingMove(position, WHOLE_GAME) !== undefined;
  }

  /** The shortest win, else a draw, else the longest defence. */
  solve(position: Position): Solution {
    const known = this.known(position);
    if (known) return known;
    if (this.search.winningMove(position, WHOLE_GAME)) return this.shortestWin(position);
    const holding = this.search.holdingMove(position, WHOLE_GAME);
    return holding ? { ...DRAW, ...holding } : this.longestDefence(position);
  }

  /** As `solve`, for the side that must pick. Only the pieces that can be best are solved in full. */
  solvePick(ruled: RuledBoard): PickSolution {
    const options = unusedPieces(ruled.board).map((piece) => afterGiving(ruled, piece));
    const winning = options.filter((option) => !this.canHold(option));
    const drawing = winning.length === 0 && options.find((option) => !this.canWin(option));
    if (drawing) return { ...DRAW, give: drawing.piece };
    const candidates = winning.length > 0 ? winning : options;
    return bestOf(candidates.map((option) => ({ ...opposite(this.solve(option)), give: option.piece })));
  }

  /** A whole move, or a bare pick where there is nothing to place. */
  solveTurn(layout: Layout): Outcome & { readonly place: Cell | null; readonly give: Piece | null } {
    return hasPiece(layout) ? this.solve(layout) : { ...this.solvePick(layout), place: null };
  }

  /** The answers that need no search. */
  private known(position: Position): Solution | undefined {
    this.work += QUESTION_COST;
    if (winsAtOnce(position)) return { ...winIn(1), place: threatsOf(position)[0].gap, give: null };
    const down = piecesDown(position.board);
    if (down === 15) return { ...DRAW, place: emptyCells(position.board)[0], give: null };
    return down <= BOOK_DEPTH ? lookUp(this.book(position.rules), position) : undefined;
  }

  private shortestWin(position: Position): Solution {
    for (let placements = 2; ; placements++) {
      const move = this.search.winningMove(position, placements);
      if (move) return { ...winIn(placements), ...move };
    }
  }

  private longestDefence(position: Position): Solution {
    let move: Move = { place: emptyCells(position.board)[0], give: piecesLeft(position)[0] };
    for (let placements = 1; ; placements++) {
      const holding = this.search.holdingMove(position, placements);
      if (!holding) return { ...lossIn(placements), ...move };
      move = holding;
    }
  }
}

/** The built command reads a book's file only when its text is asked for. */
const TEXTS: Readonly<Record<RulesName, () => string>> = { standard: () => STANDARD_TEXT, squares: () => SQUARES_TEXT };
const decoded: Partial<Record<RulesName, Book>> = {};

/** The books that ship. Each is decoded by the first search that needs it. */
function shippedBook({ name }: Rules): Book {
  decoded[name] ??= parseBook(TEXTS[name]());
  return decoded[name];
}

/** The one solver of the program. It keeps nothing but a count of its work, so no answer depends on an earlier one. */
export const solver: Solver = new Solver(shippedBook);
