/** What a game's drawing gets from the frame, and what it gives back. */
import type { Look } from '../look.ts';
import type { Block } from './block.ts';

export interface Easel {
  readonly look: Look;
  /** The rows between the title and the prompt. */
  readonly rows: number;
  /** Whether moves can be made on the board just now. */
  readonly isOpen: boolean;
  /** The move that stands at the prompt. */
  readonly focus: string | undefined;
  /** A line on its way: how far it stands from its place, in cells along that move. */
  readonly motion: { readonly move: string; readonly offset: number } | undefined;
}

export interface Drawing {
  readonly board: Block;
  /** What goes with the board, and gives way to a menu. */
  readonly panel: Block;
  /** The column at which the panel stands beside the board. Without one, it stands below. */
  readonly panelX?: number;
  /** The words go beside the board too. */
  readonly wordsBeside?: boolean;
}

/** Drawings of one board, the largest first. Each is made only if the one before leaves too little room. */
export type Drawings = Iterable<Drawing>;
