/** The guide's marks and the letters at the edge in sentences, the dangers first. */

import { isForcing, type LineShare, type SafeCount } from '../../../core/quarto/method/facts.ts';
import { isOver, liveThreats, piecesDown } from '../../../core/quarto/rules/board.ts';
import type { Piece } from '../../../core/quarto/rules/pieces.ts';
import { listed, sentence } from '../../../core/text.ts';
import type { Dangers, Guide, QuartoBoard } from '../view/board.ts';
import { describeShares, describeThreat } from './phrases.ts';

type Counts = Dangers['counts'];

function cellsWith(counts: Counts, wanted: SafeCount): string[] {
  return Object.keys(counts).filter((cell) => counts[cell] === wanted);
}

/** The fewest first. The commonest count is said once for all its cells, unless it is forcing. */
function describeCounts(counts: Counts, onlyForcing: boolean): string[] {
  const wins = cellsWith(counts, 'wins');
  if (wins.length > 0) return [`The piece in hand completes a line at ${listed(wins, 'or')}.`];
  const numbers = [...new Set(Object.values(counts))].filter((count) => typeof count === 'number');
  numbers.sort((one, other) => one - other);
  if (numbers.every((count) => count === 0)) return numbers.map(() => 'No cell leaves a safe piece to give.');
  const quiet = numbers.filter((count) => !isForcing(count));
  const sizeOf = (count: number): number => cellsWith(counts, count).length;
  const usual = quiet
    .filter((count) => sizeOf(count) > 1)
    .sort((one, other) => sizeOf(one) - sizeOf(other))
    .at(-1);
  const parts = numbers.flatMap((count) => {
    const cells = cellsWith(counts, count);
    if (isForcing(count)) return cells.map((cell) => `${cell} leaves ${count}`).join(', ');
    if (onlyForcing || count === usual) return [];
    return `${listed(cells)} ${cells.length > 1 ? 'leave' : 'leaves'} ${count || 'none'}`;
  });
  if (onlyForcing) return parts.length > 0 ? [`${parts.join(', ')}.`] : [];
  if (parts.length === 0) return [`Every cell leaves ${usual} safe pieces.`];
  if (usual !== undefined) parts.push(`every other cell leaves ${usual || 'none'}`);
  return [`Safe pieces to give: ${parts.join('; ')}.`];
}

/** For a piece that is safe to give: the cells in which it leaves the other side few replies, or none. */
function describeReplies(piece: string, { counts }: Dangers, inWords: boolean): string[] {
  if (Object.values(counts).every((count) => count === 0)) return [`After ${piece}, no cell leaves a safe piece.`];
  const forcing = (['one', 'two'] as const).flatMap((word, index) => {
    const cells = cellsWith(counts, index + 1);
    return cells.length > 0 ? `${word} at ${listed(cells)}` : [];
  });
  // A listener asks for those by trying the piece.
  return forcing.length > 0 && !inWords ? [`After ${piece}, few safe pieces can be left: ${forcing.join('; ')}.`] : [];
}

function describePicks({ now: { dangerous }, after = {} }: Guide, inWords: boolean): string[] {
  const safe = Object.keys(after).filter((piece) => !dangerous.includes(piece as Piece));
  const replies = safe.flatMap((piece) => describeReplies(piece, after[piece], inWords));
  if (dangerous.length === 0) return replies;
  if (!inWords || dangerous.length <= safe.length)
    return [`Giving ${listed(dangerous, 'or')} loses at once.`, ...replies];
  if (safe.length === 0) return ['No piece is safe to give.'];
  return [`Only ${listed(safe)} ${safe.length > 1 ? 'are' : 'is'} safe to give.`, ...replies];
}

/** A sentence for each line, so that a listener hears only those that have changed. */
function describeSharesInWords({ guide, fits }: QuartoBoard, shares: readonly LineShare[]): string[] {
  // Only a lesson on spoiling and matching needs the lines of one, and the guide has said those of three.
  const isSaid = ({ size, shared }: LineShare): boolean =>
    shared.length > 0 && size >= (fits ? 1 : 2) && !(guide && size === 3);
  return shares
    .filter(isSaid)
    .sort((one, other) => other.size - one.size)
    .map(({ name, size, shared }) =>
      sentence(`${name} has ${size} ${shared.join(', ')} ${size > 1 ? 'pieces' : 'piece'}`),
    );
}

export function describeMarks(board: QuartoBoard, inWords: boolean): string[] {
  const { layout, guide, line, isWhole, shares = guide?.now.shares } = board;
  if (isOver(layout) || piecesDown(layout.board) === 0) return [];
  // Tried steps come in dozens, and only the forcing ones matter there.
  const isBrief = inWords && line !== undefined && !isWhole;
  const dangers: string[] = [];
  if (guide) {
    if (!isBrief) dangers.push(...liveThreats(layout).map(describeThreat));
    dangers.push(...(layout.piece ? describeCounts(guide.now.counts, isBrief) : describePicks(guide, inWords)));
  }
  if (!shares || isBrief) return dangers;
  return [...dangers, ...(inWords ? describeSharesInWords(board, shares) : [describeShares(shares)])];
}
