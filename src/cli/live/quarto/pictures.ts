/** A piece as a picture: in half blocks where they can be painted, and otherwise in ASCII. */
import { type Piece, propertiesOf } from '../../../core/quarto/piece.ts';
import { brush, type Look } from '../../look.ts';
import { blank } from '../../text-layout.ts';

/** In pixels, which are half a character high. */
export interface PictureSize {
  readonly width: number;
  readonly tall: number;
  readonly short: number;
  /** The wall of a hollow piece. */
  readonly wall: number;
}

export const USUAL_PICTURE: PictureSize = { width: 5, tall: 5, short: 3, wall: 1 };
export const LARGE_PICTURE: PictureSize = { width: 9, tall: 9, short: 5, wall: 2 };

/** Unpainted blocks take the colour of the text, so black would look white on a dark theme. */
export function hasBlocks({ unicode, color }: Look): boolean {
  return unicode && color;
}

function isInside(isRound: boolean, x: number, y: number, width: number, height: number): boolean {
  const across = (2 * x + 1) / width - 1;
  const down = (2 * y + 1) / height - 1;
  return isRound ? across ** 2 + down ** 2 <= 1 : Math.max(Math.abs(across), Math.abs(down)) <= 1;
}

export function blockPicture(piece: Piece, size: PictureSize, look: Look): string[] {
  const [ink, stature, shape, top] = propertiesOf(piece);
  const { width, wall } = size;
  const height = size[stature];
  const isRound = shape === 'round';
  // A short round piece needs thicker sides, or it would fall apart into dots.
  const side = isRound && stature === 'short' ? wall + 1 : wall;
  const isInked = (x: number, y: number): boolean => {
    const isHole = top === 'hollow' && isInside(isRound, x - side, y - wall, width - 2 * side, height - 2 * wall);
    return isInside(isRound, x, y, width, height) && !isHole;
  };
  // Ink behind a full block closes the gaps that some fonts leave. White has a shaded block, and so differs unpainted too.
  const full = look.isBasic ? '█' : brush(look, ink, ink)(ink === 'white' ? '▒' : '█');
  const blocks = [' ', '▀', '▄', full];
  const rows: string[] = [];
  // The heights are odd, so the first row has only its lower half, which parts it from the piece above.
  for (let y = -1; y < height; y += 2) {
    const row = Array.from({ length: width }, (_, x) => blocks[Number(isInked(x, y)) + 2 * Number(isInked(x, y + 1))]);
    rows.push(brush(look, ink)(row.join('')));
  }
  return rows;
}

/** Five columns wide, with two rows for a tall piece and one for a short one. */
export function textPicture(piece: Piece, look: Look): string[] {
  const [ink, stature, shape, top] = propertiesOf(piece);
  const fill = ink === 'black' ? '#' : ':';
  const body = fill + (top === 'hollow' ? ' ' : fill) + fill;
  const sides = { square: { tall: ['[]', '[]'], short: ['[]'] }, round: { tall: ['/\\', '\\/'], short: ['()'] } };
  return sides[shape][stature].map(([left, right]) => brush(look, ink).bold(left + body + right));
}

/** Pictures stand on the bottom of their rows. */
export function standing(picture: readonly string[], rows: number, width: number): string[] {
  return [...Array<string>(rows - picture.length).fill(blank(width)), ...picture];
}
