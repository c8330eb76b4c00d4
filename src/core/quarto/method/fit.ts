/** How well a piece suits the lines of a board. */
import { pieceAt, type RuledBoard, unusedPieces } from '../board.ts';
import { type Cell, sameCell } from '../cell.ts';
import { type Piece, type Property, propertiesOf, sharedProperties } from '../piece.ts';
import type { Line, Rules } from '../rules.ts';

/** What a piece does to the properties that the `size` pieces of a line share. */
export interface Influence extends Line {
  readonly size: number;
  readonly matched: readonly Property[];
  readonly spoiled: readonly Property[];
}

export function passesThrough({ cells }: Line, cell: Cell): boolean {
  return cells.some((one) => sameCell(one, cell));
}

export function linesThrough({ lines }: Rules, cell: Cell): Line[] {
  return lines.filter((line) => passesThrough(line, cell));
}

/** A property counts only while enough pieces that have it are left to fill the line. */
export function influencesOn({ board }: RuledBoard, piece: Piece, lines: readonly Line[]): Influence[] {
  const own: readonly Property[] = propertiesOf(piece);
  const supply: Property[] = unusedPieces(board).flatMap(propertiesOf);
  return lines.map(({ name, cells }) => {
    const pieces = cells.map((one) => pieceAt(board, one)).filter((one) => one !== null);
    const canFill = (property: Property): boolean =>
      supply.filter((one) => one === property).length >= cells.length - pieces.length;
    const shared = pieces.length > 0 ? sharedProperties(pieces).filter(canFill) : [];
    const matched = shared.filter((property) => own.includes(property));
    const spoiled = shared.filter((property) => !own.includes(property));
    return { name, cells, size: pieces.length, matched, spoiled };
  });
}

export function spoilOf({ spoiled, matched }: Influence): number {
  return spoiled.length - matched.length;
}

/** The lines of so many pieces with which this one shares a property. */
export function linesMatched(ruled: RuledBoard, piece: Piece, size: number): Influence[] {
  return influencesOn(ruled, piece, ruled.rules.lines).filter((line) => line.size === size && line.matched.length > 0);
}
