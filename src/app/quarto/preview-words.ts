/** What a step would do, in words. */
import {
  afterGiving,
  type Layout,
  type Position,
  piecesLeft,
  type Threat,
  threatsOf,
} from '../../core/quarto/board.ts';
import type { Cell } from '../../core/quarto/cell.ts';
import { previewPlacement } from '../../core/quarto/method/preview.ts';
import { formatCell } from '../../core/quarto/notation.ts';
import type { Piece } from '../../core/quarto/piece.ts';
import type { Line } from '../../core/quarto/rules.ts';
import { counted, listed, sentence } from '../../core/text.ts';

export function namesOf(lines: readonly Line[]): string {
  return listed(lines.map(({ name }) => name));
}

export function describeThreat({ name, shared }: Threat): string {
  const three = shared.length === 1 ? `three ${shared[0]} pieces` : `three pieces that are ${listed(shared)}`;
  return sentence(`${name} has ${three}, so any ${listed(shared, 'or')} piece wins there`);
}

export function safeToGive(count: number): string {
  return count === 0 ? 'no safe piece to give' : `${counted(count, 'safe piece')} to give`;
}

function opening(opens: readonly Threat[]): string {
  const properties = new Set(opens.flatMap(({ shared }) => shared));
  return `opens ${namesOf(opens)} to ${listed([...properties], 'or')} pieces`;
}

export function describePlacementPreview(position: Position, cell: Cell): string {
  const { completes, blocks, opens, safe } = previewPlacement(position, cell);
  const here = `At ${formatCell(cell)} it`;
  if (completes.length > 0) return `${here} completes ${namesOf(completes)}, and wins.`;
  if (piecesLeft(position).length === 0) return `${here} fills the board, and nobody wins.`;
  if (safe.length === 0) return `${here} leaves you no safe piece to give, which loses.`;
  if (blocks.length > 0 && opens.length > 0) return `${here} blocks ${namesOf(blocks)}, but ${opening(opens)}.`;
  if (blocks.length > 0) return `${here} blocks ${namesOf(blocks)}, and leaves ${safeToGive(safe.length)}.`;
  if (opens.length > 0) return `${here} ${opening(opens)}, and leaves ${counted(safe.length, 'safe piece')}.`;
  return `${here} neither blocks nor opens a line, and leaves ${safeToGive(safe.length)}.`;
}

export function describePickPreview(layout: Layout, piece: Piece): string {
  const [threat] = threatsOf(afterGiving(layout, piece));
  if (!threat) return `${piece} is safe to give: it completes no line.`;
  return `${piece} loses at once: it is ${listed(threat.shared)}, so it completes ${threat.name}.`;
}
