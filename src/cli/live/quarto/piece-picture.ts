/** A piece in two flat colours. A character is 8 by 16 points, and takes the block that is wrong at the fewest. */

import { type Piece, propertiesOf } from '../../../core/quarto/rules/pieces.ts';
import type { Display } from '../../display.ts';
import { COLORS, type Color } from '../../palette.ts';
import type { Box, Canvas, Point } from '../model/canvas.ts';

const ACROSS = 8;
const DOWN = 16;

/** In points, from the top left of the piece's box. */
interface PieceShape {
  readonly piece: Piece;
  /** It is not there yet. */
  readonly isGhost?: boolean;
  /** A large piece hides most of the red behind it, and so takes some on. */
  readonly isUnsafe?: boolean;
  readonly middle: Point;
  readonly size: number;
  readonly hole: number;
}

interface Block {
  readonly glyph: string;
  /** For each point of a character, whether the block's ink covers it. */
  readonly inked: readonly boolean[];
}

function pointsWhere(isInside: (x: number, y: number) => boolean): boolean[] {
  return Array.from({ length: ACROSS * DOWN }, (_, index) =>
    isInside((index % ACROSS) + 0.5, Math.floor(index / ACROSS) + 0.5),
  );
}

/** The first two are in every console's font. `▀` is left out: it leaves a hairline where an inverted `▄` does not. */
const BLOCKS: readonly Block[] = [
  { glyph: ' ', inked: pointsWhere(() => false) },
  ...[4, 1, 2, 3, 5, 6, 7].map((eighths) => ({
    glyph: ' ▁▂▃▄▅▆▇'[eighths],
    inked: pointsWhere((_, y) => y > DOWN - 2 * eighths),
  })),
  ...[...'▏▎▍▌▋▊▉'].map((glyph, index) => ({ glyph, inked: pointsWhere((x) => x < index + 1) })),
  ...[...'▘▝▖▗'].map((glyph, index) => ({
    glyph,
    inked: pointsWhere((x, y) => Number(x > ACROSS / 2) + 2 * Number(y > DOWN / 2) === index),
  })),
];

interface Fit extends Point {
  readonly glyph: string;
  /** The piece is the character's paper, and not its ink. */
  readonly isInverse: boolean;
}

function bestBlock(wanted: readonly boolean[], blocks: readonly Block[]): Omit<Fit, 'x' | 'y'> {
  let best = { glyph: ' ', isInverse: false, wrong: Number.POSITIVE_INFINITY };
  for (const { glyph, inked } of blocks) {
    let wrong = 0;
    for (let index = 0; index < wanted.length; index++) if (wanted[index] !== inked[index]) wrong++;
    if (wrong < best.wrong) best = { glyph, isInverse: false, wrong };
    if (wanted.length - wrong < best.wrong) best = { glyph, isInverse: true, wrong: wanted.length - wrong };
    if (best.wrong === 0) break;
  }
  return best;
}

function fitsOf({ piece, middle, size, hole }: PieceShape, blocks: readonly Block[]): Fit[] {
  const [, , outline, top] = propertiesOf(piece);
  const fits: Fit[] = [];
  for (let y = Math.floor((middle.y - size / 2) / DOWN); y * DOWN < middle.y + size / 2; y++) {
    for (let x = Math.floor((middle.x - size / 2) / ACROSS); x * ACROSS < middle.x + size / 2; x++) {
      const wanted = pointsWhere((across, down) => {
        const dx = Math.abs(x * ACROSS + across - middle.x);
        const dy = Math.abs(y * DOWN + down - middle.y);
        const distance = outline === 'round' ? Math.sqrt(dx * dx + dy * dy) : Math.max(dx, dy);
        return distance < size / 2 && (top === 'solid' || distance >= hole / 2);
      });
      fits.push({ x, y, ...bestBlock(wanted, blocks) });
    }
  }
  return fits;
}

/** A frame has up to 18 pieces, and is drawn again for every key. */
const known = new Map<string, Fit[]>();

const UNSAFE = { black: COLORS.unsafeBlack, white: COLORS.unsafeWhite };
const GHOSTS = { black: COLORS.ghostBlack, white: COLORS.ghostWhite };

export function drawPiece(canvas: Canvas, at: Point, shape: PieceShape, paper: Color, display: Display): void {
  const [color, , outline, top] = propertiesOf(shape.piece);
  const key = [outline, top, shape.middle.x, shape.middle.y, shape.size, display.hasFineBlocks].join();
  const fits = known.get(key) ?? fitsOf(shape, display.hasFineBlocks ? BLOCKS : BLOCKS.slice(0, 2));
  known.set(key, fits);
  const own = ((shape.isGhost && GHOSTS) || (shape.isUnsafe && UNSAFE) || COLORS)[color];
  for (const { x, y, glyph, isInverse } of fits) {
    const [ink, behind] = isInverse ? [paper, own] : [own, paper];
    canvas.set(at.x + x, at.y + y, { glyph, ink, upper: behind, lower: behind });
  }
}

/** A character shows at most two bands, so a hole's edges must fall on its middle or its ends. */
function holeIn(size: number): number {
  return DOWN * Math.max(1, Math.round(size / 44));
}

/** In just two rows a circle looks like a plus sign, so the least piece moves by half a row, `way` down, to reach into three. */
function middleFor(size: number, y: number, way: 1 | -1): number {
  return size === 2 * DOWN && y % DOWN === 0 ? y + (way * DOWN) / 2 : y;
}

/** It follows from the side of a cell alone, since size is all that shows height. Whole columns keep a square's corners sharp. */
function sizeOf(piece: Piece, cell: number): number {
  return ACROSS * (propertiesOf(piece)[1] === 'tall' ? cell - 2 : 2 * Math.round((cell - 0.5) / 4));
}

/** In the middle of a square cell that is so many columns wide. */
export function inCell(piece: Piece, cell: number): PieceShape {
  const size = sizeOf(piece, cell);
  const half = (ACROSS * cell) / 2;
  return { piece, middle: { x: half, y: middleFor(size, half, 1) }, size, hole: holeIn(size) };
}

/** Standing just above the last row of a box, whose first column stays free. */
export function inTray(piece: Piece, cell: number, { width, height }: Box): PieceShape {
  const size = sizeOf(piece, cell);
  const middle = { x: (ACROSS * (width + 1)) / 2, y: middleFor(size, DOWN * (height - 1) - size / 2, -1) };
  return { piece, middle, size, hole: holeIn(size) };
}
