import type { Line, Rules } from './pieces.ts';
import {
  CELLS,
  type Cell,
  INDEXES,
  PIECES,
  type Piece,
  type Property,
  propertiesOf,
  sharedProperties,
} from './pieces.ts';

/** `board[row][col]`, with `null` for an empty cell. */
export type PieceBoard = readonly (readonly (Piece | null)[])[];

export interface RuledBoard {
  readonly board: PieceBoard;
  readonly rules: Rules;
}

/** What lies before the players. Whoever acts places `piece` if there is one, and picks otherwise. */
export interface Layout extends RuledBoard {
  readonly piece: Piece | null;
}

/** A layout with a piece to place. */
export interface Position extends Layout {
  readonly piece: Piece;
}

/** A placement with the pick that follows it. `give` is null when the placement ends the game. */
export interface Move {
  readonly place: Cell;
  readonly give: Piece | null;
}

/** A pick or a placement: half a move. */
export type Step = Piece | Cell;

/** A line, and the properties that all the pieces on it share. */
export interface Win extends Line {
  readonly shared: readonly Property[];
}

/** A line of three pieces that share a property, and its one empty cell. */
export interface Threat extends Win {
  readonly gap: Cell;
}

export const EMPTY_BOARD: PieceBoard = INDEXES.map(() => INDEXES.map(() => null));

export function emptyLayout(rules: Rules): Layout {
  return { board: EMPTY_BOARD, rules, piece: null };
}

export function hasPiece<T extends Layout>(layout: T): layout is T & Position {
  return layout.piece !== null;
}

export function pieceAt(board: PieceBoard, [row, col]: Cell): Piece | null {
  return board[row][col];
}

export function cellsHolding(board: PieceBoard, piece: Piece | null): Cell[] {
  return CELLS.filter((cell) => pieceAt(board, cell) === piece);
}

export function emptyCells(board: PieceBoard): Cell[] {
  return cellsHolding(board, null);
}

export function piecesDown(board: PieceBoard): number {
  return CELLS.length - emptyCells(board).length;
}

export function unusedPieces(board: PieceBoard): Piece[] {
  return PIECES.filter((piece) => !board.some((row) => row.includes(piece)));
}

/** The pieces that are neither on the board nor in hand. */
export function piecesLeft({ board, piece }: Layout): Piece[] {
  return unusedPieces(board).filter((unused) => unused !== piece);
}

export function withPiece(board: PieceBoard, [row, col]: Cell, piece: Piece): PieceBoard {
  return board.with(row, board[row].with(col, piece));
}

export function afterPlacing({ board, rules, piece }: Position, place: Cell): Layout {
  return { board: withPiece(board, place, piece), rules, piece: null };
}

export function afterGiving({ board, rules }: RuledBoard, piece: Piece): Position {
  return { board, rules, piece };
}

/** The opponent's position after a move that does not end the game. */
export function positionAfter(position: Position, place: Cell, give: Piece): Position {
  return afterGiving(afterPlacing(position, place), give);
}

/** The lines that hold exactly so many pieces, which share a property. */
export function linesSharing({ board, rules }: RuledBoard, count: number): Win[] {
  const found: Win[] = [];
  for (const line of rules.lines) {
    const pieces = line.cells.map((cell) => pieceAt(board, cell)).filter((piece) => piece !== null);
    const shared = pieces.length === count ? sharedProperties(pieces) : [];
    if (shared.length > 0) found.push({ ...line, shared });
  }
  return found;
}

/** Every completed line whose four pieces share a property. One placement can complete several. */
export function findWins(ruled: RuledBoard): Win[] {
  return linesSharing(ruled, 4);
}

export function isOver(ruled: RuledBoard): boolean {
  return emptyCells(ruled.board).length === 0 || findWins(ruled).length > 0;
}

function openTriples(ruled: RuledBoard): Threat[] {
  return linesSharing(ruled, 3).flatMap((line) =>
    line.cells.filter((cell) => pieceAt(ruled.board, cell) === null).map((gap) => ({ ...line, gap })),
  );
}

/** The threats that one of these pieces completes, each with only the properties by which they do. */
function threatsFor(ruled: RuledBoard, pieces: readonly Piece[]): Threat[] {
  const properties: Property[] = pieces.flatMap(propertiesOf);
  return openTriples(ruled)
    .map((line) => ({ ...line, shared: line.shared.filter((property) => properties.includes(property)) }))
    .filter(({ shared }) => shared.length > 0);
}

/** The ways in which this piece wins at once. */
export function threatsOf(position: Position): Threat[] {
  return threatsFor(position, [position.piece]);
}

/** The threats that can still be completed, by the piece in hand or by one that is left. */
export function liveThreats(ruled: RuledBoard): Threat[] {
  return threatsFor(ruled, unusedPieces(ruled.board));
}

/** The unused pieces that do not win at once for whoever gets them. */
export function safePieces(ruled: RuledBoard): Piece[] {
  const threatened = openTriples(ruled).flatMap(({ shared }) => shared);
  return unusedPieces(ruled.board).filter((piece) => !propertiesOf(piece).some((one) => threatened.includes(one)));
}
