import {
  CELLS,
  type Cell,
  INDEXES,
  type Line,
  PIECES,
  type Piece,
  PROPERTY_BITS,
  type Property,
  propertiesIn,
  type Rules,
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
  const used = new Set<Piece | null>();
  for (const row of board) for (const piece of row) used.add(piece);
  return PIECES.filter((piece) => !used.has(piece));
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

/** How many pieces a line has, and the bits of the properties that they all share. */
export function contentOf(board: PieceBoard, { cells }: Line): { size: number; bits: number } {
  let size = 0;
  let bits = 255;
  for (const cell of cells) {
    const piece = pieceAt(board, cell);
    if (piece) size++;
    if (piece) bits &= PROPERTY_BITS[piece];
  }
  return { size, bits: size > 0 ? bits : 0 };
}

/** The lines that hold exactly so many pieces, which share one of the properties with these bits. */
export function linesSharing({ board, rules }: RuledBoard, count: number, among: number = 255): Win[] {
  const found: Win[] = [];
  for (const line of rules.lines) {
    const { size, bits } = contentOf(board, line);
    if (size === count && bits & among) {
      found.push({ name: line.name, cells: line.cells, shared: propertiesIn(bits & among) });
    }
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

/** The threats that one of these pieces completes, each with only the properties by which they do. */
function threatsFor(ruled: RuledBoard, pieces: readonly Piece[]): Threat[] {
  const among = pieces.reduce((bits, piece) => bits | PROPERTY_BITS[piece], 0);
  return linesSharing(ruled, 3, among).map((line) => ({
    ...line,
    gap: line.cells.find((cell) => !pieceAt(ruled.board, cell)) as Cell,
  }));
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
export function safePieces({ board, rules }: RuledBoard): Piece[] {
  let winning = 0;
  for (const line of rules.lines) {
    const { size, bits } = contentOf(board, line);
    if (size === 3) winning |= bits;
  }
  return unusedPieces(board).filter((piece) => !(PROPERTY_BITS[piece] & winning));
}
