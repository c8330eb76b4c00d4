import { winsAtOnce } from '../../src/core/quarto/engine/bits.ts';
import { canonical, PIECE_KEYS } from '../../src/core/quarto/engine/symmetry.ts';
import type { Position } from '../../src/core/quarto/rules/board.ts';
import { EMPTY_BOARD, emptyCells, findWins, unusedPieces, withPiece } from '../../src/core/quarto/rules/board.ts';
import { CELLS, cellIndex, PIECES, type Rules } from '../../src/core/quarto/rules/pieces.ts';

function keysAfter(keys: readonly number[], rules: Rules): number[] {
  const next = new Set<number>();
  for (const { board: before, piece: placed } of keys.map((key) => positionOfKey(key, rules))) {
    for (const cell of emptyCells(before)) {
      const board = withPiece(before, cell, placed);
      if (findWins({ board, rules }).length > 0) continue;
      for (const piece of unusedPieces(board)) next.add(canonical({ board, rules, piece }).key);
    }
  }
  return [...next].sort((one, other) => one - other);
}

/** For 0 to `depth` pieces down, the key of every class of positions that needs a book entry. */
export function classesUpTo(depth: number, rules: Rules): number[][] {
  const levels = [[canonical({ board: EMPTY_BOARD, rules, piece: PIECES[0] }).key]];
  for (let down = 0; down < depth; down++) levels.push(keysAfter(levels[down], rules));
  return levels.map((keys) => keys.filter((key) => !winsAtOnce(positionOfKey(key, rules))));
}

export function positionOfKey(key: number, rules: Rules): Position {
  const occupied = Math.floor(key / PIECE_KEYS);
  const board = CELLS.filter((cell) => occupied & (1 << cellIndex(cell))).reduce(
    (partial, cell, order) => withPiece(partial, cell, PIECES[((key % PIECE_KEYS) >> (4 * order)) & 15]),
    EMPTY_BOARD,
  );
  return { board, rules, piece: PIECES[0] };
}
