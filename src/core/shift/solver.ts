/** Breadth-first search over the 2,042,975 grids. */

import type { Work } from '../work.ts';
import * as grids from './grid.ts';
import { type Grid, oppositeMove, SHIFT_MOVES, type ShiftMove, SOLVED, shifted } from './grid.ts';

// A local binding, because some loaders turn each use of an import into a getter call.
const { shiftedByIndex } = grids;

const MOVE_COUNT = SHIFT_MOVES.length;
const LOW_BITS = 13;

/** A grid's mark is 0 while unseen, else its side's flag plus the move that reached it. */
const FROM_START = 0x40;
const FROM_GOAL = 0x80;
const FORBIDDEN = 0x20;
const MOVE_BITS = 0x1f;

/** Numbers the grids densely, so that their marks take 2 MB rather than 32 and stay in the cache. */
interface Numbering {
  readonly firstOfHigh: Int32Array;
  readonly rankOfLow: Int32Array;
  readonly count: number;
}

let numbering: Numbering | undefined;

function bitCount(bits: number): number {
  return bits === 0 ? 0 : 1 + bitCount(bits & (bits - 1));
}

function createNumbering(): Numbering {
  const lowsOfSize = new Int32Array(grids.FILLED_CELLS + 1);
  const rankOfLow = new Int32Array(1 << LOW_BITS).map((_, low) => lowsOfSize[bitCount(low)]++);
  let count = 0;
  const firstOfHigh = new Int32Array(1 << (grids.SIZE ** 2 - LOW_BITS)).map((_, high) => {
    const first = count;
    count += lowsOfSize[grids.FILLED_CELLS - bitCount(high)];
    return first;
  });
  return { firstOfHigh, rankOfLow, count };
}

class Marks {
  private readonly numbering: Numbering;
  private readonly marks: Uint8Array;
  /** All frontiers, one after another. */
  private readonly queue: Int32Array;
  private queued = 0;

  constructor() {
    numbering ??= createNumbering();
    this.numbering = numbering;
    this.marks = new Uint8Array(numbering.count);
    this.queue = new Int32Array(numbering.count);
  }

  set(grid: Grid, mark: number): void {
    this.marks[this.indexOf(grid)] = mark;
  }

  /** The unseen neighbours of a frontier, or the first move that touches the other side. */
  expand(frontier: Int32Array, side: number): Int32Array | { from: Grid; move: ShiftMove } {
    const otherSide = (FROM_START | FROM_GOAL) ^ side;
    const { marks, queue } = this;
    let end = this.queued;
    for (let at = 0; at < frontier.length; at++) {
      const from = frontier[at];
      for (let move = 0; move < MOVE_COUNT; move++) {
        const grid = shiftedByIndex(from, move);
        const index = this.indexOf(grid);
        const mark = marks[index];
        if (mark & otherSide) return { from, move: SHIFT_MOVES[move] };
        // Whether a grid is new is too random for the processor to predict, so there is no branch on it.
        const isNew = (mark - 1) >>> 31;
        marks[index] = mark | (isNew * (side | move));
        queue[end] = grid;
        end += isNew;
      }
    }
    const next = queue.subarray(this.queued, end);
    this.queued = end;
    return next;
  }

  queuedAfter(count: number): Int32Array {
    return this.queue.subarray(count, this.queued);
  }

  /** The moves from a marked grid back to the root of its side. */
  wayBack(grid: Grid): ShiftMove[] {
    const move = this.marks[this.indexOf(grid)] & MOVE_BITS;
    if (move === MOVE_BITS) return [];
    const back = oppositeMove(SHIFT_MOVES[move]);
    return [back, ...this.wayBack(shifted(grid, back))];
  }

  private indexOf(grid: Grid): number {
    return this.numbering.firstOfHigh[grid >> LOW_BITS] + this.numbering.rankOfLow[grid & ((1 << LOW_BITS) - 1)];
  }
}

function reversed(way: readonly ShiftMove[]): ShiftMove[] {
  return way.map(oppositeMove).reverse();
}

/** A shortest solution that enters no forbidden grid, if there is one. Searches from both ends. */
export function shortestAvoiding(start: Grid, forbidden: readonly Grid[]): ShiftMove[] | undefined {
  if (start === SOLVED) return [];
  const marks = new Marks();
  for (const grid of forbidden) marks.set(grid, FORBIDDEN);
  marks.set(start, FROM_START | MOVE_BITS);
  marks.set(SOLVED, FROM_GOAL | MOVE_BITS);
  const frontiers: Record<number, Int32Array> = {
    [FROM_START]: Int32Array.of(start),
    [FROM_GOAL]: Int32Array.of(SOLVED),
  };
  for (;;) {
    const side = frontiers[FROM_START].length <= frontiers[FROM_GOAL].length ? FROM_START : FROM_GOAL;
    if (frontiers[side].length === 0) return undefined;
    const found = marks.expand(frontiers[side], side);
    if (found instanceof Int32Array) {
      frontiers[side] = found;
      continue;
    }
    const { from, move } = found;
    const way = [...reversed(marks.wayBack(from)), move, ...marks.wayBack(shifted(from, move))];
    return side === FROM_START ? way : reversed(way);
  }
}

/** Every grid has a solution. */
export function shortestSolution(grid: Grid): ShiftMove[] {
  return shortestAvoiding(grid, []) as ShiftMove[];
}

/** How many grids one piece of work expands. A key may have to wait for it. */
const PIECE = 4000;

let fromRing: { readonly marks: Marks; readonly layers: Int32Array[]; expanded: number } | undefined;

/** All the grids of a par. The search from the ring is kept, so that only the first board of a par takes time. */
export function* gridsOfPar(par: number): Work<Int32Array> {
  if (!fromRing) {
    fromRing = { marks: new Marks(), layers: [Int32Array.of(SOLVED)], expanded: 0 };
    fromRing.marks.set(SOLVED, FROM_GOAL | MOVE_BITS);
  }
  const { marks, layers } = fromRing;
  while (layers.length <= par) {
    const last = layers[layers.length - 1];
    marks.expand(last.subarray(fromRing.expanded, fromRing.expanded + PIECE), FROM_GOAL);
    fromRing.expanded += PIECE;
    if (fromRing.expanded >= last.length) {
      layers.push(marks.queuedAfter(layers.slice(1).reduce((sum, { length }) => sum + length, 0)));
      fromRing.expanded = 0;
    }
    yield { done: layers.length - 1, total: par };
  }
  return layers[par];
}
