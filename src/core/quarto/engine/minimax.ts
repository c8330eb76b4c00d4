/**
 * Alpha-beta with the narrowest window there is. Every search asks one yes-or-no question:
 * can the attacker force a win before a given horizon, or does the defender hold?
 *
 * Only safe moves are searched, those that give a piece which cannot win at once. So the tree
 * needs no test for a win: the side that is left without a safe move has lost.
 *
 * The words `a` to `e` are drawn in bits.ts. They travel as separate arguments, and placing a piece
 * is spelt out where it happens, so that no node allocates. `d` and `e` are skipped while they are
 * 0, which lets one search serve both rules at no cost to the standard ones.
 *
 * The kernel in kernel/assembly is this search on vectors, so a change to either must be made to both.
 *
 * With this order of moves, no time is saved by a table of known positions, killer moves, a richer
 * ordering, or skipping pieces that are interchangeable. Measure any change under tsx, where a
 * function that is created inside a hot one is very slow.
 */
import * as bits from './bits.ts';

// Local bindings, because some loaders turn each use of an import into a getter call.
const { LINE_CELLS, PIECES_WITHOUT, PROPERTIES, SETS, SET_SIZE, THROUGH } = bits;
const { NO_MOVE } = bits;

const MOVES_PER_PLY = 256;
/** This close to the horizon, trying a move costs less than ordering them would. */
const UNORDERED_PLIES = 4;

/** What `listMoves` is after. A trap is a move that leaves no safe reply. */
const ALL_MOVES = 0;
const TRAP_OR_ALL = 1;
const TRAP_ONLY = 2;

/**
 * For a set of empty cells, the lines of `a`, `b` and `c` that are close to full. In a line's byte,
 * bit `word` says that it has one gap and bit `3 + word` that it has two; so one lookup serves all.
 */
const GAPS = new Int32Array(SETS);
/** The same for `d` and `e`, as words 0 and 1. */
const BLOCK_GAPS = new Int32Array(SETS);

// Scratch space. It holds nothing between searches, so no answer depends on an earlier one.
const moveStack = new Int32Array(17 * MOVES_PER_PLY);
const safeAfterReply = new Int32Array(16);
const pairsAtReply = new Int32Array(16);
let visited = 0;

function fillGaps(): void {
  LINE_CELLS.forEach((cells, line) => {
    const word = line >> 2;
    const table = word < 3 ? GAPS : BLOCK_GAPS;
    for (let empty = 0; empty < SETS; empty++) {
      const gaps = SET_SIZE[empty & cells];
      if (gaps === 1 || gaps === 2) table[empty] |= 1 << (8 * (line & 3) + (word % 3) + 3 * (gaps - 1));
    }
  });
}

/** The OR of a word's four bytes. */
function fold(lines: number): number {
  const half = lines | (lines >> 16);
  return (half | (half >> 8)) & 0xff;
}

/** Keeps the lines of a word that have the given bit of GAPS. */
function select(lines: number, gaps: number, bit: number): number {
  return lines & Math.imul((gaps >> bit) & 0x01010101, 0xff);
}

function lowest(set: number): number {
  return 31 - Math.clz32(set & -set);
}

/** Writes safe moves to the stack from `start`, each with the number of safe replies that it leaves. Gives their end. */
// biome-ignore format: the position on one line
function listMoves(
  a: number, b: number, c: number, d: number, e: number, empty: number, unused: number, hand: number,
  start: number, wanted: number,
): number {
  const properties = PROPERTIES[hand];
  const hasBlocks = (d | e) !== 0;
  let end = start;
  for (let cells = empty; cells !== 0; cells &= cells - 1) {
    const cell = lowest(cells);
    const left = empty ^ (1 << cell);
    const gaps = GAPS[left];
    const newA = a & (properties | ~THROUGH[8 * cell]);
    const newB = b & (properties | ~THROUGH[8 * cell + 1]);
    const newC = c & (properties | ~THROUGH[8 * cell + 2]);
    let triplesD = 0, triplesE = 0, pairsD = 0, pairsE = 0;
    if (hasBlocks) {
      const blockGaps = BLOCK_GAPS[left];
      const newD = d & (properties | ~THROUGH[8 * cell + 3]);
      const newE = e & (properties | ~THROUGH[8 * cell + 4]);
      triplesD = select(newD, blockGaps, 0);
      triplesE = select(newE, blockGaps, 1);
      pairsD = select(newD, blockGaps, 3);
      pairsE = select(newE, blockGaps, 4);
    }

    // A piece is safe if it shares nothing with the lines that hold three.
    const triplesA = select(newA, gaps, 0), triplesB = select(newB, gaps, 1), triplesC = select(newC, gaps, 2);
    let safe = PIECES_WITHOUT[fold(triplesA | triplesB | triplesC | triplesD | triplesE)] & unused;
    if (safe === 0) continue;

    // A reply fills the triples through its cell and turns the pairs there into triples.
    // Which lines those are does not depend on the piece, so it is worked out once for all.
    const pairsA = select(newA, gaps, 3), pairsB = select(newB, gaps, 4), pairsC = select(newC, gaps, 5);
    let replyCells = 0;
    for (let rest = left; rest !== 0 && safe !== 0; rest &= rest - 1) {
      const at = 8 * lowest(rest);
      const inA = THROUGH[at], inB = THROUGH[at + 1], inC = THROUGH[at + 2];
      let triples = (triplesA & ~inA) | (triplesB & ~inB) | (triplesC & ~inC);
      let pairs = (pairsA & inA) | (pairsB & inB) | (pairsC & inC);
      if (hasBlocks) {
        const inD = THROUGH[at + 3], inE = THROUGH[at + 4];
        triples |= (triplesD & ~inD) | (triplesE & ~inE);
        pairs |= (pairsD & inD) | (pairsE & inE);
      }
      const stillSafe = PIECES_WITHOUT[fold(triples)] & unused;
      pairs = fold(pairs);
      if (wanted === TRAP_ONLY) {
        // One safe reply rules a piece out, and the first cell usually rules out all.
        for (let pieces = safe; pieces !== 0; pieces &= pieces - 1) {
          const piece = lowest(pieces);
          if (stillSafe & PIECES_WITHOUT[pairs & PROPERTIES[piece]] & ~(1 << piece)) safe ^= 1 << piece;
        }
      } else {
        safeAfterReply[replyCells] = stillSafe;
        pairsAtReply[replyCells++] = pairs;
      }
    }

    for (; safe !== 0; safe &= safe - 1) {
      const piece = lowest(safe);
      const given = PROPERTIES[piece];
      const others = ~(1 << piece);
      let replies = 0;
      for (let reply = 0; reply < replyCells; reply++) {
        replies += SET_SIZE[safeAfterReply[reply] & PIECES_WITHOUT[pairsAtReply[reply] & given] & others];
      }
      const move = (replies << 8) | (piece << 4) | cell;
      if (replies === 0 && wanted !== ALL_MOVES) {
        moveStack[start] = move;
        return start + 1;
      }
      moveStack[end++] = move;
    }
  }
  return end;
}

/** Takes the move with the fewest replies out of a range. Most nodes need one, so sorting is waste. */
function takeSharpest(start: number, end: number): number {
  let best = start;
  for (let index = start + 1; index < end; index++) {
    if (moveStack[index] < moveStack[best]) best = index;
  }
  const move = moveStack[best];
  moveStack[best] = moveStack[start];
  return move;
}

/** A move that reaches the mover's goal. The attacker moves when `plies` to the horizon is even. */
// biome-ignore format: the position on one line
function sharpestGoodMove(
  a: number, b: number, c: number, d: number, e: number, empty: number, unused: number, hand: number,
  plies: number,
): number {
  visited++;
  const properties = PROPERTIES[hand];
  const start = plies * MOVES_PER_PLY;
  const end = listMoves(a, b, c, d, e, empty, unused, hand, start, plies === 2 ? TRAP_ONLY : TRAP_OR_ALL);
  const goodReply = plies - 1 > UNORDERED_PLIES ? sharpestGoodMove : firstGoodMove;
  for (let next = start; next < end; next++) {
    const move = takeSharpest(next, end);
    if (move >> 8 === 0 || plies === 1) return move;
    const cell = move & 15;
    const piece = (move >> 4) & 15;
    const reply = goodReply(
      a & (properties | ~THROUGH[8 * cell]),
      b & (properties | ~THROUGH[8 * cell + 1]),
      c & (properties | ~THROUGH[8 * cell + 2]),
      d & (properties | ~THROUGH[8 * cell + 3]),
      e & (properties | ~THROUGH[8 * cell + 4]),
      empty ^ (1 << cell), unused ^ (1 << piece), piece, plies - 1,
    );
    if (reply === NO_MOVE) return move;
  }
  return NO_MOVE;
}

/** The same, from three plies up, in the order of the cells. */
// biome-ignore format: the position on one line
function firstGoodMove(
  a: number, b: number, c: number, d: number, e: number, empty: number, unused: number, hand: number,
  plies: number,
): number {
  visited++;
  const properties = PROPERTIES[hand];
  const hasBlocks = (d | e) !== 0;
  for (let cells = empty; cells !== 0; cells &= cells - 1) {
    const cell = lowest(cells);
    const left = empty ^ (1 << cell);
    const gaps = GAPS[left];
    const newA = a & (properties | ~THROUGH[8 * cell]);
    const newB = b & (properties | ~THROUGH[8 * cell + 1]);
    const newC = c & (properties | ~THROUGH[8 * cell + 2]);
    let newD = 0, newE = 0, triples = select(newA, gaps, 0) | select(newB, gaps, 1) | select(newC, gaps, 2);
    if (hasBlocks) {
      newD = d & (properties | ~THROUGH[8 * cell + 3]);
      newE = e & (properties | ~THROUGH[8 * cell + 4]);
      triples |= select(newD, BLOCK_GAPS[left], 0) | select(newE, BLOCK_GAPS[left], 1);
    }
    for (let safe = PIECES_WITHOUT[fold(triples)] & unused; safe !== 0; safe &= safe - 1) {
      const piece = lowest(safe);
      const others = unused ^ (1 << piece);
      const isAnswered = plies === 3
        ? listMoves(newA, newB, newC, newD, newE, left, others, piece, 0, TRAP_ONLY) > 0
        : firstGoodMove(newA, newB, newC, newD, newE, left, others, piece, plies - 1) !== NO_MOVE;
      if (!isAnswered) return (piece << 4) | cell;
    }
  }
  return NO_MOVE;
}

export function loadMinimax(): bits.Searcher {
  fillGaps();
  return {
    goodMove: (position, plies) => (plies === 3 ? firstGoodMove : sharpestGoodMove)(...position, plies),
    safeMoves: (position) => moveStack.subarray(0, listMoves(...position, 0, ALL_MOVES)),
    takeVisited() {
      const count = visited;
      visited = 0;
      return count;
    },
  };
}
