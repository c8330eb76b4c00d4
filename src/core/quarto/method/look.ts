/** A look is one piece imagined on one cell, with what it leaves. The method has no other way to try a piece. */
import { afterPlacing, type Layout, liveThreats, type Position, safePieces, type Threat } from '../board.ts';
import type { Cell } from '../cell.ts';
import type { Piece } from '../piece.ts';
import type { Influence } from './fit.ts';

/** A board from which a piece is to be given, with its open lines of three and its safe pieces. */
export interface Sight {
  readonly layout: Layout;
  readonly open: readonly Threat[];
  readonly safe: readonly Piece[];
}

export const LOOKS_A_TURN = 40;

export function sightOf(layout: Layout): Sight {
  return { layout, open: liveThreats(layout), safe: safePieces(layout) };
}

/** The effort of one turn: its looks, and how often a piece was compared with a line. */
export class Eye {
  looks = 0;
  private readonly compared = new Set<string>();

  get comparisons(): number {
    return this.compared.size;
  }

  /** A comparison that has been made is remembered, and an empty line needs none. */
  compare(piece: Piece, lines: readonly Influence[]): readonly Influence[] {
    for (const { name, size } of lines) if (size > 0) this.compared.add(`${piece} ${name} ${size}`);
    return lines;
  }

  /** Undefined once the looks have run out. */
  look(position: Position, cell: Cell): Sight | undefined {
    if (this.looks === LOOKS_A_TURN) return undefined;
    this.looks++;
    return sightOf(afterPlacing(position, cell));
  }
}
