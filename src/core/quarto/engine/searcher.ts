import type { Packed } from './bits.ts';

/** Inside a searcher a move is `replies << 8 | piece << 4 | cell`, so the smallest comes first. */
export const NO_MOVE = -1;

/** What minimax.ts and the kernel both provide, with the same moves and the same counts. */
export interface Searcher {
  /** A move that reaches the mover's goal, or NO_MOVE. The attacker moves when `plies` to the horizon is even. */
  goodMove(position: Packed, plies: number): number;
  /** In no order, and only valid until the next call. */
  safeMoves(position: Packed): Uint16Array | Int32Array;
  /** How many positions were visited since the last call. */
  takeVisited(): number;
}
