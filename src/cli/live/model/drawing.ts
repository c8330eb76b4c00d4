/** What a game's drawing gets from the frame, and what it gives back. */

import type { Display } from '../../display.ts';
import type { Canvas, Point } from './canvas.ts';

/** Every screen keeps this many columns free at its left and right edges. */
export const MARGIN = 1;

export interface DrawContext {
  readonly display: Display;
  /** The rows between the title and the prompt. */
  readonly rows: number;
  /** Whether moves can be made on the board just now. */
  readonly isOpen: boolean;
  /** Only the board is wanted, within so many columns. */
  readonly boardWithin?: number;
  /** The name of what is pointed at, or stands at the prompt. */
  readonly pointed?: string;
  /** A line on its way: how far it stands from its place, in cells along that move. */
  readonly motion?: { readonly move: string; readonly offset: number };
  readonly gridCursor?: GridCursor;
}

/** The cell of a grid that the arrows have come to. While it is held, they take its line along. */
export interface GridCursor {
  readonly cell: Point;
  readonly isHeld: boolean;
}

export interface Drawing {
  readonly picture: Canvas;
  /** Where the words start, from the picture's top left. They may go on to the right margin, and down to the prompt. */
  readonly wordsAt: Point;
  /** What is pointed at, in words. The first that fits is shown. */
  readonly captions: readonly string[];
}

/** Drawings of one board, the best first. Each is made only if the one before leaves too little room. */
export type Drawings = Iterable<Drawing>;

/** Pictures need colour, blocks and room. Elsewhere the boards are text, with marks in place of colours. tmux takes one of 24 rows. */
export function hasPictures({ colors, unicode, width, height }: Display): boolean {
  return colors !== 0 && colors !== 16 && unicode && width >= 80 && height >= 23;
}
