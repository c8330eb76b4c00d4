/** How well a piece suits the lines through a cell. */
import { type Position, pieceAt } from '../board.ts';
import { type Cell, sameCell } from '../cell.ts';
import { type Property, propertiesOf, sharedProperties } from '../piece.ts';
import type { Line, Rules } from '../rules.ts';

/** What a piece does to the properties that the pieces of a line share. */
export interface Influence extends Line {
  readonly matched: readonly Property[];
  readonly spoiled: readonly Property[];
}

export function passesThrough({ cells }: Line, cell: Cell): boolean {
  return cells.some((one) => sameCell(one, cell));
}

export function linesThrough({ lines }: Rules, cell: Cell): Line[] {
  return lines.filter((line) => passesThrough(line, cell));
}

export function influencesAt({ board, rules, piece }: Position, cell: Cell): Influence[] {
  const own: Property[] = propertiesOf(piece);
  return linesThrough(rules, cell).map(({ name, cells }) => {
    const pieces = cells.map((one) => pieceAt(board, one)).filter((one) => one !== null);
    const shared = pieces.length > 0 ? sharedProperties(pieces) : [];
    const matched = shared.filter((property) => own.includes(property));
    const spoiled = shared.filter((property) => !own.includes(property));
    return { name, cells, matched, spoiled };
  });
}

/** The properties that the piece matches there, less those that it spoils. */
export function fitAt(position: Position, cell: Cell): number {
  return influencesAt(position, cell).reduce((sum, { matched, spoiled }) => sum + matched.length - spoiled.length, 0);
}
