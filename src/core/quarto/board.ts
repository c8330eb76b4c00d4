import { PIECES, type Piece, type Property, propertiesOf, sharedProperties } from './piece.ts';

/** `board[row][col]`, with `null` for an empty cell. */
export type PieceBoard = readonly (readonly (Piece | null)[])[];

/** Row, then column, each 0-3 from the top left. */
export type Cell = readonly [row: number, col: number];

/** A board, and the piece that the side to move must place. */
export interface Position {
  readonly board: PieceBoard;
  readonly piece: Piece;
}

/** A placement with the pick that follows it. `give` is null when the placement ends the game. */
export interface Move {
  readonly place: Cell;
  readonly give: Piece | null;
}

export interface Line {
  /** Such as `row 1`, `column 2`, `the diagonal` or `the anti-diagonal`. */
  readonly name: string;
  readonly cells: readonly Cell[];
}

/** A line, and the properties that all the pieces on it share. */
export interface Win extends Line {
  readonly shared: readonly Property[];
}

const INDEXES = [0, 1, 2, 3];

/** In reading order, so that a cell's index is `4 * row + col`. */
export const CELLS: readonly Cell[] = INDEXES.flatMap((row) => INDEXES.map((col): Cell => [row, col]));

export const LINES: readonly Line[] = [
  ...INDEXES.map((index) => lineOf(`row ${index}`, ([row]) => row === index)),
  ...INDEXES.map((index) => lineOf(`column ${index}`, ([, col]) => col === index)),
  lineOf('the diagonal', ([row, col]) => row === col),
  lineOf('the anti-diagonal', ([row, col]) => row + col === 3),
];

export const EMPTY_BOARD: PieceBoard = INDEXES.map(() => INDEXES.map(() => null));

function lineOf(name: string, contains: (cell: Cell) => boolean): Line {
  return { name, cells: CELLS.filter(contains) };
}

export function cellIndex([row, col]: Cell): number {
  return 4 * row + col;
}

export function sameCell(one: Cell, other: Cell): boolean {
  return cellIndex(one) === cellIndex(other);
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

export function withPiece(board: PieceBoard, [row, col]: Cell, piece: Piece): PieceBoard {
  return board.with(row, board[row].with(col, piece));
}

/** The opponent's position after a move that does not end the game. */
export function positionAfter({ board, piece }: Position, place: Cell, give: Piece): Position {
  return { board: withPiece(board, place, piece), piece: give };
}

function linesSharing(board: PieceBoard, count: number): Win[] {
  return LINES.flatMap((line) => {
    const pieces = line.cells.map((cell) => pieceAt(board, cell)).filter((piece) => piece !== null);
    const shared = pieces.length === count ? sharedProperties(pieces) : [];
    return shared.length > 0 ? [{ ...line, shared }] : [];
  });
}

/** Every completed line whose four pieces share a property. One placement can complete several. */
export function findWins(board: PieceBoard): Win[] {
  return linesSharing(board, 4);
}

export function isOver(board: PieceBoard): boolean {
  return emptyCells(board).length === 0 || findWins(board).length > 0;
}

/** A line of three pieces that share a property, and its one empty cell. */
export interface Threat extends Win {
  readonly gap: Cell;
}

export function openTriples(board: PieceBoard): Threat[] {
  return linesSharing(board, 3).flatMap((line) =>
    line.cells.filter((cell) => pieceAt(board, cell) === null).map((gap) => ({ ...line, gap })),
  );
}

/** The ways in which this piece wins at once. */
export function threatsOf({ board, piece }: Position): Threat[] {
  return openTriples(board)
    .map((line) => ({ ...line, shared: line.shared.filter((property) => propertiesOf(piece).includes(property)) }))
    .filter(({ shared }) => shared.length > 0);
}

/** The unused pieces that do not win at once for whoever gets them. */
export function safePieces(board: PieceBoard): Piece[] {
  return unusedPieces(board).filter((piece) => threatsOf({ board, piece }).length === 0);
}
