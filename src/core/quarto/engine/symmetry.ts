/**
 * Positions that are the same game in disguise. 32 rearrangements of the cells keep the standard
 * lines, and 8 of them keep the blocks too. 384 of the pieces keep what they share: reorder the four traits, and swap the sides of any.
 */
import type { Move, Position } from '../rules/board.ts';
import { CELLS, cellIndex, PIECES, type Rules } from '../rules/pieces.ts';
import { PIECE_INDEX } from './bits.ts';

/** Where each cell goes, and what each piece becomes, by index. */
export interface Symmetry {
  readonly cells: readonly number[];
  readonly pieces: readonly number[];
}

/** A key is `occupied cells * PIECE_KEYS + their pieces`, four bits a piece: room for five. */
export const PIECE_KEYS = 2 ** 20;

type CellMap = readonly number[];

function permutations(items: readonly number[]): number[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((first) => permutations(items.filter((item) => item !== first)).map((rest) => [first, ...rest]));
}

const ORDERS = permutations([0, 1, 2, 3]);

/** Rows may be reordered if mirrored pairs stay mirrored; the columns follow, or follow reversed. */
const CELL_MAPS: readonly CellMap[] = ORDERS.filter((order) => order[0] + order[3] === 3).flatMap((rows) =>
  [rows, rows.toReversed()].flatMap((cols) => [
    CELLS.map(([row, col]) => cellIndex([rows[row], cols[col]])),
    CELLS.map(([row, col]) => cellIndex([cols[col], rows[row]])),
  ]),
);

function keepsLines(map: CellMap, { lines }: Rules): boolean {
  const setOf = (cells: readonly number[]): number => cells.reduce((set, cell) => set | (1 << cell), 0);
  const indexes = lines.map(({ cells }) => cells.map(cellIndex));
  const sets = indexes.map(setOf);
  return indexes.every((cells) => sets.includes(setOf(cells.map((cell) => map[cell]))));
}

const cellMaps = new Map<Rules, readonly CellMap[]>();

export function cellMapsOf(rules: Rules): readonly CellMap[] {
  const maps = cellMaps.get(rules) ?? CELL_MAPS.filter((map) => keepsLines(map, rules));
  cellMaps.set(rules, maps);
  return maps;
}

/** For each piece, the 24 piece symmetries that turn it into piece 0. */
export const PIECE_MAPS: readonly (readonly number[])[][] = PIECES.map((_, origin) =>
  ORDERS.map((order) =>
    PIECES.map((__, piece) => order.reduce((image, to, from) => image | ((((piece ^ origin) >> from) & 1) << to), 0)),
  ),
);

/** The smallest set that a symmetry makes of these cells, and the symmetries that do. */
export function leastImage(cells: readonly number[], rules: Rules): { occupied: number; maps: CellMap[] } {
  let occupied = Number.POSITIVE_INFINITY;
  let maps: CellMap[] = [];
  for (const map of cellMapsOf(rules)) {
    let image = 0;
    for (const cell of cells) image |= 1 << map[cell];
    if (image < occupied) [occupied, maps] = [image, [map]];
    else if (image === occupied) maps.push(map);
  }
  return { occupied, maps };
}

/** The key that all disguises of a position share, and the symmetry that leads to the keyed one. */
export function canonical({ board, rules, piece }: Position): { key: number; symmetry: Symmetry } {
  const placed: number[] = [];
  const filled: number[] = [];
  for (const cell of CELLS) {
    const code = board[cell[0]][cell[1]];
    if (code === null) continue;
    placed[cellIndex(cell)] = PIECE_INDEX[code];
    filled.push(cellIndex(cell));
  }
  const { occupied, maps } = leastImage(filled, rules);
  let least = PIECE_KEYS;
  let symmetry: Symmetry = { cells: [], pieces: [] };
  for (const cells of maps) {
    const inOrder = filled.toSorted((one, other) => cells[other] - cells[one]);
    for (const pieces of PIECE_MAPS[PIECE_INDEX[piece]]) {
      let image = 0;
      for (const cell of inOrder) image = (image << 4) | pieces[placed[cell]];
      if (image < least) [least, symmetry] = [image, { cells, pieces }];
    }
  }
  return { key: occupied * PIECE_KEYS + least, symmetry };
}

/** Carries a move in the keyed position back to the position that was asked about. */
export function moveBefore({ cells, pieces }: Symmetry, { place, give }: Move): Move {
  return {
    place: CELLS[cells.indexOf(cellIndex(place))],
    give: give && PIECES[pieces.indexOf(PIECE_INDEX[give])],
  };
}
