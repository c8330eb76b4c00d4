/** A piece in pixels, at any size. An edge pixel is blended by how much of it the shape covers. */
import { type Piece, propertiesOf } from '../../../core/quarto/rules/pieces.ts';
import type { Canvas, Point } from '../paint/canvas.ts';
import { blended, COLORS, type Color } from '../paint/palette.ts';

/** How often a pixel is sampled, across and down. */
const SAMPLES = 8;
const GHOST = 0.62;

/** The width of a piece for a cell of this size. Even numbers keep its edges on those of the pixels. */
export function pieceSize(piece: Piece, cell: number): number {
  return propertiesOf(piece)[1] === 'tall' ? cell - 2 : 2 * Math.round((cell - 0.5) / 4);
}

function coverageOf(piece: Piece, size: number): number[][] {
  const [, , shape, top] = propertiesOf(piece);
  // A circle looks smaller than the square around it, and so is drawn a little larger.
  const swell = shape === 'round' ? 0.12 : 0;
  const hole = top === 'hollow' ? Math.max(1, Math.round(size / 5)) + swell : 0;
  const isInside = (x: number, y: number): boolean => {
    const distance = shape === 'round' ? Math.sqrt(x * x + y * y) : Math.max(Math.abs(x), Math.abs(y));
    return distance >= hole && distance <= size / 2 + swell;
  };
  const shareAt = (x: number, y: number): number => {
    let inside = 0;
    for (let down = 0.5 / SAMPLES; down < 1; down += 1 / SAMPLES) {
      for (let across = 0.5 / SAMPLES; across < 1; across += 1 / SAMPLES) {
        if (isInside(x + across - size / 2, y + down - size / 2)) inside++;
      }
    }
    return inside / SAMPLES ** 2;
  };
  return Array.from({ length: size }, (_, y) => Array.from({ length: size }, (_, x) => shareAt(x, y)));
}

/** A frame has up to 18 pieces, and is drawn again for every key. */
const pictures = new Map<string, Color[][]>();

/** `middle` is in pixels. A ghost is a piece that is not there yet. */
export function drawPiece(
  canvas: Canvas,
  piece: Piece,
  cell: number,
  middle: Point,
  paper: Color,
  isGhost: boolean = false,
): void {
  const size = pieceSize(piece, cell);
  const key = `${piece} ${size} ${paper.rgb} ${isGhost}`;
  const ink = COLORS[propertiesOf(piece)[0]];
  const picture =
    pictures.get(key) ??
    coverageOf(piece, size).map((row) => row.map((share) => blended(paper, ink, isGhost ? GHOST * share : share)));
  pictures.set(key, picture);
  for (const [y, row] of picture.entries()) {
    for (const [x, color] of row.entries()) canvas.pixel(middle.x - size / 2 + x, middle.y - size / 2 + y, color);
  }
}
